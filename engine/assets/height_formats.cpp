// Turns pixels into metres, and a map's units into metres.
#include "engine/assets/height_formats.hpp"

#include <algorithm>
#include <numbers>

#include "engine/assets/png_file.hpp"
#include "engine/core/limits.hpp"

namespace lightwalk {
namespace {

constexpr double equator_radius = 6378137;
constexpr float gap = std::numeric_limits<float>::quiet_NaN();

bool spells_in_colors(std::optional<HeightEncoding> encoding) {
  return encoding == HeightEncoding::terrain_rgb || encoding == HeightEncoding::terrarium;
}

/// Both encodings spell one number in red, green and blue. Where a tile has no data it is
/// clear or black, which would be 10 or 33 km deep.
float spelled_height(HeightEncoding encoding, const PixelFormat& format, const float* pixel) {
  const int shift = format.white > 255 ? 8 : 0;
  const auto byte = [&](int channel) { return int(pixel[channel]) >> shift; };
  const double number = byte(0) * 65536 + byte(1) * 256 + byte(2);
  if (number == 0 || (format.channels == 4 && pixel[3] == 0)) return gap;
  return float(encoding == HeightEncoding::terrain_rgb ? number / 10 - 10000
                                                       : number / 256 - 32768);
}

double grey_of(const HeightRequest& request, const float* rgb) {
  if (rgb[1] == rgb[0] && rgb[2] == rgb[0]) return rgb[0];
  if (request.encoding) return (rgb[0] + rgb[1] + rgb[2]) / 3.0;
  throw Error({request.path},
              "this picture has colours, so its heights are ambiguous; set the terrain's "
              "'encoding', or --encoding, to terrain-rgb, terrarium or grey");
}

double grey_height(const HeightRequest& request, const PixelFormat& format, double value) {
  const std::optional<vec2>& range = request.height_range;
  return range ? glm::mix<double>(range->x, range->y, value / *format.white)
               : format.offset + format.scale * value;
}

bool is_no_data(const PixelFormat& format, float value) {
  return value == format.no_data.value_or(-9999) || value == -32767 || value == -32768;
}

void check_request(const HeightRequest& request, const PixelFormat& format) {
  const auto refuse_if = [&](bool is_wrong, std::string_view message) {
    if (is_wrong) throw Error({request.path}, message);
  };
  refuse_if(spells_in_colors(request.encoding) && format.channels < 3,
            "this encoding needs a colour picture and this one is grey; "
            "leave out 'encoding' or --encoding");
  refuse_if(request.encoding >= HeightEncoding::uint8 || request.columns,
            "this file's header says how it is laid out; 'columns' and this 'encoding' are for RAW "
            "files, so leave them out");
  refuse_if(request.height_range && !format.white,
            "this file holds metres, and has no black and white; remove 'height_range'");
}

}  // namespace

void check_grid_size(const Location& where, int64_t columns, int64_t rows) {
  if (columns < 2 || rows < 2) {
    throw Error(where, fmt::format("{}×{} samples has no area; a heightmap needs at least 2×2",
                                   columns, rows));
  }
  if (size_t(columns) > limits::terrain_samples / rows) {
    throw Error(where, fmt::format("{}×{} samples is over the limit of {} in all; scale it down",
                                   columns, rows, limits::terrain_samples));
  }
}

Heightmap empty_heightmap(const HeightRequest& request, const PixelFormat& format, int columns,
                          int rows) {
  check_request(request, format);
  Heightmap map{{columns, rows, std::vector<float>(size_t(columns) * rows)}};
  if (format.white == 255 && !spells_in_colors(request.encoding)) {
    const std::optional<vec2>& range = request.height_range;
    map.step = std::abs(range ? (range->y - range->x) / 255 : float(format.scale));
    map.black_and_white = {grey_height(request, format, 0), grey_height(request, format, 255)};
  }
  return map;
}

void decode_heights(const HeightRequest& request, const PixelFormat& format,
                    std::span<const float> pixels, float* heights) {
  const bool is_spelled = spells_in_colors(request.encoding);
  for (size_t i = 0; i < pixels.size(); i += format.channels, ++heights) {
    if (is_spelled) {
      *heights = spelled_height(*request.encoding, format, &pixels[i]);
      continue;
    }
    const double value = format.channels < 3 ? pixels[i] : grey_of(request, &pixels[i]);
    const double metres = grey_height(request, format, value);
    // Pictures also keep other things in alpha, but write no data as a clear black or white.
    const bool is_clear = format.channels % 2 == 0 && pixels[i + format.channels - 1] == 0 &&
                          (format.clear_is_gap || value == 0 || value == format.white);
    const bool is_known =
        !is_clear && std::abs(metres) <= limits::magnitude && !is_no_data(format, float(value));
    *heights = is_known ? float(metres) : gap;
  }
}

void set_spacing(Heightmap& map, const Path& path, glm::dvec2 metres) {
  const auto is_within = [](double value, double most) {
    return value >= 1 / most && value <= most;
  };
  if (!is_within(metres.y, 1e6) || !is_within(metres.x / metres.y, 1000)) {
    map.cell_warnings.push_back(located(
        {path},
        fmt::format("its cells of {:g} by {:g} m cannot be right, and are ignored; set 'cell'",
                    metres.x, metres.y)));
    return;
  }
  map.cell = float(metres.y);
  // Cells that are square to within half a sample across the whole grid are left so.
  const double aspect = metres.x / metres.y;
  map.aspect = std::abs(aspect - 1) * (map.columns - 1) < 0.5 && std::abs(aspect - 1) < 0.01
                   ? 1
                   : float(aspect);
}

glm::dvec2 metres_per_degree(double latitude) {
  constexpr double eccentricity_squared = 0.00669437999014;
  const double sine = sin_degrees(latitude);
  const double w = 1 - eccentricity_squared * sine * sine;
  // The two radii of curvature are a/√w and a·(1 − e²)/w^1.5.
  return equator_radius / std::sqrt(w) * std::numbers::pi / 180 *
         glm::dvec2(cos_degrees(latitude), (1 - eccentricity_squared) / w);
}

glm::dvec2 likely_metres_per_unit(Heightmap& map, const Path& path, glm::dvec2 corner,
                                  glm::dvec2 cell) {
  const double north = corner.y + cell.y * map.rows;
  const bool fits_globe = std::abs(corner.x) <= 361 && corner.y >= -91 && north <= 91;
  const bool is_at_origin = corner.x == 0 && (corner.y == 0 || north == 0);
  if (!fits_globe || cell.y >= (is_at_origin ? 0.01 : 0.1)) return glm::dvec2(1);
  map.cell_warnings.push_back(located(
      {path}, fmt::format("its cell size of {:g} is taken as degrees; if it is metres, set 'cell' "
                          "or --cell",
                          cell.y)));
  return metres_per_degree((corner.y + north) / 2);
}

double metres_per_mercator_unit(double northing) {
  const double growth = power(std::numbers::e, northing / equator_radius);
  return 2 / (growth + 1 / growth);  // cos(latitude) = 1 / cosh(northing / radius)
}

Heightmap read_png_heights(InputFile& file, const HeightRequest& request) {
  PngFile png(file);
  check_grid_size({request.path}, png.width(), png.height());
  png.check_length();
  const PixelFormat format{size_t(png.channels()), png.white()};
  Heightmap map = empty_heightmap(request, format, png.width(), png.height());
  png.read([&](int row, std::span<const float> pixels) {
    decode_heights(request, format, pixels, &map.heights[size_t(row) * map.columns]);
  });
  return map;
}

}  // namespace lightwalk
