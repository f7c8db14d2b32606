// Finds the shapes in view without looking at each of the others.
#pragma once

#include "engine/core/ids.hpp"
#include "engine/geometry/bvh.hpp"

namespace lightwalk {

/// Most shapes never move, and those are in a tree of boxes. One that has moved or is new since
/// the tree was built is loose, and is looked at in every search.
class ShapeIndex {
 public:
  /// Call when a node's shape is new, has moved or has changed.
  void loosen(NodeId id);

  /// Call when a node has no shape, if it may have had one.
  void remove(NodeId id);

  /// Whether so many shapes have come, or come to rest, that `build` would pay. Call once a frame.
  bool wants_building();

  /// Puts these, which are all the shapes, in the tree.
  void build(std::span<const NodeId> shapes, std::span<const Bounds> boxes);

  /// Calls `visit(id)`, in no set order, for each shape but some in a box that is not
  /// `wanted(box)`.
  template <class Wanted, class Visit>
  void search(Wanted wanted, Visit visit) const {
    tree_.search(wanted, [&](uint32_t index) {
      if (states_[in_tree_[index].slot].place == Place::tree) visit(in_tree_[index]);
    });
    for (const NodeId id : loose_) {
      if (states_[id.slot].place == Place::loose) visit(id);
    }
  }

 private:
  enum class Place : uint8_t { nowhere, tree, loose };
  struct State {
    Place place = Place::nowhere;
    bool is_listed = false;  ///< In `loose_`, which keeps those that have gone.
  };

  Bvh tree_;
  std::vector<NodeId> in_tree_, loose_;
  std::vector<State> states_;  ///< By slot.
  size_t loosened_ = 0;        ///< In this frame.
  int calm_frames_ = 0;
};

}  // namespace lightwalk
