// The reader of each heightmap format, and the steps that they share. Each leaves NaN for no data.
#pragma once

#include "engine/assets/heightmap.hpp"
#include "engine/assets/input_file.hpp"

namespace lightwalk {

/// What the user says about a file.
struct HeightRequest {
  Path path;
  std::optional<HeightEncoding> encoding;
  std::optional<vec2> height_range;
  std::optional<int> columns;
};

Heightmap read_png_heights(InputFile& file, const HeightRequest& request);
Heightmap read_geotiff(const InputFile& file, const HeightRequest& request);
Heightmap read_raw_heights(InputFile& file, const HeightRequest& request);
Heightmap read_srtm_tile(InputFile& file, const HeightRequest& request);
Heightmap read_ascii_grid(InputFile& file, const HeightRequest& request);

/// Whether a file starts with the header of an ESRI ASCII grid.
bool is_ascii_grid(const InputFile& file);

/// What the numbers in a file's pixels are.
struct PixelFormat {
  size_t channels = 1;           ///< Grey, grey and alpha, RGB or RGBA.
  std::optional<double> white;   ///< None in a format that holds only metres.
  std::optional<float> no_data;  ///< If none is declared, the usual markers count.
  double scale = 1;              ///< Metres are offset + scale·value.
  double offset = 0;
  bool clear_is_gap = false;  ///< Whether the alpha after a grey tells where there is data.
};

/// Throws unless a grid of this size is within the limits.
void check_grid_size(const Location& where, int64_t columns, int64_t rows);

/// Throws if the request does not suit the format, and otherwise makes room for the samples.
Heightmap empty_heightmap(const HeightRequest& request, const PixelFormat& format, int columns,
                          int rows);

/// Writes the height of each pixel. Throws at a colour if no encoding says what it means.
void decode_heights(const HeightRequest& request, const PixelFormat& format,
                    std::span<const float> pixels, float* heights);

/// Sets `cell` and `aspect` from the metres between columns (x) and rows (y).
void set_spacing(Heightmap& map, const Path& path, glm::dvec2 metres);

/// The metres in a degree of longitude (x) and of latitude (y), on the WGS 84 ellipsoid.
glm::dvec2 metres_per_degree(double latitude);

/// The same for a file that does not name its unit, from its south-west corner and its cell in that
/// unit. Cells too small to be metres are degrees, with a warning.
glm::dvec2 likely_metres_per_unit(Heightmap& map, const Path& path, glm::dvec2 corner,
                                  glm::dvec2 cell);

/// The same for a unit of the Web Mercator map, which enlarges all that is far from the equator.
double metres_per_mercator_unit(double northing);

}  // namespace lightwalk
