// The framebuffer that frames are drawn into.
#pragma once

#include "engine/core/image.hpp"
#include "engine/core/math.hpp"
#include "engine/render/gl_object.hpp"

namespace lightwalk {

/// Eight-bit colour and floating-point depth, which a window's own framebuffer does not offer.
/// Row 0 is the top, as in an Image and in a window's memory, so neither needs the rows reversed.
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

  /// Replaces the finished picture by an image of its size.
  void write(const Image& image) const;

  /// From 0 to 1. The pixel must be on the canvas.
  vec4 color_at(ivec2 pixel) const;

  /// Every pixel's depth. Only for a canvas without MSAA.
  std::vector<float> read_depths() const;

  /// Takes the finished picture of a canvas of its size, from one column to the right edge.
  void take_right_of(const Canvas& other, int first_column) const;

  /// Copies it to the window's framebuffer, and leaves that bound.
  void present() const;

 private:
  void copy(GLuint from, GLuint to, int left, int top, int bottom) const;
  GLuint finished() const { return samples_ > 0 ? resolved_ : drawn_; }

  ivec2 size_;
  int samples_;
  GlTexture picture_;
  GlRenderbuffer color_samples_, depth_;
  GlFramebuffer drawn_, resolved_;
};

}  // namespace lightwalk
