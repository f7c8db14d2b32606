// Heights and normals of a heightfield.
#include "engine/geometry/heightfield.hpp"

#include <algorithm>

namespace lightwalk {

Heightfield::Heightfield(HeightGrid grid, float cell) : grid_(std::move(grid)), cell_(cell) {
  const auto [lowest, highest] = std::ranges::minmax(grid_.heights);
  bounds_ = {{0, lowest, 0}, {float(columns() - 1) * cell, highest, float(rows() - 1) * cell}};
}

vec3 Heightfield::normal(int column, int row) const {
  const int west = std::max(column - 1, 0);
  const int east = std::min(column + 1, columns() - 1);
  const int north = std::max(row - 1, 0);
  const int south = std::min(row + 1, rows() - 1);
  return unit_or({(height(west, row) - height(east, row)) / float(east - west), cell_,
                  (height(column, north) - height(column, south)) / float(south - north)},
                 y_axis);
}

std::optional<float> Heightfield::height_at(float x, float z) const {
  if (!(x >= 0 && z >= 0 && x <= bounds_.max.x && z <= bounds_.max.z)) return std::nullopt;
  const int column = std::min(int(x / cell_), columns() - 2);
  const int row = std::min(int(z / cell_), rows() - 2);
  const float u = x / cell_ - float(column);
  const float v = z / cell_ - float(row);
  const float east = height(column + 1, row);
  const float south = height(column, row + 1);
  if (u + v <= 1) {
    const float corner = height(column, row);
    return corner + u * (east - corner) + v * (south - corner);
  }
  const float corner = height(column + 1, row + 1);
  return corner + (1 - u) * (south - corner) + (1 - v) * (east - corner);
}

}  // namespace lightwalk
