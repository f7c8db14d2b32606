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
    return std::tuple(band_of(item), batch.mesh, batch.ground, batch.look.material, batch.mirrored);
  };
  if (const std::strong_ordering order = state(a) <=> state(b); std::is_neq(order)) return order;
  const std::span<const uint32_t> ours = a.batch.lights.in(plan.light_indices);
  const std::span<const uint32_t> theirs = b.batch.lights.in(plan.light_indices);
  return std::lexicographical_compare_three_way(ours.begin(), ours.end(), theirs.begin(),
                                                theirs.end());
}

}  // namespace

void Batcher::write_to(FramePlan& plan) {
  // In each band the ground comes last: it is dear to shade, and what stands on it hides some.
  const auto turn = [&](uint32_t i) {
    return std::tuple(band_of(items_[i]), items_[i].batch.ground != nullptr, items_[i].distance, i);
  };
  order_.resize(items_.size());
  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::sort(order_, [&](uint32_t a, uint32_t b) {
    const std::strong_ordering needs = compare_needs(items_[a], items_[b], plan);
    return std::is_eq(needs) ? turn(a) < turn(b) : std::is_lt(needs);
  });

  groups_.clear();
  for (uint32_t i = 0; i < order_.size(); ++i) {
    if (i == 0 || std::is_neq(compare_needs(items_[order_[i - 1]], items_[order_[i]], plan))) {
      groups_.push_back({.items = {i, 0}, .nearest = order_[i]});
    }
    ++groups_.back().items.count;
  }
  std::ranges::sort(groups_, {}, [&](const Group& group) { return turn(group.nearest); });

  plan.batches.clear();
  plan.near_batches = 0;
  plan.instances.clear();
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
      }
    }
    plan.batches.push_back(batch);
    plan.near_batches += items_[group.nearest].distance < near_distance;
  }
}

}  // namespace lightwalk
