// Decodes pictures with stb, and refuses the cut-off files that it would accept.
#include "engine/assets/image_file.hpp"

#include <stb_image.h>

#include <algorithm>
#include <climits>

#include "engine/assets/statements.hpp"
#include "engine/core/error.hpp"

namespace lightwalk {
namespace {

ImageFormat format_of(const Path& path, std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return ImageFormat::png;
  if (bytes.starts_with("\xff\xd8")) return ImageFormat::jpeg;
  if (bytes.starts_with("BM")) return ImageFormat::bmp;
  return lower_case(path.extension().string()) == ".tga" ? ImageFormat::tga : ImageFormat::other;
}

const stbi_uc* data_of(const ImageFile& file) {
  return reinterpret_cast<const stbi_uc*>(file.bytes.data());
}

int size_of(const ImageFile& file) {
  return int(std::min<size_t>(file.bytes.size(), INT_MAX));
}

Error damaged(const ImageFile& file) {
  return Error({file.path}, "this picture is damaged, cut short or too large; export it again");
}

/// A little-endian number of `width` bytes in a header.
size_t header_number(const ImageFile& file, size_t offset, size_t width) {
  size_t number = 0;
  while (width-- > 0) number = number << 8 | uint8_t(file.bytes[offset + width]);
  return number;
}

/// Whether a TGA file holds all its pixels. Each run-length packet says how many it stands for.
bool is_whole_tga(const ImageFile& file) {
  const auto bytes_for_bits = [&](size_t at) { return (header_number(file, at, 1) + 7) / 8; };
  const size_t pixel_bytes = bytes_for_bits(16);
  size_t end = 18 + header_number(file, 0, 1) + header_number(file, 5, 2) * bytes_for_bits(7);
  const bool has_packets = header_number(file, 2, 1) > 8;
  if (!has_packets) return end + file.pixel_count() * pixel_bytes <= file.bytes.size();
  size_t pixels = 0;
  while (pixels < file.pixel_count() && end < file.bytes.size()) {
    const size_t packet = header_number(file, end, 1);
    const size_t run = packet % 128 + 1;
    pixels += run;
    end += 1 + (packet >= 128 ? 1 : run) * pixel_bytes;
  }
  return pixels >= file.pixel_count() && end <= file.bytes.size();
}

bool is_cut_short(const ImageFile& file) {
  if (file.format == ImageFormat::tga) return file.bytes.size() < 18 || !is_whole_tga(file);
  return file.format == ImageFormat::bmp && header_number(file, 2, 4) > file.bytes.size();
}

template <class Sample, class Decoder>
Samples<Sample> decode(const ImageFile& file, int channels, Decoder decoder) {
  int unused = 0;
  Sample* samples = decoder(data_of(file), size_of(file), &unused, &unused, &unused, channels);
  if (!samples) throw damaged(file);
  return {samples, stbi_image_free};
}

}  // namespace

ImageFile open_image(const Path& path) {
  ImageFile file{path, read_file(path)};
  file.format = format_of(path, file.bytes);
  if (file.format == ImageFormat::other) return file;
  if (!stbi_info_from_memory(data_of(file), size_of(file), &file.width, &file.height,
                             &file.channels)) {
    throw damaged(file);
  }
  file.height = std::abs(file.height);  // Negative in a BMP that is stored from the top down.
  if (is_cut_short(file)) throw damaged(file);
  file.has_16_bits = stbi_is_16_bit_from_memory(data_of(file), size_of(file));
  return file;
}

Samples<uint8_t> decode_8_bits(const ImageFile& file, int channels) {
  return decode<uint8_t>(file, channels, stbi_load_from_memory);
}

Samples<uint16_t> decode_16_bits(const ImageFile& file, int channels) {
  return decode<uint16_t>(file, channels, stbi_load_16_from_memory);
}

}  // namespace lightwalk
