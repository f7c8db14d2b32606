// Builds the terrain's quadtree from the leaves up.
#include "engine/render/terrain_tree.hpp"

#include <algorithm>
#include <array>

#include "engine/core/parallel.hpp"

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

constexpr size_t rows_per_block = 32;

/// The heights of a square of vertices that begins with a patch's first.
template <int side>
auto heights_from(const TerrainTree& tree, PatchId patch) {
  std::array<ivec2, side> samples;
  for (int i = 0; i < side; ++i) samples[i] = tree.sample_of(patch, ivec2(i));
  std::array<std::array<float, side>, side> heights;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      heights[row][column] = tree.surface().height(samples[column].x, samples[row].y);
    }
  }
  return heights;
}

}  // namespace

TerrainTree::TerrainTree(std::shared_ptr<const Heightfield> surface, vec3 stretch, float tolerance,
                         const TerrainTree* earlier)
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
  const std::optional<SampleRange> changed = earlier ? differences_from(*earlier) : std::nullopt;
  nodes_ = changed ? earlier->nodes_ : std::vector<Node>(count);
  for_each_patch_near(changed.value_or(SampleRange{ivec2(0), last_sample_}), [&](PatchId patch) {
    nodes_[index_of(patch)] = patch.level == 0 ? leaf(patch) : branch(patch);
  });
}

std::optional<SampleRange> TerrainTree::differences_from(const TerrainTree& other) const {
  if (stretch_ != other.stretch_ || tolerance_ != other.tolerance_) return std::nullopt;
  return surface_->differences_from(*other.surface_);
}

// A split distance depends on the children's neighbours, so the change spreads by a patch on each
// level. A patch's vertices also hold the split distances of its parent's neighbours.
void TerrainTree::for_each_patch_near(SampleRange samples,
                                      const std::function<void(PatchId)>& visit) const {
  if (samples.is_empty()) return;
  ivec2 first = max(samples.first - 2, 0) / patch_cells, last = (samples.last + 1) / patch_cells;
  for (int level = 0; level <= root().level; ++level) {
    first = max(first - 1, 0) / 2;
    last = (last + 1) / 2;
    const ivec2 low = max(2 * first - 2, 0), high = min(2 * last + 3, levels_[level].size - 1);
    for_each_block(high.y - low.y + 1, rows_per_block, [&](size_t begin, size_t end) {
      for (int z = low.y + int(begin); z < low.y + int(end); ++z) {
        for (int x = low.x; x <= high.x; ++x) visit({level, x, z});
      }
    });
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
  const ivec2 first = sample_of(block.patch, block.corner);
  const ivec2 last = sample_of(block.patch, block.corner + block.cells);
  Bounds box{surface_->point(first.x, first.y), surface_->point(last.x, last.y)};
  for (int row = 0; row <= block.cells; ++row) {
    for (int column = 0; column <= block.cells; ++column) {
      const ivec2 sample = sample_of(block.patch, block.corner + ivec2(column, row));
      const float height = surface_->height(sample.x, sample.y);
      box.min.y = std::min(box.min.y, height);
      box.max.y = std::max(box.max.y, height);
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
                                     cell / (widest_cell_pixels * tolerance_),
                                     cell / (narrowest_cell_pixels * tolerance_));
  node.split_distance = std::max(wanted, distance_that_neighbours_need(patch));
  return node;
}

// Each vertex that the children add lies halfway along an edge or a diagonal of this patch.
float TerrainTree::error_against_children(PatchId patch) const {
  constexpr int side = 2 * patch_cells + 1;
  const auto heights = heights_from<side>(*this, child_of(patch, 0));
  float error = 0;
  for (int row = 0; row < side; ++row) {
    const auto& north = heights[row - row % 2];
    const auto& south = heights[row + row % 2];
    for (int column = 0; column < side; ++column) {
      const float between = (north[column + column % 2] + south[column - column % 2]) / 2;
      error = std::max(error, std::abs(heights[row][column] - between));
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
