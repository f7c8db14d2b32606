// The sky's colour in a direction, as the screen shows it. The sky, the haze and the water all call
// this, and so does the CPU: like lighting.glsl, it keeps to what is both GLSL and C++ with GLM.

struct SkyColors {
  vec3 zenith;
  vec3 horizon;
  vec3 glow;    ///< What the horizon below the sun has more than the rest. Black in a plain sky.
  vec3 to_sun;  ///< At unit length.
};

/// `direction` has unit length. Below the horizon the gradient stays at the horizon's colour.
#ifdef __cplusplus
inline
#endif
vec3 sky_color(SkyColors sky, vec3 direction) {
  float lowness = direction.y > 0.0f ? 1.0f - direction.y : 1.0f;
  float sunward = 0.5f + 0.5f * dot(direction, sky.to_sun);
  float band = lowness * sunward * sunward;
  return mix(sky.zenith, sky.horizon, lowness * lowness * lowness) + sky.glow * (band * band);
}
