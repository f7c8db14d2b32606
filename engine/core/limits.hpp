// The sizes beyond which input is refused. docs/limits.md lists them.
#pragma once

#include <cstddef>

namespace lightwalk::limits {

constexpr size_t file_bytes = size_t{2} << 30;
constexpr size_t nodes = 2'000'000;
constexpr int tree_depth = 200;
/// What aliases and repeated includes may add to a world: YAML values, and the text in them.
constexpr size_t aliased_values = 50'000'000;
constexpr size_t aliased_bytes = size_t{1} << 30;
constexpr size_t terrain_samples = size_t{8193} * 8193;
/// What a whole world may generate. Places are those of scatters, fireflies and curves, and
/// triangles those of rails and of scatters' solids.
constexpr size_t world_samples = 4 * terrain_samples;
constexpr size_t world_places = 40'000'000;
constexpr size_t world_triangles = 20'000'000;
constexpr size_t model_triangles = 20'000'000;
/// Pixels along either side of a texture or a rendered picture.
constexpr int picture_side = 16384;
/// The magnitude of any number in a world, which keeps squares and products finite.
constexpr double magnitude = 1e9;

}  // namespace lightwalk::limits
