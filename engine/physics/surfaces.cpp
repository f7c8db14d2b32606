// Builds the search trees of models and terrains.
#include "engine/physics/surfaces.hpp"

#include <algorithm>

#include "engine/geometry/distance.hpp"
#include "engine/geometry/edges.hpp"

namespace lightwalk {
namespace {

/// Openings within this share of a model's height from its bottom do not count.
constexpr float base_share = 0.2f;

/// The lowest and the highest of `at(x, y)`, itself such a pair, over a range.
template <class At>
vec2 extremes(ivec2 first, ivec2 last, At at) {
  vec2 result = at(first.x, first.y);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      const vec2 here = at(x, y);
      result = {std::min(result.x, here.x), std::max(result.y, here.y)};
    }
  }
  return result;
}

}  // namespace

void ModelSurface::build() {
  size_t count = 0;
  for (const ModelData::Piece& piece : model_->pieces) count += piece.mesh.triangle_count();
  std::vector<Bounds> boxes;
  boxes.reserve(count);
  for (const ModelData::Piece& piece : model_->pieces) {
    piece_starts_.push_back(boxes.size());
    for (size_t i = 0; i < piece.mesh.triangle_count(); ++i) {
      Bounds& box = boxes.emplace_back();
      for (const vec3 corner : piece.mesh.triangle(i)) box.include(corner);
    }
  }
  tree_ = Bvh(boxes);
}

Triangle ModelSurface::triangle(uint32_t index) const {
  const size_t piece = std::ranges::upper_bound(piece_starts_, index) - piece_starts_.begin() - 1;
  return model_->pieces[piece].mesh.triangle(index - piece_starts_[piece]);
}

bool ModelSurface::is_closed() {
  if (closed_) return *closed_;
  const float base = bounds().min.y + base_share * bounds().size().y;
  uint64_t balance = 0;
  for (const ModelData::Piece& piece : model_->pieces) balance += edge_balance(piece.mesh, base);
  return closed_.emplace(balance == 0);
}

CellRange TerrainSurface::cells_of(int level, ivec2 tile) const {
  const int side = tile_cells << level;
  const ivec2 last_cell{field_->columns() - 2, field_->rows() - 2};
  return {tile * side, min((tile + 1) * side - 1, last_cell)};
}

std::optional<float> TerrainSurface::first_meeting(const Ray& ray) {
  std::optional<float> first;
  const auto nearest = [&] { return first.value_or(std::numeric_limits<float>::max()); };
  const auto is_on_the_way = [&](const Bounds& box) {
    return ray_span(ray, grown(box, vec3(field_->cell() / 16)), nearest()).has_value();
  };
  search(is_on_the_way, [&](const CellRange& cells) {
    for (int row = cells.first.y; row <= cells.last.y; ++row) {
      for (int column = cells.first.x; column <= cells.last.x; ++column) {
        for (const Triangle& triangle : field_->triangles(column, row)) {
          const std::optional<float> t = ray_meets(ray, triangle);
          if (t && *t < nearest()) first = t;
        }
      }
    }
  });
  return first;
}

void TerrainSurface::build() {
  ivec2 size = (ivec2(field_->columns(), field_->rows()) - 2) / tile_cells + 1;
  for (; levels_.empty() || levels_.back().size != ivec2(1); size = (size + 1) / 2) {
    levels_.push_back({size, std::vector<vec2>(size_t(size.x) * size.y)});
  }
  measure(ivec2(0), levels_[0].size - 1);
}

void TerrainSurface::take_over(const TerrainSurface& older) {
  if (older.levels_.empty() || !levels_.empty()) return;
  const std::optional<SampleRange> edited = field_->differences_from(*older.field_);
  if (!edited) return;
  std::call_once(built_, [&] {
    levels_ = older.levels_;
    if (edited->is_empty()) return;
    measure(max(edited->first - 1, 0) / tile_cells,
            min(edited->last / tile_cells, levels_[0].size - 1));
  });
}

/// Finds the lowest and highest points of some of the finest tiles, and of all above them.
void TerrainSurface::measure(ivec2 first_tile, ivec2 last_tile) {
  const auto sample = [&](int column, int row) { return vec2(field_->height(column, row)); };
  const Level* below = nullptr;
  const auto finer = [&](int x, int y) { return below->heights[size_t(y) * below->size.x + x]; };
  for (Level& level : levels_) {
    for (ivec2 tile = first_tile; tile.y <= last_tile.y; ++tile.y) {
      for (tile.x = first_tile.x; tile.x <= last_tile.x; ++tile.x) {
        const CellRange cells = cells_of(0, tile);
        level.heights[size_t(tile.y) * level.size.x + tile.x] =
            below ? extremes(2 * tile, min(2 * tile + 1, below->size - 1), finer)
                  : extremes(cells.first, cells.last + 1, sample);
      }
    }
    below = &level;
    first_tile /= 2;
    last_tile /= 2;
  }
}

}  // namespace lightwalk
