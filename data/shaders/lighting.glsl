// The lighting equation for one light. The vertex stage, the fragment stage and the CPU all
// compile this file, so it keeps to what is both GLSL and C++ with GLM: no swizzles, no `in` or
// `out`, no struct or array constructors, and an `f` on every literal.

/// max(cosine, 0)^exponent with 0^0 = 1, which GLSL's pow leaves undefined.
float lobe(float cosine, float exponent) {
  float at_zero = exponent == 0.0f ? 1.0f : 0.0f;
  return cosine > 0.0f ? pow(min(cosine, 1.0f), exponent) : at_zero;
}

/// 1 / |v|, and finite even if v is zero.
float inverse_length(vec3 v) {
  return inversesqrt(max(dot(v, v), 1e-30f));
}

/// clamp(1 − (d/range)⁴, 0, 1)² / (constant + linear·d + quadratic·d²)
float reach_at(LightSource light, float d) {
  float share = d * light.inverse_range;
  float fade = max(1.0f - (share * share) * (share * share), 0.0f);
  float divisor = light.attenuation.x + (light.attenuation.y + light.attenuation.z * d) * d;
  return fade * fade / max(divisor, 1e-20f);
}

/// cos(δ)^exponent inside the cone, where δ is the angle off the spot's axis.
float spot_towards(LightSource light, vec3 to_light) {
  float cos_delta = -dot(to_light, light.direction);
  return cos_delta >= light.cos_half_cone ? lobe(cos_delta, light.exponent) : 0.0f;
}

/// (N·H)^shininess or (R·V)^shininess, on whichever side of the surface the light is.
float specular_lobe(SurfacePoint point, vec3 to_light) {
  float n_dot_l = dot(point.normal, to_light);
  float n_dot_v = dot(point.normal, point.to_eye);
  // H = (L + V) / |L + V| and R = 2·(N·L)·N − L, with the dot products multiplied out.
  float n_dot_h = (n_dot_l + n_dot_v) * inverse_length(to_light + point.to_eye);
  float r_dot_v = 2.0f * n_dot_l * n_dot_v - dot(to_light, point.to_eye);
  return lobe(point.half_vector ? n_dot_h : r_dot_v, point.shininess);
}

/// Every factor and term of one light at one point.
LightTerms light_terms(LightSource light, SurfacePoint point) {
  vec3 offset = light.position - point.position;
  float inverse_distance = inverse_length(offset);

  LightTerms terms;
  terms.to_light = light.is_directional ? -light.direction : offset * inverse_distance;
  terms.distance = light.is_directional ? 0.0f : dot(offset, offset) * inverse_distance;
  terms.reach = light.is_directional ? 1.0f : reach_at(light, terms.distance);
  terms.spot = light.is_spot ? spot_towards(light, terms.to_light) : 1.0f;
  terms.lambert = max(dot(point.normal, terms.to_light), 0.0f);
  terms.highlight = terms.lambert > 0.0f ? specular_lobe(point, terms.to_light) : 0.0f;

  float arriving = terms.reach * terms.spot;
  terms.ambient = light.ambient * arriving;
  terms.diffuse = light.diffuse * (arriving * terms.lambert);
  terms.specular = light.specular * (arriving * terms.highlight);
  return terms;
}
