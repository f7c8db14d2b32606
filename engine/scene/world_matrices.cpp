// Recomputes the subtrees below edited transforms. File order puts each subtree in one run.
#include "engine/scene/world_matrices.hpp"

#include <algorithm>

#include "engine/core/parallel.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

constexpr size_t nodes_per_block = 512;
/// File order jumps about in memory, so it is fetched this many nodes early.
constexpr size_t look_ahead = 40;

}  // namespace

void WorldMatrices::update(const Tree& tree) {
  relink(tree);
  find_tops(transform_watch_.look_at(tree.column<Transform>()));
  list_recomputed();
  for_each_block(recomputed_.size(), nodes_per_block, [this, &tree](size_t begin, size_t end) {
    recompute(tree, recomputed().subspan(begin, end - begin));
  });
}

void WorldMatrices::relink(const Tree& tree) {
  moved_.clear();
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
    if (place.parent != tree.parent(id)) moved_.push_back(id);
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

// A few edited nodes are sorted. Among many, a walk that leaps over their subtrees is quicker.
void WorldMatrices::find_tops(std::span<const ColumnWatch::Change> changes) {
  tops_.clear();
  size_t count = moved_.size();
  for (const auto& change : changes) count += std::popcount(change.slots);
  if (count <= order_.size() / 32) {
    const auto add = [&](NodeId id) {
      if (parent(id)) tops_.push_back(rank(id));
    };
    for (const auto& change : changes) for_each_slot(change.page, change.slots, add);
    std::ranges::for_each(moved_, add);
    std::ranges::sort(tops_);
    return;
  }
  const auto bit = [](NodeId id) { return uint64_t{1} << id.slot % slots_per_page; };
  edited_.assign(places_.size() / slots_per_page + 1, 0);
  for (const auto& change : changes) edited_[change.page] = change.slots;
  for (const NodeId id : moved_) edited_[id.slot / slots_per_page] |= bit(id);
  for (uint32_t next = 0; next < order_.size();) {
    const NodeId id = order_[next];
    const bool is_edited = edited_[id.slot / slots_per_page] & bit(id);
    if (is_edited) tops_.push_back(next);
    next = is_edited ? places_[id.slot].end : next + 1;
  }
}

void WorldMatrices::list_recomputed() {
  recomputed_.clear();
  uint32_t start = 0;
  uint32_t next = 0;
  const auto list_run = [&] {
    recomputed_.insert(recomputed_.end(), order_.begin() + start, order_.begin() + next);
  };
  for (const uint32_t top : tops_) {
    if (top < next) continue;
    if (top > next) {
      list_run();
      start = top;
    }
    next = places_[order_[top].slot].end;
  }
  list_run();
}

// Another thread may be working on the few parents that come before the first of these nodes, so
// their matrices are worked out anew.
[[gnu::flatten]] void WorldMatrices::recompute(const Tree& tree, std::span<const NodeId> nodes) {
  const Column<Transform>& transforms = tree.column<Transform>();
  const uint32_t first_rank = nodes[0] == recomputed_[0] ? 0 : rank(nodes[0]);
  NodeId outer;
  mat4 outer_matrix(1);
  for (size_t i = 0; i < nodes.size(); ++i) {
    const NodeId later = nodes[std::min(i + look_ahead, nodes.size() - 1)];
    transforms.fetch(later);
    __builtin_prefetch(&places_[later.slot]);
    __builtin_prefetch(&matrices_[later.slot], 1);
    const NodeId id = nodes[i];
    const NodeId above = parent(id);
    if (above == Tree::root) {
      matrices_[id.slot] = parent_from_local(*transforms.find(id));
      continue;
    }
    if (rank(above) < first_rank && above != outer) {
      outer = above;
      outer_matrix = world_from_local(tree, outer);
    }
    const mat4& world_from_parent = above == outer ? outer_matrix : matrices_[above.slot];
    matrices_[id.slot] = world_from_parent * parent_from_local(*transforms.find(id));
  }
}

}  // namespace lightwalk
