// Search trees over the triangles of models and terrains, built when first needed and shared.
// Several threads may search one at once.
#pragma once

#include <memory>
#include <mutex>
#include <unordered_map>

#include "engine/geometry/bvh.hpp"
#include "engine/geometry/heightfield.hpp"
#include "engine/scene/shapes.hpp"

namespace lightwalk {

/// The triangles of a model, in its own frame.
class ModelSurface {
 public:
  explicit ModelSurface(std::shared_ptr<const ModelData> model) : model_(std::move(model)) {}

  const Bounds& bounds() const { return model_->bounds; }

  /// Calls `visit(triangle)` for the triangles in boxes that pass `wanted(box)`.
  template <class Wanted, class Visit>
  void search(Wanted wanted, Visit visit) {
    tree().search(wanted, [&](uint32_t index) { visit(triangle(index)); });
  }

  /// The boxes that `search` goes through.
  const Bvh& tree() {
    std::call_once(built_, [this] { build(); });
    return tree_;
  }

  /// Whether it has no opening, except in its base, where scans usually have some. For one thread.
  bool is_closed();

 private:
  void build();
  Triangle triangle(uint32_t index) const;

  std::shared_ptr<const ModelData> model_;
  std::vector<uint32_t> piece_starts_;  ///< The index of each piece's first triangle.
  Bvh tree_;
  std::once_flag built_;
  std::optional<bool> closed_;
};

/// The cells from `first` to `last` inclusive, as (column, row).
struct CellRange {
  ivec2 first, last;
};

/// The cells of a terrain, in its own frame, under a quadtree of their lowest and highest points.
class TerrainSurface {
 public:
  explicit TerrainSurface(std::shared_ptr<const Heightfield> field) : field_(std::move(field)) {}

  const Heightfield& field() const { return *field_; }

  /// Calls `visit(range)` for the tiles of cells whose boxes pass `wanted(box)`.
  template <class Wanted, class Visit>
  void search(Wanted wanted, Visit visit) {
    std::call_once(built_, [this] { build(); });
    descend(int(levels_.size()) - 1, {0, 0}, wanted, visit);
  }

  /// Spares building the quadtree, if that of a field is at hand from which this one was edited.
  void take_over(const TerrainSurface& older);

  /// The least t at which a ray meets the surface.
  std::optional<float> first_meeting(const Ray& ray);

 private:
  static constexpr int tile_cells = 8;

  struct Level {
    ivec2 size;
    std::vector<vec2> heights;
  };

  void build();
  void measure(ivec2 first_tile, ivec2 last_tile);
  CellRange cells_of(int level, ivec2 tile) const;

  template <class Wanted, class Visit>
  void descend(int level, ivec2 tile, Wanted& wanted, Visit& visit) const {
    const ivec2 size = levels_[level].size;
    if (tile.x >= size.x || tile.y >= size.y) return;
    const CellRange cells = cells_of(level, tile);
    const vec2 heights = levels_[level].heights[size_t(tile.y) * size.x + tile.x];
    const vec2 low = vec2(cells.first) * field_->cell();
    const vec2 high = vec2(cells.last + 1) * field_->cell();
    if (!wanted(Bounds{{low.x, heights.x, low.y}, {high.x, heights.y, high.y}})) return;
    if (level == 0) return visit(cells);
    for (int i = 0; i < 4; ++i) descend(level - 1, 2 * tile + ivec2(i % 2, i / 2), wanted, visit);
  }

  std::shared_ptr<const Heightfield> field_;
  std::vector<Level> levels_;
  std::once_flag built_;
};

/// Gives all who ask for the same source the same `Surface`.
template <class Surface, class Source>
class SurfacePool {
 public:
  const std::shared_ptr<Surface>& of(const std::shared_ptr<const Source>& source) {
    std::shared_ptr<Surface>& surface = surfaces_[source.get()];
    if (!surface) surface = std::make_shared<Surface>(source);
    return surface;
  }

  /// Forgets those that nobody else holds.
  void drop_unused() {
    std::erase_if(surfaces_, [](const auto& entry) { return entry.second.use_count() == 1; });
  }

 private:
  std::unordered_map<const Source*, std::shared_ptr<Surface>> surfaces_;
};

}  // namespace lightwalk
