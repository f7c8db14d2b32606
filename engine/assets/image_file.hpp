// An encoded picture, whose size can be checked before any memory is spent on its pixels.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "engine/core/files.hpp"

namespace lightwalk {

/// The kinds of picture file that can be told apart by their first bytes or their name.
enum class ImageFormat { png, jpeg, tga, bmp, other };

/// Decoded channel values, pixel by pixel from the top left.
template <class Sample>
using Samples = std::unique_ptr<Sample[], void (*)(void*)>;

/// A picture file's bytes and what its header says.
struct ImageFile {
  Path path;
  std::string bytes;
  ImageFormat format = ImageFormat::other;
  int width = 0;
  int height = 0;
  int channels = 0;  ///< Grey, grey and alpha, RGB or RGBA. A palette counts as what it holds.
  bool has_16_bits = false;

  size_t pixel_count() const { return size_t(width) * height; }
};

/// Reads a file and its header. One in an `other` format has no size.
ImageFile open_image(const Path& path);

/// Decodes a picture, converted to `channels` values a pixel.
Samples<uint8_t> decode_8_bits(const ImageFile& file, int channels);
Samples<uint16_t> decode_16_bits(const ImageFile& file, int channels);

}  // namespace lightwalk
