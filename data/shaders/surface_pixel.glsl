// What every fragment stage of a surface has, lit or not.
in Varyings {
#include "surface_varyings.glsl"
};
#if PAINTER
flat in float triangle_depth;
#endif

uniform sampler2D image;

out vec4 pixel;

#if SEE_THROUGH
uniform float opacity;
#else
const float opacity = 1.0;
#endif
float texture_opacity = 1.0;

#if COVER
#include "ground_cover.glsl"
#endif

// The texture's colour, or white. Where it is cut out, nothing is drawn.
vec3 texture_color() {
#if COVER
  return cover_color();
#elif TEXTURED
  vec4 texel = texture(image, uv);
#if CUTOUT
  if (texel.a < 0.5) discard;
#elif SEE_THROUGH
  if (texel.a == 0.0) discard;
  texture_opacity = texel.a;
#endif
  return texel.rgb;
#else
  return vec3(1);
#endif
}

void write_pixel(vec3 color) {
  pixel = vec4(color, opacity * texture_opacity);
#if PAINTER
  gl_FragDepth = triangle_depth;
#endif
}
