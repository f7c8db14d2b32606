// Allocates, resolves, reads and presents the framebuffer.
#include "engine/render/canvas.hpp"

#include <algorithm>

#include "engine/core/error.hpp"

namespace lightwalk {
namespace {

void attach_storage(GLenum attachment, GLuint renderbuffer, GLenum format, ivec2 size,
                    int samples) {
  glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
}

/// Only a texture can ask for a window's byte order, in which presenting is a plain copy.
void attach_picture(GLuint texture, ivec2 size) {
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.x, size.y, 0, GL_BGRA, GL_UNSIGNED_BYTE, nullptr);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  glBindTexture(GL_TEXTURE_2D, 0);
}

void require_complete(ivec2 size) {
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;
  throw Error(fmt::format(
      "the graphics driver has no room for a picture of {}x{}; choose a smaller size or less MSAA",
      size.x, size.y));
}

}  // namespace

Canvas::Canvas(ivec2 size, int samples)
    : size_(size), samples_(std::min(samples, gl_limit(GL_MAX_SAMPLES))) {
  if (samples_ < 2) samples_ = 0;
  const int largest = gl_limit(GL_MAX_RENDERBUFFER_SIZE);
  if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largest) {
    throw Error(fmt::format("a picture of {}x{} cannot be drawn; keep each side from 1 to {}",
                            size.x, size.y, largest));
  }
  glBindFramebuffer(GL_FRAMEBUFFER, finished());
  attach_picture(picture_, size);
  require_complete(size);
  glBindFramebuffer(GL_FRAMEBUFFER, drawn_);
  if (samples_ > 0) attach_storage(GL_COLOR_ATTACHMENT0, color_samples_, GL_RGBA8, size, samples_);
  attach_storage(GL_DEPTH_ATTACHMENT, depth_, GL_DEPTH_COMPONENT32F, size, samples_);
  require_complete(size);
}

void Canvas::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, drawn_);
  glViewport(0, 0, size_.x, size_.y);
}

void Canvas::resolve() const {
  if (samples_ > 0) copy(drawn_, resolved_, 0, 0, size_.y);
}

Image Canvas::read() const {
  Image image{size_.x, size_.y, std::vector<uint8_t>(size_t{4} * size_.x * size_.y)};
  glBindFramebuffer(GL_READ_FRAMEBUFFER, finished());
  glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
  return image;
}

void Canvas::write(const Image& image) const {
  glBindTexture(GL_TEXTURE_2D, picture_);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE,
                  image.rgba.data());
  glBindTexture(GL_TEXTURE_2D, 0);
}

vec4 Canvas::color_at(ivec2 pixel) const {
  vec4 color(0);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, finished());
  glReadPixels(pixel.x, pixel.y, 1, 1, GL_RGBA, GL_FLOAT, &color.r);
  return color;
}

std::vector<float> Canvas::read_depths() const {
  std::vector<float> depths(size_t(size_.x) * size_.y);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, drawn_);
  glReadPixels(0, 0, size_.x, size_.y, GL_DEPTH_COMPONENT, GL_FLOAT, depths.data());
  return depths;
}

void Canvas::take_right_of(const Canvas& other, int first_column) const {
  copy(other.finished(), finished(), std::clamp(first_column, 0, size_.x), 0, size_.y);
}

void Canvas::present() const {
  copy(finished(), 0, 0, size_.y, 0);  // OpenGL counts a window's rows from the bottom.
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Canvas::copy(GLuint from, GLuint to, int left, int top, int bottom) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
  glBlitFramebuffer(left, 0, size_.x, size_.y, left, top, size_.x, bottom, GL_COLOR_BUFFER_BIT,
                    GL_NEAREST);
}

}  // namespace lightwalk
