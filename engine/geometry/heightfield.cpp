// Heights and normals of a heightfield, and its raised tiles.
#include "engine/geometry/heightfield.hpp"

#include <algorithm>

namespace lightwalk {

Heightfield::Heightfield(HeightGrid grid, float cell)
    : grid_(std::make_shared<HeightGrid>(std::move(grid))),
      base_(grid_->heights.data()),
      columns_(grid_->columns),
      rows_(grid_->rows),
      cell_(cell),
      tiles_((ivec2(columns_, rows_) - 1) / RaisedTile::side + 1),
      extremes_(size_t(tiles_.x) * tiles_.y) {
  for (size_t tile = 0; tile < extremes_.size(); ++tile) measure(tile);
  enclose_tiles();
}

Heightfield Heightfield::with_tiles(std::span<const RaisedTile> tiles) const {
  Heightfield raised = *this;
  raised.rises_.assign(tiles.empty() ? 0 : extremes_.size(), nullptr);
  for (const RaisedTile& tile : tiles) {
    if (tile.column >= tiles_.x || tile.row >= tiles_.y) continue;
    raised.rises_[size_t(tile.row) * tiles_.x + tile.column] = tile.rise;
  }
  for (size_t tile = 0; tile < extremes_.size(); ++tile) {
    if (raised.rise_of(tile) != rise_of(tile)) raised.measure(tile);
  }
  raised.enclose_tiles();
  return raised;
}

std::optional<SampleRange> Heightfield::differences_from(const Heightfield& other) const {
  if (grid_ != other.grid_) return std::nullopt;
  SampleRange all{{columns_, rows_}, ivec2(-1)};
  for (size_t tile = 0; tile < extremes_.size(); ++tile) {
    if (rise_of(tile) == other.rise_of(tile)) continue;
    const auto [first, last] = samples_of(tile);
    for (ivec2 at = first; at.y <= last.y; ++at.y) {
      for (at.x = first.x; at.x <= last.x; ++at.x) {
        if (height(at.x, at.y) != other.height(at.x, at.y))
          all = {min(all.first, at), max(all.last, at)};
      }
    }
  }
  return all;
}

SampleRange Heightfield::samples_of(size_t tile) const {
  const ivec2 first = ivec2(tile % tiles_.x, tile / tiles_.x) * RaisedTile::side;
  return {first, min(first + RaisedTile::side, {columns_, rows_}) - 1};
}

const std::vector<float>* Heightfield::rise_of(size_t tile) const {
  return rises_.empty() ? nullptr : rises_[tile].get();
}

void Heightfield::measure(size_t tile) {
  const auto [first, last] = samples_of(tile);
  vec2 found(height(first.x, first.y));
  for (int row = first.y; row <= last.y; ++row) {
    for (int column = first.x; column <= last.x; ++column) {
      const float here = height(column, row);
      found = {std::min(found.x, here), std::max(found.y, here)};
    }
  }
  extremes_[tile] = found;
}

void Heightfield::enclose_tiles() {
  vec2 all = extremes_[0];
  for (const vec2 it : extremes_) all = {std::min(all.x, it.x), std::max(all.y, it.y)};
  bounds_ = {{0, all.x, 0}, {float(columns_ - 1) * cell_, all.y, float(rows_ - 1) * cell_}};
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

}  // namespace lightwalk
