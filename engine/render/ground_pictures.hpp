// The two pictures that ground cover is drawn from. Making them needs no OpenGL.
#pragma once

#include "engine/core/image.hpp"
#include "engine/scene/look.hpp"
#include "engine/scene/scatter.hpp"

namespace lightwalk {

/// Grain fades out over these distances from the eye, in metres, so that it shows no tiling.
constexpr vec2 grain_fade{16, 44};

/// The whole terrain, with its corners at the centres of the corner texels. The colour is that of
/// its tints, made patchy and darkened under `scatters`. Alpha is ½ at a path's edge and falls by
/// ¼ for each metre outwards, so that filtering keeps the edge sharp.
Image ground_map(const Terrain& terrain, const GroundCover& cover,
                 std::span<const Scatter* const> scatters);

/// A tile whose channels are grass, rock, gravel, and the fraying of a path's edge. Each has a
/// mean of ½.
Image ground_grain(float contrast);

}  // namespace lightwalk
