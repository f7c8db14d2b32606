// Builds the terrain's quadtree from the leaves up.
#include "engine/render/terrain_tree.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

// Split distances are for the coarsest view: 720 pixels over 60°, and an error of 2 pixels. Finer
// views multiply them all by one factor, which keeps them far enough apart.
constexpr float base_focal_length = 624;
constexpr float base_error = 2;
// However flat the ground, its normals and tints need vertices; however rough, cells narrower than
// this would show no more.
constexpr float widest_cell_pixels = 32;
constexpr float narrowest_cell_pixels = 5;

}  // namespace

TerrainTree::TerrainTree(std::shared_ptr<const Heightfield> surface, vec3 stretch, float tolerance)
    : surface_(std::move(surface)),
      stretch_(stretch),
      tolerance_(tolerance),
      last_sample_(surface_->columns() - 1, surface_->rows() - 1) {
  size_t count = 0;
  for (ivec2 size = (last_sample_ + patch_cells - 1) / patch_cells;; size = (size + 1) / 2) {
    levels_.push_back({size, count});
    count += size_t(size.x) * size.y;
    if (size == ivec2(1)) break;
  }
  nodes_.reserve(count);
  for (int level = 0; level <= root().level; ++level) {
    for (int z = 0; z < levels_[level].size.y; ++z) {
      for (int x = 0; x < levels_[level].size.x; ++x) {
        nodes_.push_back(level == 0 ? leaf({level, x, z}) : branch({level, x, z}));
      }
    }
  }
}

bool TerrainTree::contains(PatchId patch) const {
  return patch.level <= root().level && patch.x >= 0 && patch.z >= 0 &&
         patch.x < levels_[patch.level].size.x && patch.z < levels_[patch.level].size.y;
}

Bounds TerrainTree::bounds(PatchId patch) const {
  const Node& node = nodes_[index_of(patch)];
  const vec2 from = vec2(sample_of(patch, ivec2(0))) * surface_->cell();
  const vec2 to = vec2(sample_of(patch, ivec2(patch_cells))) * surface_->cell();
  return {{from.x, node.low, from.y}, {to.x, node.high, to.y}};
}

Bounds TerrainTree::bounds(const PatchBlock& block) const {
  Bounds box;
  for (int row = 0; row <= block.cells; ++row) {
    for (int column = 0; column <= block.cells; ++column) {
      const ivec2 sample = sample_of(block.patch, block.corner + ivec2(column, row));
      box.include(surface_->point(sample.x, sample.y));
    }
  }
  return box;
}

vec3 TerrainTree::detail_metric(float focal_length, float error) const {
  const float zoom = std::max(focal_length / base_focal_length, 1.0f);
  return stretch_ / std::max(zoom * base_error / error, 1.0f);
}

TerrainTree::Node TerrainTree::leaf(PatchId patch) const {
  const Bounds box = bounds(PatchBlock{patch});
  return {.low = box.min.y, .high = box.max.y};
}

TerrainTree::Node TerrainTree::branch(PatchId patch) const {
  Node node = nodes_[index_of(child_of(patch, 0))];
  for (int quarter = 1; quarter < 4; ++quarter) {
    if (!contains(child_of(patch, quarter))) continue;
    const Node& child = nodes_[index_of(child_of(patch, quarter))];
    node.low = std::min(node.low, child.low);
    node.high = std::max(node.high, child.high);
    node.error = std::max(node.error, child.error);
  }
  node.error += error_against_children(patch);

  const float cell = surface_->cell() * float(1 << patch.level) * std::max(stretch_.x, stretch_.z);
  const float wanted =
      base_focal_length * std::clamp(node.error * stretch_.y / (base_error * tolerance_),
                                     cell / widest_cell_pixels,
                                     cell / (narrowest_cell_pixels * tolerance_));
  node.split_distance = std::max(wanted, distance_that_neighbours_need(patch));
  return node;
}

// Each vertex that the children add lies halfway along an edge or a diagonal of this patch.
float TerrainTree::error_against_children(PatchId patch) const {
  const PatchId first_child = child_of(patch, 0);
  const auto height = [&](ivec2 vertex) {
    const ivec2 sample = sample_of(first_child, vertex);
    return surface_->height(sample.x, sample.y);
  };
  float error = 0;
  for (int row = 0; row <= 2 * patch_cells; ++row) {
    for (int column = 0; column <= 2 * patch_cells; ++column) {
      const ivec2 vertex(column, row);
      const ivec2 along(column % 2, -(row % 2));
      const float between = (height(vertex + along) + height(vertex - along)) / 2;
      error = std::max(error, std::abs(height(vertex) - between));
    }
  }
  return error;
}

// When a patch of the level below splits, inside this one or beside it, none of its vertices may
// still be sliding.
float TerrainTree::distance_that_neighbours_need(PatchId patch) const {
  if (patch.level == 1) return 0;
  float furthest = 0;
  for (int z = 2 * patch.z - 1; z <= 2 * patch.z + 2; ++z) {
    for (int x = 2 * patch.x - 1; x <= 2 * patch.x + 2; ++x) {
      const PatchId below{patch.level - 1, x, z};
      if (!contains(below)) continue;
      const float diagonal = length(bounds(below).size() * stretch_);
      furthest = std::max(furthest, split_distance(below) + diagonal);
    }
  }
  return furthest / slide_span.x;
}

}  // namespace lightwalk
