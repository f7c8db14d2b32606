// A grid of heights, and the one way in which it is cut into triangles.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/geometry/mesh.hpp"

namespace lightwalk {

/// Heights in metres, row by row. Both sides have at least two samples.
struct HeightGrid {
  int columns = 0;
  int rows = 0;
  std::vector<float> heights;
};

/// How far one square of samples has been raised, in metres, row by row. Never changed once shared.
struct RaisedTile {
  static constexpr int side = 64;
  static constexpr size_t samples = size_t{side} * side;

  int column = 0;  ///< Counted in tiles, as is the row.
  int row = 0;
  std::shared_ptr<const std::vector<float>> rise;
};

/// The samples from `first` to `last` inclusive, as (column, row).
struct SampleRange {
  ivec2 first{0};
  ivec2 last{-1};

  bool is_empty() const { return last.x < first.x || last.y < first.y; }
};

/// A height grid laid out in space: the sample in row i, column j is at x = j·cell, z = i·cell.
/// It never changes. Edits make another, which shares the grid and every tile that they left alone.
class Heightfield {
 public:
  Heightfield(HeightGrid grid, float cell);

  /// The same grid with just these tiles raised. Those beyond its edge are left out.
  Heightfield with_tiles(std::span<const RaisedTile> tiles) const;

  /// A range that holds every sample whose height differs in another field. Nothing unless both
  /// were made from the same one by `with_tiles`.
  std::optional<SampleRange> differences_from(const Heightfield& other) const;

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  float cell() const { return cell_; }
  const Bounds& bounds() const { return bounds_; }

  float height(int column, int row) const {
    const float base = base_[size_t(row) * columns_ + column];
    if (rises_.empty()) return base;
    constexpr unsigned side = RaisedTile::side;
    const std::vector<float>* rise = rises_[row / side * tiles_.x + column / side].get();
    return rise ? base + (*rise)[row % side * side + column % side] : base;
  }
  vec3 point(int column, int row) const {
    return {float(column) * cell_, height(column, row), float(row) * cell_};
  }

  /// The smooth unit normal at a sample, from the heights on either side of it.
  vec3 normal(int column, int row) const;

  /// The two triangles of the cell whose lowest column and row are given. They meet along the
  /// diagonal from (column + 1, row) to (column, row + 1). Drawing and collision both use these.
  std::array<Triangle, 2> triangles(int column, int row) const {
    const vec3 east = point(column + 1, row);
    const vec3 south = point(column, row + 1);
    return {{{point(column, row), south, east}, {east, south, point(column + 1, row + 1)}}};
  }

  /// The height of the triangle at (x, z), or nothing beyond the edge.
  std::optional<float> height_at(float x, float z) const {
    if (!(x >= 0 && z >= 0 && x <= bounds_.max.x && z <= bounds_.max.z)) return std::nullopt;
    const int column = std::min(int(x / cell_), columns() - 2);
    const int row = std::min(int(z / cell_), rows() - 2);
    const vec2 within = vec2(x, z) / cell_ - vec2(column, row);
    // Each triangle is seen from its right-angled corner, which mirrors the second.
    const int second = within.x + within.y > 1;
    const vec2 along = float(second) + float(1 - 2 * second) * within;
    const float corner = height(column + second, row + second);
    return corner + along.x * (height(column + 1 - second, row + second) - corner) +
           along.y * (height(column + second, row + 1 - second) - corner);
  }

 private:
  SampleRange samples_of(size_t tile) const;
  const std::vector<float>* rise_of(size_t tile) const;
  void measure(size_t tile);
  void enclose_tiles();

  std::shared_ptr<const HeightGrid> grid_;
  const float* base_;  ///< The grid's heights and size, one step nearer.
  int columns_, rows_;
  float cell_;
  ivec2 tiles_;
  std::vector<std::shared_ptr<const std::vector<float>>> rises_;  ///< One a tile, or none at all.
  std::vector<vec2> extremes_;  ///< Each tile's lowest and highest sample.
  Bounds bounds_;
};

}  // namespace lightwalk
