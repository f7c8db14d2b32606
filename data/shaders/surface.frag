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
#elif TERRAIN || EARLY_SUNS
  return normal;
#else
  return gl_FrontFacing ? normal : -normal;
#endif
}
#endif

void main() {
#if !GOURAUD
#if !SUN_SHADOW
  vec3 sun_place = vec3(0);
#endif
#if !SPOT_SHADOW
  vec4 spot_place = vec4(0);
#endif
  vec3 matte, gloss;
  vec2 shadows = unshaded(sun_place, spot_place);
  light_surface(position, seen_normal(), shadows, matte, gloss);
#if EARLY_SUNS
  matte += mix(in_shade, in_sun, shadows.x);
#endif
#if TINTED
  matte *= tint;
#endif
#endif

#if TEXTURED && TONE
  vec3 color = matte * linear_from_screen(texture_color()) + gloss;
#elif TEXTURED
  vec3 color = matte * texture_color() + gloss;
#elif GOURAUD
  vec3 color = matte;  // The vertex stage has added the gloss.
#else
  vec3 color = matte + gloss;
#endif

#if TONE && (TEXTURED || !GOURAUD)
  color = screen_from_linear(color);
#endif
#if FOG && !HAZE
  color = mix(PAINT.fog_color, min(color, 1.0), clarity_at(position));
#elif HAZE && (TEXTURED || !DISTANT)
  color = mix(haze.rgb, min(color, 1.0), TERRAIN == 1 ? haze.a : clarity_at(position));
#endif
// Bands need a gentle gradient, which grain hides and a sun on a facet does not make.
#if TONE && !DISTANT && !GRAIN && (LAMPS > 0 || !EARLY_SUNS)
  color += dither_at(gl_FragCoord.xy);
#endif
  write_pixel(color);
}
