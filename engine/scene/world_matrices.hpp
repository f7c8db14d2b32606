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

  /// Catches up with one claimed transform, so that the next update, which must be with this tree,
  /// has less to do. The node has no children. Threads may share such nodes.
  void follow(NodeId id, const Column<Transform>& transforms) {
    transform_watch_.excuse(transforms, id);
    const Transform& own = *transforms.find(id);
    if (parent(id) == Tree::root) {
      matrices_[id.slot] = parent_from_local(own);
    } else {
      matrices_[id.slot] = matrices_[parent(id).slot] * parent_from_local(own);
    }
  }

  const mat4& operator[](NodeId id) const { return matrices_[id.slot]; }

  /// Every node but the root, in file order.
  std::span<const NodeId> order() const { return order_; }

  /// A node's index in `order()`. Unlike its slot, this is the same after saving and loading.
  uint32_t rank(NodeId id) const { return places_[id.slot].rank; }

  /// A node's parent.
  NodeId parent(NodeId id) const { return places_[id.slot].parent; }

  bool has_children(NodeId id) const { return bool(places_[id.slot].first_child); }

  /// A node and all below it, in file order. It is not the root.
  std::span<const NodeId> subtree(NodeId top) const {
    return order().subspan(rank(top), places_[top.slot].end - rank(top));
  }

  /// Whether `id` is `top` or lies below it, in constant time. Neither is the root.
  bool is_within(NodeId id, NodeId top) const {
    return rank(id) >= rank(top) && rank(id) < places_[top.slot].end;
  }

  /// The nodes whose matrices the last update recomputed, in file order: those that are new, have
  /// a new transform or a new parent, or lie below one of these.
  std::span<const NodeId> recomputed() const { return recomputed_; }

  /// The nodes that the last update found gone.
  std::span<const NodeId> removed() const { return removed_; }

  /// Whether the last update found nodes added, removed or reparented.
  bool restructured() const { return restructured_; }

 private:
  /// A node's subtree is order_[rank] up to, but without, order_[end].
  struct Place {
    NodeId parent, first_child, next_sibling;
    uint32_t rank = 0;
    uint32_t end = 0;
  };

  void relink(const Tree& tree);
  void list_children(NodeId parent);
  void find_tops(std::span<const ColumnWatch::Change> changes);
  void list_recomputed();
  void recompute(const Tree& tree, std::span<const NodeId> nodes);

  std::vector<mat4> matrices_;
  std::vector<Place> places_;
  std::vector<NodeId> order_, moved_, recomputed_, removed_;
  std::vector<uint32_t> tops_;    ///< The ranks from which subtrees have to be recomputed.
  std::vector<uint64_t> edited_;  ///< One bit for each slot.
  ColumnWatch transform_watch_, link_watch_;
  bool restructured_ = false;
};

}  // namespace lightwalk
