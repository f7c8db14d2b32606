// The vertex stage of every lit surface. engine/render/surface_variant.hpp explains the macros.
#define IS_FRAGMENT_STAGE 0
#define BETWEEN_STAGES out
#include "surface_lights.glsl"

struct Corner {
  vec3 position;  // Relative to the eye, along the world's axes.
  vec3 normal;
  vec2 uv;
  vec3 tint;
};

// Takes a normal through the inverse transpose of a matrix, but for a factor: the cofactor matrix
// is that times the determinant, and exists even for a shape that is scaled flat.
vec3 through_cofactors(mat3 m, vec3 normal) {
  return mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal;
}

#if TERRAIN
#include "terrain_corner.glsl"
#else
#include "mesh_corner.glsl"
#endif

uniform mat4 clip_from_relative;
uniform float normal_sign;  // −1 undoes a negative determinant, or lights a back face.

// Neighbouring patches of terrain may be drawn by different variants, and must still meet.
invariant gl_Position;
out vec3 position;
out vec2 uv;
#if GOURAUD
out vec3 matte;
out vec3 gloss;
#else
out vec3 normal;
out vec3 tint;
#endif

void main() {
  Corner corner = place_corner();
  gl_Position = clip_from_relative * vec4(corner.position, 1);
  position = corner.position;
  uv = corner.uv;
  vec3 unit_normal = corner.normal * (normal_sign * inverse_length(corner.normal));
#if GOURAUD
  light_surface(corner.position, unit_normal, matte, gloss);
#if TEXTURED
  matte = min(matte * corner.tint, 1.0);
  gloss = min(gloss, 1.0);
#else
  matte = min(matte * corner.tint + gloss, 1.0);
#endif
#else
  normal = unit_normal;
  tint = corner.tint;
#endif
#if RELAY
  relayed_paint = paint;
  relayed_suns = suns;
  for (int i = 0; i < first_lamps * relayed_rows; ++i) {
    relayed_lamps[i] = FIRST_LAMP_ROW(i / relayed_rows, i % relayed_rows);
  }
#endif
}
