// Reads textures and writes screenshots.
#include "engine/assets/images.hpp"

#include <stb_image_write.h>

#include <cstring>
#include <mutex>

#include "engine/assets/image_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/limits.hpp"

namespace lightwalk {
namespace {

std::vector<uint8_t> without_alpha(const Image& image) {
  std::vector<uint8_t> rgb(image.rgba.size() / 4 * 3);
  for (size_t i = 0; i < rgb.size() / 3; ++i) std::memcpy(&rgb[3 * i], &image.rgba[4 * i], 3);
  return rgb;
}

/// Left alone, stb tries five filters on every row and searches long for repeats.
void prefer_speed_to_size() {
  constexpr int difference_from_left = 1;
  stbi_write_force_png_filter = difference_from_left;
  stbi_write_png_compression_level = 5;
}

void append(void* text, void* bytes, int size) {
  static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
}

/// Left to stb, the low byte would be dropped, which can be off by a level.
Image rounded_from_16_bits(const ImageFile& file) {
  const Samples<uint16_t> samples = decode_16_bits(file, 4);
  Image image{file.width, file.height, std::vector<uint8_t>(4 * file.pixel_count())};
  for (size_t i = 0; i < image.rgba.size(); ++i) image.rgba[i] = (samples[i] + 128) / 257;
  return image;
}

}  // namespace

Image load_image(const Path& path) {
  const ImageFile file = open_image(path);
  if (file.format == ImageFormat::other) {
    throw Error({path}, "this is not a PNG, JPEG, TGA or BMP picture; convert it to one");
  }
  if (std::max(file.width, file.height) > limits::picture_side) {
    throw Error({path}, fmt::format("{}×{} pixels is over the limit of {} a side; scale it down",
                                    file.width, file.height, limits::picture_side));
  }
  if (file.has_16_bits) return rounded_from_16_bits(file);
  const Samples<uint8_t> rgba = decode_8_bits(file, 4);
  return {file.width, file.height, {rgba.get(), rgba.get() + 4 * file.pixel_count()}};
}

std::string png_bytes(const Image& image) {
  static std::once_flag settings;
  std::call_once(settings, prefer_speed_to_size);
  std::string png;
  if (!stbi_write_png_to_func(append, &png, image.width, image.height, 3,
                              without_alpha(image).data(), 0)) {
    throw Error("there is too little memory to encode this picture; make it smaller");
  }
  return png;
}

void write_png(const Path& path, const Image& image) {
  write_file(path, png_bytes(image));
}

}  // namespace lightwalk
