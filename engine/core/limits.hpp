// The sizes beyond which input is refused. docs/world-file.md lists them.
#pragma once

#include <cstddef>

namespace lightwalk::limits {

constexpr size_t file_bytes = size_t{2} << 30;
constexpr size_t nodes = 2'000'000;
constexpr int tree_depth = 200;
/// YAML values that aliases may add to a file by repeating others.
constexpr size_t aliased_values = 50'000'000;
constexpr size_t terrain_samples = size_t{8193} * 8193;
constexpr size_t model_triangles = 20'000'000;
/// Pixels along either side of a texture or a rendered picture.
constexpr int picture_side = 16384;
/// The magnitude of any number in a world, which keeps squares and products finite.
constexpr double magnitude = 1e9;

}  // namespace lightwalk::limits
