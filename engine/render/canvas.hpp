// The framebuffer that frames are drawn into.
#pragma once

#include "engine/core/image.hpp"
#include "engine/core/math.hpp"
#include "engine/render/gl_object.hpp"

namespace lightwalk {

/// Eight-bit colour and floating-point depth, which a window's own framebuffer does not offer.
class Canvas {
 public:
  /// `samples` is cut to what the driver has. Throws an Error if the size is beyond it.
  Canvas(ivec2 size, int samples);

  ivec2 size() const { return size_; }

  /// Makes it the target of drawing.
  void bind() const;

  /// Averages each pixel's samples. Call it after drawing and before reading or presenting.
  void resolve() const;

  Image read() const;

  /// Copies it to the window's framebuffer, and leaves that bound.
  void present() const;

 private:
  void copy(GLuint from, GLuint to) const;
  GLuint finished() const { return samples_ > 0 ? resolved_ : drawn_; }

  ivec2 size_;
  int samples_;
  GlRenderbuffer color_, depth_, resolved_color_;
  GlFramebuffer drawn_, resolved_;
};

}  // namespace lightwalk
