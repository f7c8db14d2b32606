// What the tags of GeoTIFF and GDAL say about a TIFF's samples.
#pragma once

#include "engine/assets/height_formats.hpp"
#include "engine/assets/tiff_file.hpp"

namespace lightwalk {

/// Sets the format's `no_data`, `scale` and `offset`.
void read_vertical_tags(const TiffFile& tiff, PixelFormat& format);

/// Sets the map's spacing if the file has one, and turns it so that it starts in the north-west.
void apply_horizontal_tags(const TiffFile& tiff, Heightmap& map);

}  // namespace lightwalk
