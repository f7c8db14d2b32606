// Recomputes the subtrees below edited transforms. File order puts each subtree in one run.
#include "engine/scene/world_matrices.hpp"

#include <algorithm>

#include "engine/core/parallel.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

constexpr size_t nodes_per_block = 512;
/// File order jumps about in memory, so it is fetched this many nodes early.
constexpr size_t look_ahead = 24;

}  // namespace

void WorldMatrices::update(const Tree& tree) {
  edited_.clear();
  relink(tree);
  const Column<Transform>& transforms = tree.column<Transform>();
  transform_watch_.for_each_change(transforms, [&](NodeId id) { edited_.push_back(id); });
  list_recomputed();
  for_each_block(recomputed_.size(), nodes_per_block, [this, &tree](size_t begin, size_t end) {
    recompute(tree, recomputed().subspan(begin, end - begin));
  });
}

void WorldMatrices::relink(const Tree& tree) {
  removed_.clear();
  restructured_ = false;
  if (places_.size() < tree.slot_count()) {
    places_.resize(tree.slot_count());
    matrices_.resize(tree.slot_count(), mat4(1));
  }
  tree.for_each_relinked(link_watch_, [&](NodeId id) {
    restructured_ = true;
    Place& place = places_[id.slot];
    if (!tree.contains(id)) {
      removed_.push_back(id);
      place = {};
      return;
    }
    if (place.parent != tree.parent(id)) edited_.push_back(id);
    place = {tree.parent(id), tree.first_child(id), tree.next_sibling(id)};
  });
  if (!restructured_) return;
  order_.clear();
  list_children(Tree::root);
}

void WorldMatrices::list_children(NodeId parent) {
  for (NodeId id = places_[parent.slot].first_child; id; id = places_[id.slot].next_sibling) {
    Place& place = places_[id.slot];
    place.rank = order_.size();
    order_.push_back(id);
    if (place.first_child) list_children(id);
    place.end = order_.size();
  }
}

// Setting a bit for each rank sorts the edited nodes in one pass.
void WorldMatrices::list_recomputed() {
  recomputed_.clear();
  if (edited_.empty()) return;
  edited_ranks_.assign(order_.size() / 64 + 1, 0);
  for (const NodeId id : edited_) {
    if (parent(id)) edited_ranks_[rank(id) / 64] |= uint64_t{1} << rank(id) % 64;
  }
  uint32_t start = 0;
  uint32_t next = 0;
  const auto list_run = [&] {
    recomputed_.insert(recomputed_.end(), order_.begin() + start, order_.begin() + next);
  };
  for (uint32_t word = 0; word < edited_ranks_.size(); word = std::max(word + 1, next / 64)) {
    for (uint64_t left = edited_ranks_[word]; left != 0; left &= left - 1) {
      const uint32_t first = 64 * word + std::countr_zero(left);
      if (first < next) continue;
      if (first > next) {
        list_run();
        start = first;
      }
      next = places_[order_[first].slot].end;
    }
  }
  list_run();
}

// Another thread may be working on the few parents that come before the first of these nodes, so
// their matrices are worked out anew.
void WorldMatrices::recompute(const Tree& tree, std::span<const NodeId> nodes) {
  const Column<Transform>& transforms = tree.column<Transform>();
  const uint32_t first_rank = nodes[0] == recomputed_[0] ? 0 : rank(nodes[0]);
  NodeId outer;
  mat4 outer_matrix(1);
  for (size_t i = 0; i < nodes.size(); ++i) {
    const NodeId later = nodes[std::min(i + look_ahead, nodes.size() - 1)];
    __builtin_prefetch(transforms.find(later));
    __builtin_prefetch(&matrices_[later.slot], 1);
    const NodeId id = nodes[i];
    const NodeId above = parent(id);
    const mat4 local = parent_from_local(*transforms.find(id));
    if (above == Tree::root) {
      matrices_[id.slot] = local;
      continue;
    }
    if (rank(above) < first_rank && above != outer) {
      outer = above;
      outer_matrix = world_from_local(tree, outer);
    }
    matrices_[id.slot] = (above == outer ? outer_matrix : matrices_[above.slot]) * local;
  }
}

}  // namespace lightwalk
