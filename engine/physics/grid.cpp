// Keeps the cells of all levels in one hash table of linked entries.
#include "engine/physics/grid.hpp"

#include <algorithm>
#include <bit>

#include "engine/geometry/distance.hpp"

namespace lightwalk {
namespace {

using glm::ivec3;
using glm::ivec4;

constexpr int64_t farthest_cell = 1'000'000'000;
/// A node is also listed this many cells before it begins, and a search stops as far short of its
/// end. So a small search looks into one cell only.
constexpr double slack = 1.0 / 3;

/// Cells are 4^level / 256 metres wide.
float cells_per_metre(int level) {
  return std::bit_cast<float>(uint32_t(127 + 8 - 2 * level) << 23);
}

int level_of(const Bounds& bounds, int level_count) {
  const float width = 1.5f * largest(bounds.size());
  int level = 0;
  while (level + 1 < level_count && width * cells_per_metre(level) > 1) ++level;
  return level;
}

/// The cell of a point that is first moved by `shift` cells along every axis.
inline ivec3 cell_of(vec3 point, int level, double shift = 0) {
  // Adding 1.5·2^52 rounds a number to the whole one that its lowest bits then spell.
  const auto along = [&](float number) {
    const double cells = double(number) * cells_per_metre(level) + (shift - 0.5);
    return int(
        std::clamp(std::bit_cast<int64_t>(cells + 0x1.8p52) - std::bit_cast<int64_t>(0x1.8p52),
                   -farthest_cell, farthest_cell));
  };
  return {along(point.x), along(point.y), along(point.z)};
}

template <class Visit>
void for_each_cell(ivec3 first, ivec3 last, int level, Visit visit) {
  for (int y = first.y; y <= last.y; ++y) {
    for (int z = first.z; z <= last.z; ++z) {
      for (int x = first.x; x <= last.x; ++x) visit(ivec4(x, y, z, level));
    }
  }
}

}  // namespace

size_t Grid::bucket_of(ivec4 cell) const {
  const glm::uvec4 bits(cell);
  const uint32_t row = bits.y * 0x9e3779b1u + bits.z * 0x85ebca77u + bits.w * 0xc2b2ae3du;
  return ((row >> 8) + bits.x) & (buckets_.size() - 1);
}

void Grid::clear() {
  for (std::vector<NodeId>& members : members_) members.clear();
  used_levels_ = 0;
  std::ranges::fill(buckets_, no_entry);
  entries_.clear();
  free_entry_ = no_entry;
}

void Grid::insert(NodeId id, const Bounds& bounds) {
  if (4 * entries_.size() >= buckets_.size()) grow();
  const int level = level_of(bounds, level_count);
  if (id.slot >= items_.size()) items_.resize(id.slot + 1);
  items_[id.slot] = {bounds, uint32_t(members_[level].size())};
  members_[level].push_back(id);
  used_levels_ |= 1u << level;
  link(id, level);
}

void Grid::link(NodeId id, int level) {
  const Bounds& box = bounds(id);
  for_each_cell(cell_of(box.min, level, -slack), cell_of(box.max, level), level, [&](ivec4 cell) {
    if (free_entry_ == no_entry) {
      free_entry_ = entries_.size();
      entries_.emplace_back();
    }
    const uint32_t index = free_entry_;
    free_entry_ = entries_[index].next;
    uint32_t& head = buckets_[bucket_of(cell)];
    entries_[index] = {cell, id, head};
    head = index;
  });
}

void Grid::grow() {
  buckets_.assign(std::max<size_t>(4 * buckets_.size(), 4096), no_entry);
  entries_.clear();
  free_entry_ = no_entry;
  for (int level = 0; level < level_count; ++level) {
    for (const NodeId id : members_[level]) link(id, level);
  }
}

void Grid::remove(NodeId id) {
  const Item item = items_[id.slot];
  const int level = level_of(item.bounds, level_count);
  std::vector<NodeId>& members = members_[level];
  members[item.place] = members.back();
  items_[members.back().slot].place = item.place;
  members.pop_back();
  if (members.empty()) used_levels_ &= ~(1u << level);
  const ivec3 first = cell_of(item.bounds.min, level, -slack);
  for_each_cell(first, cell_of(item.bounds.max, level), level, [&](ivec4 cell) {
    uint32_t* at = &buckets_[bucket_of(cell)];
    while (entries_[*at].id != id || entries_[*at].cell != cell) at = &entries_[*at].next;
    const uint32_t index = *at;
    *at = entries_[index].next;
    entries_[index].next = free_entry_;
    free_entry_ = index;
  });
}

void Grid::find(const Bounds& bounds, std::vector<NodeId>& found) const {
  for (uint32_t left = used_levels_; left != 0; left &= left - 1) {
    const int level = std::countr_zero(left);
    const std::vector<NodeId>& members = members_[level];
    const auto test_all = [&] {
      for (const NodeId id : members) {
        if (overlap(bounds, items_[id.slot].bounds)) found.push_back(id);
      }
    };
    if (members.size() <= 4) {
      test_all();
      continue;
    }
    const ivec3 first = cell_of(bounds.min, level);
    const ivec3 last = max(first, cell_of(bounds.max, level, -slack));
    const vec3 cells = vec3(last - first + 1);
    if (cells.x * cells.y * cells.z > float(members.size())) {
      test_all();
      continue;
    }
    for_each_cell(first, last, level, [&](ivec4 cell) {
      for (uint32_t at = buckets_[bucket_of(cell)]; at != no_entry; at = entries_[at].next) {
        const Entry& entry = entries_[at];
        const Bounds& box = items_[entry.id.slot].bounds;
        if (entry.cell != cell || !overlap(bounds, box)) continue;
        // Of all the cells that both boxes touch, only the first reports the node.
        if (ivec3(cell) == max(first, cell_of(box.min, level, -slack))) found.push_back(entry.id);
      }
    });
  }
}

}  // namespace lightwalk
