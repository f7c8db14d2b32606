// The vertex stage of every lit surface. engine/render/surface_variant.hpp explains the macros.
#define IS_FRAGMENT_STAGE 0
#define BETWEEN_STAGES out
#include "surface_lights.glsl"
#include "sky_color.glsl"

struct Corner {
  vec3 position;  // Relative to the eye, along the world's axes.
  vec3 local_position;
  vec3 local_normal;
  mat3 model_matrix;
  vec2 uv;
  vec3 tint;
};

#if TERRAIN
#include "terrain_corner.glsl"
#else
#include "mesh_corner.glsl"
#endif

uniform mat4 clip_from_relative;
uniform SkyColors sky;
uniform bool turns_to_eye;
uniform float normal_sign;  // −1 undoes a negative determinant, or lights a back face.

// Neighbouring patches of terrain may be drawn by different variants, and must still meet.
invariant gl_Position;
out Varyings {
#include "surface_varyings.glsl"
};

// A normal goes through the inverse transpose of the model matrix. The cofactor matrix is that
// times the determinant, and exists even for a shape that is scaled flat.
vec3 world_normal(mat3 m, vec3 local) {
  mat3 cofactors = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
#if MODEL_MATRIX_NORMALS
  vec3 turned = m * local;
#elif UNNORMALIZED_NORMALS
  vec3 turned = cofactors * local / max(abs(dot(m[0], cofactors[0])), 1e-12);
#else
  vec3 turned = cofactors * local;
#endif
  return turned * (normal_sign * normal_scale(turned));
}

void main() {
  Corner corner = place_corner();
  gl_Position = clip_from_relative * vec4(corner.position, 1);
  position = corner.position;
  uv = corner.uv;
  vec3 turned_normal = world_normal(corner.model_matrix, corner.local_normal);
#if DISTANT || EARLY_SUNS
  if (turns_to_eye && dot(turned_normal, corner.position) > 0.0) turned_normal = -turned_normal;
#endif
#if TONE
  corner.tint = linear_from_screen(corner.tint);
#endif
#if GOURAUD
  vec2 shadows = unshaded(place_in_sun_map(corner.position, turned_normal),
                          place_in_spot_map(corner.position, turned_normal));
  light_surface(corner.position, turned_normal, shadows, matte, gloss);
#if TONE && TEXTURED
  matte *= corner.tint;
#elif TONE
  matte = screen_from_linear(matte * corner.tint + gloss);
#elif TEXTURED
  matte = min(matte * corner.tint, 1.0);
  gloss = min(gloss, 1.0);
#else
  matte = min(matte * corner.tint + gloss, 1.0);
#endif
#else
  normal = turned_normal;
  tint = corner.tint;
#if EARLY_SUNS
  vec3 glow;
  light_surface(corner.position, turned_normal, vec2(0), in_shade, glow);
  light_surface(corner.position, turned_normal, vec2(1), in_sun, glow);
#endif
#if SUN_SHADOW
  sun_place = place_in_sun_map(corner.position, turned_normal);
#endif
#if SPOT_SHADOW
  spot_place = place_in_spot_map(corner.position, turned_normal);
#endif
#endif
#if HAZE
  haze = vec4(sky_color(sky, corner.position * inverse_length(corner.position)),
              clarity_at(corner.position));
#if DISTANT && !TEXTURED
  matte = mix(haze.rgb, matte, haze.a);
#endif
#endif
#if COVER
  cover = cover_of(corner);
  cover_path_color = path_color;
#endif
#if WRONG_FACE_NORMALS
  model_matrix = corner.model_matrix;
#endif
#if RELAY
  relayed_paint = paint;
  relayed_suns = suns;
  for (int i = 0; i < first_lamps * relayed_rows; ++i) {
    relayed_lamps[i] = FIRST_LAMP_ROW(i / relayed_rows, i % relayed_rows);
  }
#endif
}
