// Terrain heights from a file.
#pragma once

#include "engine/core/error.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {

/// A file's samples in metres, from its north-west corner, and what it says about them.
struct Heightmap : HeightGrid {
  std::optional<float> cell;  ///< Metres between rows.
  float aspect = 1;           ///< The distance between columns, over that between rows.
  float step = 0;             ///< If it has only 8 bits, the metres from one level to the next.
  vec2 black_and_white{0};    ///< The heights of its first and last level, likewise.
  size_t filled = 0;          ///< How many samples had no data.
  Warnings warnings;
  Warnings cell_warnings;  ///< These matter only if its `cell` is used.
};

/// Whether a file's ending, or else its start, is that of a heightmap.
bool is_heightmap_file(const Path& path);

/// Reads a PNG, GeoTIFF, RAW, SRTM or ESRI ASCII file, and fills its gaps. Stored values are
/// metres, unless `height_range` gives the heights of black and white. A colour picture needs an
/// `encoding`, and a RAW file that is not square its `columns`.
Heightmap load_heightmap(const Path& path, std::optional<HeightEncoding> encoding = {},
                         std::optional<vec2> height_range = {}, std::optional<int> columns = {});

}  // namespace lightwalk
