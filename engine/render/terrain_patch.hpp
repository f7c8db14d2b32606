// The vertices and triangles of one patch of terrain.
#pragma once

#include <array>

#include "engine/render/terrain_tree.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {

/// A sample of the terrain, in its own frame.
struct GroundSample {
  vec3 position{0};
  vec3 normal{0};
  vec3 tint{1};
};

/// A vertex is `fine` up close, and has slid onto `coarse` by `split_distance`.
struct PatchVertex {
  GroundSample fine;
  GroundSample coarse;
  float split_distance = 0;
};

constexpr int patch_side = patch_cells + 1;

/// Row by row.
using PatchVertices = std::array<PatchVertex, size_t{patch_side} * patch_side>;
PatchVertices patch_vertices(const TerrainTree& tree, PatchId patch,
                             const std::vector<Tint>& tints);

/// The same for every patch. Cells are cut as `Heightfield::triangles` cuts them.
std::vector<uint16_t> patch_indices();

/// Where a block's triangles begin among `patch_indices`. They follow one another.
int first_index_of(const PatchBlock& block);

inline int triangle_count(const PatchBlock& block) {
  return 2 * block.cells * block.cells;
}

}  // namespace lightwalk
