// A surface without light: its depth, the blank faces of a wireframe, or just its texture.
#include "surface_pixel.glsl"

uniform vec2 depth_span;  // The nearest and farthest distance in the picture.
uniform vec3 background;

void main() {
  vec3 color = texture_color();
#if DEPTH_PICTURE
  // Each doubling of distance darkens by the same step, which suits both a room and a valley.
  float distance = 1.0 / gl_FragCoord.w;
  float share = log2(distance / depth_span.x) / log2(depth_span.y / depth_span.x);
  color = vec3(mix(1.0, 0.15, clamp(share, 0.0, 1.0)));
#elif BLANK
  color = background;
#endif
  write_pixel(color);
}
