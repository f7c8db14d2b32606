// A cache of every node's place in the world.
#pragma once

#include <span>
#include <vector>

#include "engine/scene/tree.hpp"

namespace lightwalk {

/// Holds `world_from_local` and the file order of all nodes, and recomputes only what moved.
class WorldMatrices {
 public:
  /// Catches up with a tree: a later or earlier state of the last one, or another altogether.
  void update(const Tree& tree);

  const mat4& operator[](NodeId id) const { return matrices_[id.slot]; }

  /// Every node but the root, in file order.
  std::span<const NodeId> order() const { return order_; }

  /// A node's index in `order()`. Unlike its slot, this is the same after saving and loading.
  uint32_t rank(NodeId id) const { return places_[id.slot].rank; }

  /// Whether `id` is `top` or lies below it, in constant time. Neither is the root.
  bool is_within(NodeId id, NodeId top) const {
    return rank(id) >= rank(top) && rank(id) < places_[top.slot].end;
  }

  /// The nodes whose matrices the last update recomputed, in file order.
  std::span<const NodeId> moved() const { return moved_; }

  /// Whether the last update found nodes added, removed or reparented. Then all count as moved.
  bool restructured() const { return restructured_; }

 private:
  /// A node's subtree is order_[rank] up to, but without, order_[end].
  struct Place {
    NodeId parent;
    uint32_t rank = 0;
    uint32_t end = 0;
  };

  void list_children(const Tree& tree, NodeId parent);
  void recompute(const Column<Transform>& transforms, uint32_t first, uint32_t end);

  std::vector<mat4> matrices_;
  std::vector<Place> places_;
  std::vector<NodeId> order_;
  std::vector<NodeId> moved_;
  std::vector<uint32_t> edited_ranks_;
  ColumnWatch watch_;
  Stamp structure_ = 0;
  bool restructured_ = false;
};

}  // namespace lightwalk
