// Between the screen's colours and linear light. Like lighting.glsl, this is both GLSL and C++.

/// A gamma of 2 is close to sRGB's, and costs one multiplication.
vec3 linear_from_screen(vec3 color) {
  return color * color;
}

/// A filmic curve and the gamma in one. Mid-tones are close to √light, the darkest are deeper,
/// and the brightest roll off to reach white at about 2.5.
vec3 screen_from_linear(vec3 light) {
  return min(1.2f * light * inversesqrt(light * (light + 1.1f) + 0.008f), 1.0f);
}

/// Up to half a level of 255 either way, in an even pattern that breaks up bands in the dark.
float dither_at(vec2 pixel) {
  return (fract(dot(pixel, vec2(0.7548777f, 0.5698403f))) - 0.5f) / 255.0f;
}
