// Allocates, resolves, reads and presents the framebuffer.
#include "engine/render/canvas.hpp"

#include <algorithm>

#include "engine/core/error.hpp"

namespace lightwalk {
namespace {

void attach(GLenum attachment, GLuint renderbuffer, GLenum format, ivec2 size, int samples) {
  glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
  glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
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
  glBindFramebuffer(GL_FRAMEBUFFER, drawn_);
  attach(GL_COLOR_ATTACHMENT0, color_, GL_RGBA8, size, samples_);
  attach(GL_DEPTH_ATTACHMENT, depth_, GL_DEPTH_COMPONENT32F, size, samples_);
  if (samples_ == 0) return;
  glBindFramebuffer(GL_FRAMEBUFFER, resolved_);
  attach(GL_COLOR_ATTACHMENT0, resolved_color_, GL_RGBA8, size, 0);
}

void Canvas::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, drawn_);
  glViewport(0, 0, size_.x, size_.y);
}

void Canvas::resolve() const {
  if (samples_ > 0) copy(drawn_, resolved_);
}

Image Canvas::read() const {
  const size_t row_bytes = size_t{4} * size_.x;
  Image image{size_.x, size_.y, std::vector<uint8_t>(row_bytes * size_.y)};
  glBindFramebuffer(GL_READ_FRAMEBUFFER, finished());
  glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
  // OpenGL's rows run from the bottom up.
  for (int y = 0; y < size_.y / 2; ++y) {
    uint8_t* row = &image.rgba[y * row_bytes];
    std::swap_ranges(row, row + row_bytes, &image.rgba[(size_.y - 1 - y) * row_bytes]);
  }
  return image;
}

void Canvas::present() const {
  copy(finished(), 0);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Canvas::copy(GLuint from, GLuint to) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
  glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT,
                    GL_NEAREST);
}

}  // namespace lightwalk
