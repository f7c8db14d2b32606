// The colour of covered ground. engine/render/ground_pictures.hpp says what the two pictures hold.
uniform sampler2D ground_map;

vec3 cover_color() {
  vec4 map = texture(ground_map, cover.xy);
#if GRAIN
  vec4 grain = (texture(image, uv) - 0.5) * cover.w;
#else
  vec4 grain = vec4(0);
#endif
  vec3 land = map.rgb * (1.0 + mix(grain.r, grain.g, cover.z) * vec3(2.3, 2, 1.6));
  // A path is worn paler towards its middle, and its edge is sharper where there is grain.
  float inside = map.a - 0.5;
  vec3 gravel = cover_path_color * (0.88 + 0.7 * inside + 2.0 * grain.b);
  float path = clamp((inside + 0.25 * grain.a) * (8.0 + 32.0 * cover.w) + 0.5, 0.0, 1.0);
  return min(mix(land, gravel, path), 1.0);
}
