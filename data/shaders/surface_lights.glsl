// Sums the lights that reach a surface. Positions are relative to the eye, along the world's axes.
#include "surface_inputs.glsl"
#include "lighting.glsl"

struct LightSum {
  vec3 ambient, diffuse, specular;
};

void add_light(inout LightSum sum, LightSource light, SurfacePoint point) {
  LightTerms terms = light_terms(light, point);
  sum.ambient += terms.ambient;
  sum.diffuse += terms.diffuse;
  sum.specular += terms.specular;
}

LightSum sum_lights(SurfacePoint point) {
  LightSum sum = LightSum(PAINT.world_ambient, vec3(0), vec3(0));
#if SUN
  LightSource directional = LIGHT_AT(SUN_ROWS, 0);
  directional.is_directional = true;
  directional.is_spot = false;
  add_light(sum, directional, point);
#endif
  for (int i = 0; i < relayed_lamp_count; ++i) {
    add_light(sum, LIGHT_AT(FIRST_LAMP_ROWS, i * light_rows), point);
  }
  for (int i = relayed_lamp_count; i < LAMPS; ++i) {
    add_light(sum, LIGHT_AT(lamps, i * light_rows), point);
  }
#if MORE_LAMPS
  for (int i = more_lamps.x; i < more_lamps.y; ++i) add_light(sum, listed_light(i), point);
#endif
  return sum;
}

// `matte` is the ambient and diffuse terms, which a texture multiplies. `gloss` is the rest.
void light_surface(vec3 position, vec3 normal, out vec3 matte, out vec3 gloss) {
  LightSum sum = sum_lights(SurfacePoint(position, normal * inverse_length(normal),
                                         -position * inverse_length(position), PAINT.shininess,
                                         PAINT.half_vector > 0.0));
  matte = sum.ambient * PAINT.ambient + sum.diffuse * PAINT.diffuse;
  gloss = PAINT.emissive;
#if SPECULAR
  gloss += sum.specular * PAINT.specular;
#endif
}
