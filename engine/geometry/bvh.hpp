// A bounding-volume tree: boxes within boxes, so that a search skips most of what it holds.
#pragma once

#include <span>
#include <vector>

#include "engine/geometry/bounds.hpp"

namespace lightwalk {

/// A tree over items that it knows only by their index and their box.
class Bvh {
 public:
  /// Nodes are stored parent first. A leaf holds a run of items; any other node holds none.
  struct Node {
    Bounds bounds;
    uint32_t after = 0;  ///< The first node that is not below this one.
    uint32_t first_item = 0;
    uint32_t item_count = 0;
  };

  Bvh() = default;
  explicit Bvh(std::span<const Bounds> items);

  std::span<const Node> nodes() const { return nodes_; }

  /// Calls `visit(index)` for the items of each leaf whose box, like all the boxes above it,
  /// passes `wanted(box)`.
  template <class Wanted, class Visit>
  void search(Wanted wanted, Visit visit) const {
    for (uint32_t index = 0; index < nodes_.size();) {
      const Node& node = nodes_[index];
      if (!wanted(node.bounds)) {
        index = node.after;
        continue;
      }
      for (uint32_t i = 0; i < node.item_count; ++i) visit(items_[node.first_item + i]);
      ++index;
    }
  }

 private:
  struct Entry;
  Bounds add_subtree(std::span<Entry> entries, std::span<const Bounds> items, int depth);

  std::vector<Node> nodes_;
  std::vector<uint32_t> items_;
};

}  // namespace lightwalk
