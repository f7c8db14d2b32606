// Reads the heightmaps that are nothing but samples: RAW files and SRTM tiles.
#include <algorithm>
#include <bit>
#include <utility>

#include "engine/assets/height_formats.hpp"
#include "engine/core/letter_case.hpp"

namespace lightwalk {
namespace {

using Encoding = HeightEncoding;

size_t bytes_per_sample(Encoding encoding) {
  return encoding == Encoding::uint8 ? 1 : encoding == Encoding::float32 ? 4 : 2;
}

float sample_at(const char* at, Encoding encoding) {
  const auto byte = [&](int i) { return uint32_t(uint8_t(at[i])); };
  if (encoding == Encoding::uint8) return float(byte(0));
  if (encoding == Encoding::uint16 || encoding == Encoding::int16)
    return float(byte(1) << 8 | byte(0));
  if (encoding == Encoding::uint16_be) return float(byte(0) << 8 | byte(1));
  return std::bit_cast<float>(byte(3) << 24 | byte(2) << 16 | byte(1) << 8 | byte(0));
}

/// The side of a square of so many samples, or 0.
size_t side_of(size_t samples) {
  const auto side = size_t(std::sqrt(double(samples)));
  return side * side == samples ? side : 0;
}

/// How much every `stride`th byte from `first` on differs from the one before, on average.
double roughness(std::string_view bytes, size_t first, size_t stride) {
  double sum = 0;
  for (size_t i = first + stride; i < bytes.size(); i += stride) {
    sum += std::abs(uint8_t(bytes[i]) - uint8_t(bytes[i - stride]));
  }
  return sum * double(stride) / double(std::max<size_t>(bytes.size(), 1));
}

/// Up to a megabyte from the middle of a file, starting at a whole sample.
std::string excerpt_of(const InputFile& file) {
  std::string bytes(std::min<size_t>(file.size(), 1 << 20), '\0');
  std::ifstream(file.path(), std::ios::binary)
      .seekg(std::streamoff((file.size() - bytes.size()) / 8 * 4))
      .read(bytes.data(), std::streamsize(bytes.size()));
  return bytes;
}

/// Signed samples read as very low and very high ones, with none halfway. They cross sea level in
/// gentle steps, or mark gaps as signed files do. Empty if they may as well be unsigned cliffs.
std::optional<bool> is_signed(std::string_view bytes) {
  size_t crossings = 0, gentle_ones = 0;
  bool is_mask = true, has_gaps = false;
  std::optional<float> before;
  for (size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const float sample = sample_at(&bytes[i], Encoding::uint16);
    const bool is_gap = sample == 0x8000 || sample == 0x8001 || sample == 0x10000 - 9999;
    has_gaps |= is_gap;
    if (is_gap) continue;
    if (sample >= 0x4000 && sample < 0xc000) return false;
    const float step = std::abs(sample - std::exchange(before, sample).value_or(sample));
    crossings += step > 0x8000;
    gentle_ones += step > 0xff00;
    is_mask &= sample < 0x4000 || sample == 0xffff;
  }
  if (crossings == 0) return has_gaps && before && *before < 0x4000;
  // Going on to the next row may cross too, and by any step.
  return !is_mask && 3 * gentle_ones >= crossings ? std::optional(true) : std::nullopt;
}

/// Goes by the ending, and then by the bytes: on any land, a sample's high byte changes far more
/// slowly than its low byte. Any doubt about the usual 16 bits, low byte first, is a warning.
Encoding likely_encoding(const InputFile& file, const HeightRequest& request, Warnings& warnings) {
  const bool has_columns = request.columns.has_value();
  const std::string ending = lower_case(file.path().extension().string());
  if (ending == ".r8") return Encoding::uint8;
  if (ending == ".r32") return Encoding::float32;
  const auto doubt = [&](Encoding seems, bool is_sure) {
    const auto name = [](Encoding it) { return choice_names(it)[size_t(it)]; };
    warnings.push_back(
        located({file.path()},
                fmt::format("its samples look like {}, {}; to say how they are stored, set "
                            "'encoding' or --encoding",
                            name(seems), is_sure ? "and are read so" : "but are read as uint16")));
    return is_sure ? seems : Encoding::uint16;
  };
  const std::string bytes = excerpt_of(file);
  const double first = roughness(bytes, 0, 2), second = roughness(bytes, 1, 2);
  const bool can_tell = bytes.size() >= 128;
  // Every fourth byte of floats is their exponent, which hardly changes, unlike those between.
  if (can_tell && ending == ".raw" && file.size() % 4 == 0 &&
      second > 8 * (1 + roughness(bytes, 3, 4))) {
    return doubt(Encoding::float32, true);
  }
  const bool is_odd = file.size() % 2 == 1;
  const bool fits_8_bits = ending == ".raw" && (has_columns || side_of(file.size()) > 0);
  if (fits_8_bits && (is_odd || roughness(bytes, 0, 1) < std::min(first, second))) {
    return doubt(Encoding::uint8, is_odd || !has_columns);
  }
  if (!can_tell) return Encoding::uint16;
  constexpr double nearly_noise = 40;  // Random bytes differ by 85.
  const std::optional<bool> has_sign = is_signed(bytes);
  if (has_sign == true) return doubt(Encoding::int16, !request.height_range);
  if (first > 0 && 4 * first < second) return doubt(Encoding::uint16_be, second > nearly_noise);
  return has_sign || request.height_range ? Encoding::uint16 : doubt(Encoding::int16, false);
}

/// Columns and rows.
ivec2 size_of(const InputFile& file, size_t sample_bytes, std::optional<int> given) {
  if (file.head().starts_with("PK\3\4"))
    throw Error({file.path()}, "this is a ZIP file; unpack it");
  const size_t columns = given ? *given : side_of(file.size() / sample_bytes);
  if (columns == 0 || file.size() % (columns * sample_bytes) != 0) {
    throw Error(
        {file.path()},
        fmt::format("its {} bytes do not make {} of {}-bit samples; if it is not cut short, "
                    "set the terrain's 'columns' and 'encoding', or --columns and --encoding",
                    file.size(), given ? fmt::format("whole rows of {}", columns) : "a square",
                    8 * sample_bytes));
  }
  const size_t rows = file.size() / (columns * sample_bytes);
  check_grid_size({file.path()}, int64_t(columns), int64_t(rows));
  return {columns, rows};
}

Heightmap read_samples(InputFile& file, HeightRequest request, Encoding encoding,
                       const PixelFormat& format) {
  const size_t width = bytes_per_sample(encoding);
  const ivec2 size = size_of(file, width, std::exchange(request.columns, {}));
  Heightmap map = empty_heightmap(request, format, size.x, size.y);
  std::string bytes(size.x * width, '\0');
  std::vector<float> row(size.x);
  for (size_t first = 0; first < map.heights.size(); first += size.x) {
    file.read(bytes);
    for (size_t i = 0; i < row.size(); ++i) {
      row[i] = sample_at(&bytes[i * width], encoding);
      if (!format.white && row[i] > INT16_MAX) row[i] -= 65536;  // Metres have a sign.
    }
    decode_heights(request, format, row, &map.heights[first]);
  }
  return map;
}

/// The latitude of a tile's southern edge, from a name such as N35E138.
std::optional<double> latitude_in(const std::string& name) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  for (size_t i = 0; i + 4 <= name.size(); ++i) {
    if ((name[i] != 'n' && name[i] != 's') || (name[i + 3] != 'e' && name[i + 3] != 'w')) continue;
    if (!is_digit(name[i + 1]) || !is_digit(name[i + 2])) continue;
    return (name[i] == 'n' ? 1 : -1) * std::stoi(name.substr(i + 1, 2));
  }
  return std::nullopt;
}

}  // namespace

Heightmap read_raw_heights(InputFile& file, const HeightRequest& request) {
  Warnings warnings;
  HeightRequest rest = request;
  const Encoding encoding = request.encoding >= Encoding::uint8
                                ? *std::exchange(rest.encoding, {})
                                : likely_encoding(file, request, warnings);
  PixelFormat format{.white = encoding == Encoding::uint8     ? 255
                              : encoding == Encoding::float32 ? 1
                                                              : 65535};
  if (encoding == Encoding::int16) format.white.reset();
  Heightmap map = read_samples(file, rest, encoding, format);
  map.warnings = warnings;
  return map;
}

// A tile spans one degree each way, and shares its outermost samples with its neighbours.
Heightmap read_srtm_tile(InputFile& file, const HeightRequest& request) {
  Heightmap map = read_samples(file, request, Encoding::uint16_be, {});
  const std::optional<double> south = latitude_in(lower_case(file.path().stem().string()));
  if (!south) {
    map.cell_warnings.push_back(
        located({file.path()},
                "its name gives no latitude, so it is as wide as at the "
                "equator; name it after its south-west corner, as in N35E138.hgt"));
  }
  set_spacing(
      map, file.path(),
      metres_per_degree(south.value_or(-0.5) + 0.5) / glm::dvec2(map.columns - 1, map.rows - 1));
  return map;
}

}  // namespace lightwalk
