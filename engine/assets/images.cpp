// Writes screenshots. Reading is in image_file.cpp.
#include "engine/assets/images.hpp"

#include <stb_image_write.h>

#include <cstring>
#include <mutex>

#include "engine/core/error.hpp"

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

}  // namespace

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
