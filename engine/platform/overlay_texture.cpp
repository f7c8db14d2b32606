// Uploads a picture for the panels.
#include "engine/platform/overlay_texture.hpp"

#include <GL/glew.h>

namespace lightwalk {

OverlayTexture::OverlayTexture(const Image& image) {
  GLint bound = 0;
  glGetIntegerv(GL_TEXTURE_BINDING_2D, &bound);
  glGenTextures(1, &name_);
  glBindTexture(GL_TEXTURE_2D, name_);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               image.rgba.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
    glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
  glBindTexture(GL_TEXTURE_2D, bound);
}

OverlayTexture::~OverlayTexture() {
  glDeleteTextures(1, &name_);
}

}  // namespace lightwalk
