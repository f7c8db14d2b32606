// Finds specks so small that they fall between the centres of the pixels, and so draw nothing.
#pragma once

#include "engine/render/view.hpp"

namespace lightwalk {

/// The centres of a view's pixels, which are all that a rasteriser without MSAA samples.
class PixelGrid {
 public:
  explicit PixelGrid(const View& view);

  /// True only if no centre shows any of a ball at a place in the world, after a matrix has
  /// stretched it.
  bool misses_every_pixel(vec3 center, float radius, const mat4& matrix) const;

 private:
  vec3 eye_;
  mat3 camera_from_world_;
  vec2 middle_;
  float focal_length_;
};

}  // namespace lightwalk
