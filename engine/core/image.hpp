// A picture in memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace lightwalk {

/// Red, green, blue and alpha bytes, row by row from the top left.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<uint8_t> rgba;

  /// The four bytes of one pixel.
  const uint8_t* pixel(int x, int y) const { return &rgba[4 * (size_t(y) * width + x)]; }
};

}  // namespace lightwalk
