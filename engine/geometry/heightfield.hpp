// A grid of heights, and the one way in which it is cut into triangles.
#pragma once

#include <optional>
#include <vector>

#include "engine/geometry/mesh.hpp"

namespace lightwalk {

/// Heights in metres, row by row. Both sides have at least two samples.
struct HeightGrid {
  int columns = 0;
  int rows = 0;
  std::vector<float> heights;
};

/// A height grid laid out in space: the sample in row i, column j is at x = j·cell, z = i·cell.
class Heightfield {
 public:
  Heightfield(HeightGrid grid, float cell);

  int columns() const { return grid_.columns; }
  int rows() const { return grid_.rows; }
  float cell() const { return cell_; }
  const Bounds& bounds() const { return bounds_; }

  float height(int column, int row) const {
    return grid_.heights[size_t(row) * grid_.columns + column];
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
  std::optional<float> height_at(float x, float z) const;

 private:
  HeightGrid grid_;
  float cell_;
  Bounds bounds_;
};

}  // namespace lightwalk
