// Decodes textures. All but PNG go to stb, once the cut-off files that it would accept are refused.
#include <stb_image.h>

#include <algorithm>
#include <climits>

#include "engine/assets/images.hpp"
#include "engine/assets/png_file.hpp"
#include "engine/core/error.hpp"
#include "engine/core/letter_case.hpp"
#include "engine/core/limits.hpp"

namespace lightwalk {
namespace {

using Bytes = std::string_view;

void check_size(const Path& path, int64_t width, int64_t height) {
  if (std::max(width, height) <= limits::picture_side) return;
  throw Error({path}, fmt::format("{}×{} pixels is over the limit of {} a side; scale it down",
                                  width, height, limits::picture_side));
}

Image load_png(InputFile& file) {
  PngFile png(file);
  check_size(file.path(), png.width(), png.height());
  png.check_length();
  Image image{png.width(), png.height()};
  image.rgba.resize(size_t{4} * image.width * image.height);
  const size_t channels = png.channels();
  const size_t step = channels >= 3 ? 1 : 0;
  const float scale = 255.0f / float(png.white());
  const auto level = [&](float sample) { return uint8_t(int(2 * sample * scale + 1) / 2); };
  png.read([&](int row, std::span<const float> samples) {
    uint8_t* pixel = &image.rgba[size_t{4} * row * image.width];
    for (size_t i = 0; i < samples.size(); i += channels, pixel += 4) {
      for (size_t color = 0; color < 3; ++color) pixel[color] = level(samples[i + color * step]);
      pixel[3] = channels % 2 == 0 ? level(samples[i + channels - 1]) : 255;
    }
  });
  return image;
}

/// A little-endian number of `width` bytes. Those past the end count as 0.
size_t number_at(Bytes bytes, size_t offset, size_t width) {
  size_t number = 0;
  for (size_t i = offset + width; i-- > offset;) {
    number = number << 8 | (i < bytes.size() ? uint8_t(bytes[i]) : 0);
  }
  return number;
}

/// Each run-length packet says how many pixels it stands for.
bool is_whole_tga(Bytes bytes, const Image& image) {
  const auto bytes_for_bits = [&](size_t at) { return (number_at(bytes, at, 1) + 7) / 8; };
  const size_t pixel_bytes = bytes_for_bits(16);
  const size_t wanted = size_t(image.width) * image.height;
  size_t end = 18 + number_at(bytes, 0, 1) + number_at(bytes, 5, 2) * bytes_for_bits(7);
  const bool has_packets = number_at(bytes, 2, 1) > 8;
  if (!has_packets) return end + wanted * pixel_bytes <= bytes.size();
  size_t pixels = 0;
  while (pixels < wanted && end < bytes.size()) {
    const size_t packet = number_at(bytes, end, 1);
    const size_t run = packet % 128 + 1;
    pixels += run;
    end += 1 + (packet >= 128 ? 1 : run) * pixel_bytes;
  }
  return pixels >= wanted && end <= bytes.size();
}

/// Rows are padded to four bytes. The file's size in the header is often wrong or 0.
bool is_whole_bmp(Bytes bytes, const Image& image) {
  const size_t header = number_at(bytes, 14, 4);
  const size_t bits = number_at(bytes, header == 12 ? 24 : 28, 2);
  const size_t start = std::max(number_at(bytes, 10, 4), 14 + header);
  return start + (image.width * bits + 31) / 32 * 4 * image.height <= bytes.size();
}

/// The end marker must follow the first scan. One before it belongs to a thumbnail.
bool is_whole_jpeg(Bytes bytes, const Image& /*image*/) {
  size_t at = 2;
  while ((at = bytes.find('\xff', at)) != Bytes::npos &&
         !bytes.substr(at).starts_with("\xff\xda")) {
    const bool is_padding = number_at(bytes, at + 1, 1) == 0xff;
    at += is_padding ? 1 : 2 + (number_at(bytes, at + 2, 1) << 8 | number_at(bytes, at + 3, 1));
  }
  return bytes.find("\xff\xd9", at) != Bytes::npos;
}

Image load_with_stb(const Path& path, bool (*is_whole)(Bytes, const Image&)) {
  const auto damaged = [&] {
    return Error({path}, "this picture is damaged, cut short or too large; export it again");
  };
  Image image;
  int unused = 0;
  if (!stbi_info(path.c_str(), &image.width, &image.height, &unused)) throw damaged();
  // The height is negative in a BMP that is stored from the top down.
  check_size(path, std::abs(int64_t{image.width}), std::abs(int64_t{image.height}));
  image.height = std::abs(image.height);
  const std::string bytes = read_file(path);
  if (std::min(image.width, image.height) < 1 || !is_whole(bytes, image)) throw damaged();
  const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                            int(std::min<size_t>(bytes.size(), INT_MAX)), &image.width,
                            &image.height, &unused, 4),
      stbi_image_free);
  if (!rgba) throw damaged();
  image.rgba.assign(rgba.get(), rgba.get() + size_t{4} * image.width * image.height);
  return image;
}

}  // namespace

Image load_image(const Path& path) {
  InputFile file(path);
  if (is_png(file)) return load_png(file);
  if (file.head().starts_with("\xff\xd8")) return load_with_stb(path, is_whole_jpeg);
  if (file.head().starts_with("BM")) {
    const size_t packing = number_at(file.head(), 14, 4) > 12 ? number_at(file.head(), 30, 4) : 0;
    if (packing != 1 && packing != 2) return load_with_stb(path, is_whole_bmp);
    throw Error({path}, "a BMP with run-length compression cannot be read; save it as a PNG");
  }
  // A TGA file has no signature, but its second byte is 0 or 1, unlike that of stb's other formats.
  if (lower_case(path.extension().string()) == ".tga" && number_at(file.head(), 1, 1) <= 1) {
    return load_with_stb(path, is_whole_tga);
  }
  throw Error({path}, "this is not a PNG, JPEG, TGA or BMP picture; convert it to one");
}

}  // namespace lightwalk
