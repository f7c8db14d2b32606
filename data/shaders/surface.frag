// The fragment stage of every lit surface. engine/render/surface_variant.hpp explains the macros.
#define IS_FRAGMENT_STAGE 1
#define BETWEEN_STAGES in
#include "surface_lights.glsl"

uniform sampler2D image;

in vec3 position;
in vec2 uv;
#if GOURAUD
in vec3 matte;
in vec3 gloss;
#else
in vec3 normal;
in vec3 tint;
#endif

out vec4 pixel;

#if !GOURAUD
// The normal of the side that is seen.
vec3 seen_normal() {
#if FLAT
  return cross(dFdy(position), dFdx(position)) / dot(position, position);
#elif TERRAIN
  return normal;
#else
  return gl_FrontFacing ? normal : -normal;
#endif
}
#endif

void main() {
#if !GOURAUD
  vec3 matte, gloss;
  light_surface(position, seen_normal(), matte, gloss);
#if TINTED
  matte *= tint;
#endif
#endif

#if TEXTURED
  vec4 texel = texture(image, uv);
#if CUTOUT
  if (texel.a < 0.5) discard;
#endif
  vec3 color = matte * texel.rgb + gloss;
#elif GOURAUD
  vec3 color = matte;  // The vertex stage has added the gloss.
#else
  vec3 color = matte + gloss;
#endif

#if FOG
  color = mix(PAINT.fog_color, min(color, 1.0), exp2(-length(position) * PAINT.fog_density));
#endif
  pixel = vec4(color, 1);
}
