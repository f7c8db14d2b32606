// The broad phase for things that stay put: hashed grids, one for each size of thing.
#pragma once

#include <array>
#include <vector>

#include "engine/core/ids.hpp"
#include "engine/geometry/bounds.hpp"

namespace lightwalk {

/// Finds the nodes near a box. Each node is listed in at most eight cells, of the finest grid
/// whose cells are half as large again as it is.
class Grid {
 public:
  bool empty() const { return used_levels_ == 0; }

  /// Adds a node that it does not hold.
  void insert(NodeId id, const Bounds& bounds);

  /// Takes out a node that it holds.
  void remove(NodeId id);

  /// The box with which a node was inserted.
  const Bounds& bounds(NodeId id) const { return items_[id.slot].bounds; }

  /// Appends the nodes whose boxes overlap `bounds`, once each, in an order that depends on the
  /// grid's history.
  void find(const Bounds& bounds, std::vector<NodeId>& found) const;

 private:
  static constexpr int level_count = 26;
  static constexpr uint32_t no_entry = UINT32_MAX;

  struct Item {
    Bounds bounds;
    uint32_t place = 0;  ///< Its index among the members of its level.
  };
  struct Entry {
    glm::ivec4 cell;  ///< x, y, z and level.
    NodeId id;
    uint32_t next = no_entry;
  };

  size_t bucket_of(glm::ivec4 cell) const;
  void link(NodeId id, int level);
  void grow();

  std::vector<Item> items_;  ///< Indexed by slot.
  std::array<std::vector<NodeId>, level_count> members_;
  std::array<Bounds, level_count> extents_;  ///< Around all members since a level was last empty.
  uint32_t used_levels_ = 0;                 ///< One bit for each level that has members.
  std::vector<uint32_t> buckets_;
  std::vector<Entry> entries_;
  uint32_t free_entry_ = no_entry;
};

}  // namespace lightwalk
