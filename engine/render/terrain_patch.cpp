// Samples a heightfield for one patch, and pairs each vertex with the one that it slides onto.
#include "engine/render/terrain_patch.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

/// The parent's split distance. On the parent's edge it is the lesser of its and its neighbour's,
/// so both sides agree, and the vertex has arrived whenever either of them is drawn whole.
float split_distance_at(const TerrainTree& tree, PatchId patch, ivec2 vertex) {
  const PatchId parent{patch.level + 1, patch.x / 2, patch.z / 2};
  if (!tree.contains(parent)) return std::numeric_limits<float>::max();
  const ivec2 within = ivec2(patch.x % 2, patch.z % 2) * patch_cells + vertex;
  const auto side = [](int place) { return int(place == 2 * patch_cells) - int(place == 0); };
  const PatchId beside{parent.level, parent.x + side(within.x), parent.z + side(within.y)};
  return std::min(tree.split_distance(parent),
                  tree.split_distance(tree.contains(beside) ? beside : parent));
}

}  // namespace

PatchVertices patch_vertices(const TerrainTree& tree, PatchId patch,
                             const std::vector<Tint>& tints) {
  PatchVertices vertices;
  for (int i = 0; i < int(vertices.size()); ++i) {
    const ivec2 vertex(i % patch_side, i / patch_side);
    const ivec2 sample = tree.sample_of(patch, vertex);
    const vec3 position = tree.surface().point(sample.x, sample.y);
    const vec3 normal = tree.surface().normal(sample.x, sample.y);
    vertices[i].fine = {position, normal, tint_at(tints, position.y, normal)};
    vertices[i].split_distance = split_distance_at(tree, patch, vertex);
  }
  // Odd columns slide east and odd rows north, which is along the cells' diagonals.
  for (int i = 0; i < int(vertices.size()); ++i) {
    const int column = i % patch_side;
    const int row = i / patch_side;
    vertices[i].coarse = vertices[(row - row % 2) * patch_side + column + column % 2].fine;
  }
  return vertices;
}

std::vector<uint16_t> patch_indices() {
  std::vector<uint16_t> indices(size_t{3} * triangle_count({}));
  for (int row = 0; row < patch_cells; ++row) {
    for (int column = 0; column < patch_cells; ++column) {
      const int corner = row * patch_side + column;
      const int east = corner + 1;
      const int south = corner + patch_side;
      std::ranges::copy(std::array{corner, south, east, east, south, south + 1},
                        &indices[first_index_of({.corner = {column, row}})]);
    }
  }
  return indices;
}

// Z-order: the bits of column and row, interleaved, number the cells quarter by quarter.
int first_index_of(const PatchBlock& block) {
  int cell = 0;
  for (int bit = 1; bit < patch_cells; bit *= 2) {
    cell += (block.corner.x & bit) * bit + (block.corner.y & bit) * bit * 2;
  }
  return 6 * cell;
}

}  // namespace lightwalk
