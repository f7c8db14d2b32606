// A quadtree over a heightfield, which knows from how far each part needs more detail.
//
// A patch of level n is a square grid with 2^n samples between vertices. Nearer than its split
// distance it is replaced by its four children. Their extra vertices start out on top of their
// neighbours and slide into place as the eye comes closer, so nothing pops. Split distances grow
// fast enough from level to level that neighbours differ by one level at most, and the finer one
// has then slid all the way along their common edge, so nothing cracks.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "engine/geometry/heightfield.hpp"

namespace lightwalk {

/// Cells along the side of a patch. Small patches give tight culling and short light lists.
constexpr int patch_cells = 8;

/// The shares of the split distance at which a vertex begins to slide, and has arrived.
constexpr vec2 slide_span{0.75f, 0.99f};

/// A patch's place among those of its level.
struct PatchId {
  int level = 0;
  int x = 0;
  int z = 0;
};

/// A square of a patch's cells: the whole patch, or a quarter of a block. Vertices slide only
/// within blocks of 2 × 2 cells, so those are the smallest.
struct PatchBlock {
  PatchId patch;
  ivec2 corner{0};
  int cells = patch_cells;

  static constexpr int fewest_cells = 2;
};

inline PatchBlock quarter_of(const PatchBlock& block, int quarter) {
  const int half = block.cells / 2;
  return {block.patch, block.corner + ivec2(quarter % 2, quarter / 2) * half, half};
}

class TerrainTree {
 public:
  /// `stretch` is the proportions of the terrain's scale. Distances are measured after it.
  /// `tolerance` multiplies the pixels by which it may be off. What a brush has not touched since
  /// an `earlier` tree is taken from that.
  TerrainTree(std::shared_ptr<const Heightfield> surface, vec3 stretch, float tolerance = 1,
              const TerrainTree* earlier = nullptr);

  /// The samples that differ in another tree. Nothing if more than its terrain's edits differs.
  std::optional<SampleRange> differences_from(const TerrainTree& other) const;

  /// Calls `visit(patch)`, from the leaves up, for all whose box, split distance or vertices depend
  /// on some samples. Patches of one level may be visited on several threads.
  void for_each_patch_near(SampleRange samples, const std::function<void(PatchId)>& visit) const;

  const Heightfield& surface() const { return *surface_; }
  vec3 stretch() const { return stretch_; }
  PatchId root() const { return {int(levels_.size()) - 1, 0, 0}; }

  /// Whether any of a patch is on the terrain.
  bool contains(PatchId patch) const;

  /// Numbers the patches of all levels from 0 up to `patch_count()`.
  size_t index_of(PatchId patch) const {
    const Level& level = levels_[patch.level];
    return level.first + size_t(patch.z) * level.size.x + patch.x;
  }
  size_t patch_count() const { return nodes_.size(); }

  /// The column and row of a patch's vertex. Those beyond the terrain fall on its edge.
  ivec2 sample_of(PatchId patch, ivec2 vertex) const {
    return min((ivec2(patch.x, patch.z) * patch_cells + vertex) << patch.level, last_sample_);
  }

  /// The box around all samples below a patch, in the terrain's own frame.
  Bounds bounds(PatchId patch) const;

  /// The box around the vertices of a block.
  Bounds bounds(const PatchBlock& block) const;

  /// 0 for a patch of level 0, which has no children.
  float split_distance(PatchId patch) const { return nodes_[index_of(patch)].split_distance; }

  /// What to multiply an offset in the terrain's frame by before comparing its length with a
  /// split distance, so that the ground is off by at most `error` pixels.
  vec3 detail_metric(float focal_length, float error) const;

 private:
  struct Level {
    ivec2 size;
    size_t first;
  };
  struct Node {
    float low = 0;
    float high = 0;
    float error = 0;  ///< The most by which the patch's triangles miss a sample's height.
    float split_distance = 0;
  };

  Node leaf(PatchId patch) const;
  Node branch(PatchId patch) const;
  float error_against_children(PatchId patch) const;
  float distance_that_neighbours_need(PatchId patch) const;

  std::shared_ptr<const Heightfield> surface_;
  vec3 stretch_;
  float tolerance_;
  ivec2 last_sample_;
  std::vector<Level> levels_;
  std::vector<Node> nodes_;
};

/// One of the four patches that replace this one. It may lie beyond the terrain.
inline PatchId child_of(PatchId patch, int quarter) {
  return {patch.level - 1, 2 * patch.x + quarter % 2, 2 * patch.z + quarter / 2};
}

}  // namespace lightwalk
