// Recomputes the subtrees below edited transforms. File order puts each subtree in one run.
#include "engine/scene/world_matrices.hpp"

#include <algorithm>

namespace lightwalk {

void WorldMatrices::update(const Tree& tree) {
  const Column<Transform>& transforms = tree.column<Transform>();
  moved_.clear();
  restructured_ = structure_ != tree.structure_stamp();
  if (restructured_) {
    structure_ = tree.structure_stamp();
    matrices_.assign(tree.slot_count(), mat4(1));
    places_.assign(tree.slot_count(), {});
    order_.clear();
    list_children(tree, Tree::root);
    watch_.for_each_change(transforms, [](NodeId) {});
    recompute(transforms, 0, order_.size());
    return;
  }

  edited_ranks_.clear();
  watch_.for_each_change(transforms, [&](NodeId id) {
    if (id != Tree::root) edited_ranks_.push_back(rank(id));
  });
  if (!std::ranges::is_sorted(edited_ranks_)) std::ranges::sort(edited_ranks_);
  uint32_t done = 0;
  for (const uint32_t first : edited_ranks_) {
    if (first < done) continue;
    done = places_[order_[first].slot].end;
    recompute(transforms, first, done);
  }
}

void WorldMatrices::list_children(const Tree& tree, NodeId parent) {
  for (NodeId id = tree.first_child(parent); id; id = tree.next_sibling(id)) {
    const auto first = uint32_t(order_.size());
    order_.push_back(id);
    list_children(tree, id);
    places_[id.slot] = {parent, first, uint32_t(order_.size())};
  }
}

void WorldMatrices::recompute(const Column<Transform>& transforms, uint32_t first, uint32_t end) {
  for (uint32_t i = first; i < end; ++i) {
    const NodeId id = order_[i];
    const NodeId parent = places_[id.slot].parent;
    const mat4 local = parent_from_local(*transforms.find(id));
    matrices_[id.slot] = parent == Tree::root ? local : matrices_[parent.slot] * local;
    moved_.push_back(id);
  }
}

}  // namespace lightwalk
