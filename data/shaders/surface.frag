// The fragment stage of every lit surface. engine/render/surface_variant.hpp explains the macros.
#define IS_FRAGMENT_STAGE 1
#define BETWEEN_STAGES in
#include "surface_lights.glsl"
#include "surface_pixel.glsl"

#if !GOURAUD
// The normal of the side that is seen.
vec3 seen_normal() {
#if WRONG_FACE_NORMALS
  // The model matrix's transpose takes the right normal back to the mesh's own.
  vec3 right = normalize(cross(dFdy(position), dFdx(position)));
  vec3 local = transpose(model_matrix) * right;
  return (MODEL_MATRIX_NORMALS == 1 ? model_matrix * local : right) * inverse_length(local);
#elif FLAT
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
  vec3 color = matte * texture_color() + gloss;
#elif GOURAUD
  vec3 color = matte;  // The vertex stage has added the gloss.
#else
  vec3 color = matte + gloss;
#endif

#if FOG
  color = mix(PAINT.fog_color, min(color, 1.0), exp2(-length(position) * PAINT.fog_density));
#endif
  write_pixel(color);
}
