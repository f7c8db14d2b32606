// Terrain heights from a picture.
#pragma once

#include "engine/scene/terrain.hpp"

namespace lightwalk {

/// Reads an 8- or 16-bit PNG, whose top row becomes row 0. Grey values are metres, unless
/// `height_range` gives the heights of black and white. A colour picture needs an `encoding`.
HeightGrid load_heightmap(const Path& path, std::optional<HeightEncoding> encoding,
                          std::optional<vec2> height_range);

}  // namespace lightwalk
