// The units of a grid, from the .prj file beside it.
#pragma once

#include "engine/core/files.hpp"

namespace lightwalk {

enum class MapUnit { unknown, metres, degrees, web_mercator };

/// What a grid's coordinates and heights count.
struct MapUnits {
  MapUnit kind = MapUnit::unknown;
  double coordinate = 1;  ///< Metres or degrees in a unit of its coordinates.
  double height = 1;      ///< Metres in a unit of its heights.
};

/// Understands well-known text, ArcInfo's lines and PROJ strings. Without a file, or with any
/// other text in it, the kind is unknown.
MapUnits units_of_grid(const Path& grid);

}  // namespace lightwalk
