// A shadow map takes only depth, and none where a texture is cut out.
uniform sampler2D image;

in vec2 uv;

void main() {
#ifdef CUTOUT
  if (texture(image, uv).a < 0.5) discard;
#endif
}
