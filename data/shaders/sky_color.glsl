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
  float height = direction.y > 0.0f ? direction.y : 0.0f;
  float lowness = 1.0f - height;
  vec3 gradient = mix(sky.zenith, sky.horizon, lowness * lowness * lowness);

  // The warm band is tall enough to show above mountains. Red spreads furthest and green least, so
  // gold turns to blue through rose and not through grey.
  float sunward = (0.5f + 0.5f * dot(direction, sky.to_sun)) * (1.0f - height * height);
  float band = sunward * sunward * sunward;
  float squared = band * band;
  vec3 spread = vec3(0.4f * band + 0.6f * squared, squared * (0.4f + 0.6f * band), squared);
  float strength = sky.glow.r < 0.2f ? 5.0f * sky.glow.r : 1.0f;
  return gradient + (sky.horizon + sky.glow - gradient) * spread * strength;
}
