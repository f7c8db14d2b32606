// Sorts items so that equal needs are adjacent, then sorts the groups by their nearest item.
#include "engine/render/batcher.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace lightwalk {
namespace {

/// Metres within which things count as close to the eye.
constexpr float near_distance = 32;

/// Counts doublings of distance from 8 m on. A batch stays within one band, so that instancing
/// does not put far things before near ones.
int band_of(const DrawItem& item) {
  return std::bit_cast<int>(std::max(item.distance, 8.0f)) >> 23;
}

/// Items can share a batch if they agree in this and in their lights.
auto state_of(const DrawItem& item) {
  const Batch& batch = item.batch;
  return std::tuple(band_of(item), batch.mesh, batch.ground, batch.look.material, batch.style,
                    batch.mirrored, batch.distant, batch.dense, batch.beyond_shadows,
                    batch.beyond_grain);
}

bool have_same_needs(const DrawItem& a, const DrawItem& b, const FramePlan& plan) {
  return state_of(a) == state_of(b) && std::ranges::equal(a.batch.lights.in(plan.light_indices),
                                                          b.batch.lights.in(plan.light_indices));
}

uint64_t hash_of_needs(const DrawItem& item, const FramePlan& plan) {
  uint64_t hash = 1;
  const auto mix_in = [&]<class T>(T value) {
    hash = std::rotl((hash ^ std::hash<T>()(value)) * 0x9e3779b97f4a7c15, 32) + 1;
  };
  std::apply([&](auto... values) { (mix_in(values), ...); }, state_of(item));
  for (const uint32_t light : item.batch.lights.in(plan.light_indices)) mix_in(light);
  return hash;
}

/// In each band the ground comes last: it is dear to shade, and what stands on it hides some.
auto turn_of(const std::vector<DrawItem>& items, uint32_t i) {
  return std::tuple(band_of(items[i]), items[i].batch.ground != nullptr, items[i].distance,
                    items[i].rank, i);
}

}  // namespace

void Batcher::sort_items(const FramePlan& plan) {
  order_.clear();
  for (uint32_t i = 0; i < items_.size(); ++i) {
    order_.push_back({hash_of_needs(items_[i], plan), items_[i].distance, items_[i].rank, i});
  }
  const auto untested = std::partition(order_.begin(), order_.end(), [&](const Key& key) {
    return items_[key.item].batch.style->modes.depth != DepthMethod::none;
  });
  tested_ = untested - order_.begin();
  std::ranges::sort(order_.begin(), untested, {}, [](const Key& key) {
    return std::tuple(key.needs, key.distance, key.rank, key.item);
  });
  std::ranges::sort(untested, order_.end(), {},
                    [](const Key& key) { return std::pair(key.rank, key.item); });
}

void Batcher::group_items(const FramePlan& plan) {
  groups_.clear();
  for (uint32_t i = 0; i < order_.size(); ++i) {
    const uint32_t item = order_[i].item;
    if (i == 0 || !have_same_needs(items_[order_[i - 1].item], items_[item], plan)) {
      groups_.push_back({.items = {i, 0}, .nearest = item});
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
    for (const Key& key : group.items.in(order_)) {
      const uint32_t i = key.item;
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
