// Sorts items so that equal needs are adjacent, then sorts the groups by their nearest item.
#include "engine/render/batcher.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace lightwalk {
namespace {

/// Metres within which things count as close to the eye.
constexpr float near_distance = 32;

/// Counts doublings of distance from 8 m on. A batch stays within one band, so that instancing
/// does not put far things before near ones.
int band_of(const DrawItem& item) {
  return std::bit_cast<int>(std::max(item.distance, 8.0f)) >> 23;
}

/// Equal only for items that can share a batch.
std::strong_ordering compare_needs(const DrawItem& a, const DrawItem& b, const FramePlan& plan) {
  const auto state = [](const DrawItem& item) {
    const Batch& batch = item.batch;
    return std::tuple(band_of(item), batch.mesh, batch.ground, batch.look.material, batch.style,
                      batch.mirrored, batch.distant, batch.beyond_shadows, batch.beyond_grain);
  };
  if (const std::strong_ordering order = state(a) <=> state(b); std::is_neq(order)) return order;
  const std::span<const uint32_t> ours = a.batch.lights.in(plan.light_indices);
  const std::span<const uint32_t> theirs = b.batch.lights.in(plan.light_indices);
  return std::lexicographical_compare_three_way(ours.begin(), ours.end(), theirs.begin(),
                                                theirs.end());
}

/// In each band the ground comes last: it is dear to shade, and what stands on it hides some.
auto turn_of(const std::vector<DrawItem>& items, uint32_t i) {
  return std::tuple(band_of(items[i]), items[i].batch.ground != nullptr, items[i].distance, i);
}

}  // namespace

void Batcher::sort_items(const FramePlan& plan) {
  order_.resize(items_.size());
  std::iota(order_.begin(), order_.end(), 0);
  const auto untested = std::partition(order_.begin(), order_.end(), [&](uint32_t i) {
    return items_[i].batch.style->modes.depth != DepthMethod::none;
  });
  tested_ = untested - order_.begin();
  std::sort(order_.begin(), untested, [&](uint32_t a, uint32_t b) {
    const std::strong_ordering needs = compare_needs(items_[a], items_[b], plan);
    return std::is_eq(needs) ? turn_of(items_, a) < turn_of(items_, b) : std::is_lt(needs);
  });
  std::ranges::sort(untested, order_.end(), {},
                    [&](uint32_t i) { return std::pair(items_[i].rank, i); });
}

void Batcher::group_items(const FramePlan& plan) {
  groups_.clear();
  for (uint32_t i = 0; i < order_.size(); ++i) {
    if (i == 0 || std::is_neq(compare_needs(items_[order_[i - 1]], items_[order_[i]], plan))) {
      groups_.push_back({.items = {i, 0}, .nearest = order_[i]});
    }
    ++groups_.back().items.count;
  }
  const auto untested = std::ranges::partition_point(
      groups_, [&](const Group& group) { return group.items.first < tested_; });
  std::ranges::sort(groups_.begin(), untested, {},
                    [&](const Group& group) { return turn_of(items_, group.nearest); });
}

void Batcher::write_to(FramePlan& plan) {
  sort_items(plan);
  group_items(plan);
  plan.batches.clear();
  plan.near_batches = 0;
  plan.instances.clear();
  plan.instance_nodes.clear();
  plan.blocks.clear();
  for (const Group& group : groups_) {
    Batch batch = items_[group.nearest].batch;
    batch.members = {uint32_t(batch.ground ? plan.blocks.size() : plan.instances.size()),
                     group.items.count};
    for (const uint32_t i : group.items.in(order_)) {
      if (batch.ground) {
        plan.blocks.push_back(items_[i].block);
      } else {
        plan.instances.push_back(items_[i].instance);
        plan.instance_nodes.push_back(items_[i].node);
      }
    }
    plan.batches.push_back(batch);
    plan.near_batches += items_[group.nearest].distance < near_distance;
  }
}

}  // namespace lightwalk
