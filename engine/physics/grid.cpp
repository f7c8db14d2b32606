// Keeps the cells of all levels in one hash table of linked entries.
#include "engine/physics/grid.hpp"

#include <algorithm>
#include <bit>

#include "engine/geometry/distance.hpp"

namespace lightwalk {
namespace {

using glm::ivec4;

/// A point in whole units of 1/4096 m, or a cell. Cells are 16·4^level units wide.
using Lattice = glm::vec<3, int64_t>;

constexpr float units_per_metre = 4096;
/// Beyond every solid, and within the two middle cells of the coarsest level.
constexpr float farthest = 2e12f;

inline Lattice on_lattice(vec3 point) {
  return clamp(point, -farthest, farthest) * units_per_metre;
}

int64_t bits_of(int level) {
  return 4 + 2 * level;
}

Lattice cell_of(Lattice point, int level) {
  return point >> bits_of(level);
}

/// The cell 5/16 of a cell before a point. Nodes are listed from there on, and searches stop as far
/// short of their ends, so that a small search looks into one cell only.
Lattice cell_before(Lattice point, int level) {
  return cell_of(point - (int64_t{5} << 2 * level), level);
}

int level_of(const Bounds& bounds, int level_count) {
  const float width = 1.5f * units_per_metre * largest(bounds.size());
  int level = 0;
  while (level + 1 < level_count && width > float(int64_t{1} << bits_of(level))) ++level;
  return level;
}

template <class Visit>
void for_each_cell(Lattice first, Lattice last, int level, Visit visit) {
  for (int64_t y = first.y; y <= last.y; ++y) {
    for (int64_t z = first.z; z <= last.z; ++z) {
      for (int64_t x = first.x; x <= last.x; ++x) visit(ivec4(x, y, z, level));
    }
  }
}

/// Visits the cells in which a node is listed.
template <class Visit>
void for_each_cell(const Bounds& box, int level, Visit visit) {
  for_each_cell(cell_before(on_lattice(box.min), level), cell_of(on_lattice(box.max), level), level,
                visit);
}

}  // namespace

size_t Grid::bucket_of(ivec4 cell) const {
  const glm::uvec4 bits(cell);
  const uint32_t row = bits.y * 0x9e3779b1u + bits.z * 0x85ebca77u + bits.w * 0xc2b2ae3du;
  return ((row >> 8) + bits.x) & (buckets_.size() - 1);
}

void Grid::insert(NodeId id, const Bounds& bounds) {
  if (4 * entries_.size() >= buckets_.size()) grow();
  const int level = level_of(bounds, level_count);
  if (id.slot >= items_.size()) items_.resize(id.slot + 1);
  items_[id.slot] = {bounds, uint32_t(members_[level].size())};
  if (members_[level].empty()) extents_[level] = {};
  extents_[level].include(bounds);
  members_[level].push_back(id);
  used_levels_ |= 1u << level;
  link(id, level);
}

void Grid::link(NodeId id, int level) {
  for_each_cell(bounds(id), level, [&](ivec4 cell) {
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
  for_each_cell(item.bounds, level, [&](ivec4 cell) {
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
    const Bounds& extent = extents_[level];
    if (distance_along_axes(bounds, extent) > 0) continue;
    const Lattice first = cell_of(on_lattice(max(bounds.min, extent.min)), level);
    const Lattice last = max(first, cell_before(on_lattice(min(bounds.max, extent.max)), level));
    const auto cell_count = [&] {
      const glm::dvec3 cells = last - first + int64_t{1};
      return cells.x * cells.y * cells.z;
    };
    if (members.size() <= 4 || (first != last && cell_count() > double(members.size()))) {
      for (const NodeId id : members) {
        if (overlap(bounds, items_[id.slot].bounds)) found.push_back(id);
      }
      continue;
    }
    for_each_cell(first, last, level, [&](ivec4 cell) {
      for (uint32_t at = buckets_[bucket_of(cell)]; at != no_entry; at = entries_[at].next) {
        const Entry& entry = entries_[at];
        const Bounds& box = items_[entry.id.slot].bounds;
        if (distance_along_axes(bounds, box) > 0 || entry.cell != cell) continue;
        // Of all the cells in which they meet, only the first reports the node.
        const Lattice meeting = max(first, cell_before(on_lattice(box.min), level));
        if (ivec4(meeting, level) == cell) found.push_back(entry.id);
      }
    });
  }
}

}  // namespace lightwalk
