// Builds a bounding-volume tree by halving space along the longest axis.
#include "engine/geometry/bvh.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

constexpr size_t leaf_items = 4;
/// Below this depth a node is cut by count, which bounds the depth whatever the items.
constexpr int spatial_depth = 48;

int longest_axis(vec3 size) {
  if (size.x >= size.y && size.x >= size.z) return 0;
  return size.y >= size.z ? 1 : 2;
}

}  // namespace

struct Bvh::Entry {
  vec3 center;
  uint32_t item;
};

Bvh::Bvh(std::span<const Bounds> items) {
  if (items.empty()) return;
  std::vector<Entry> entries(items.size());
  for (uint32_t i = 0; i < items.size(); ++i) entries[i] = {items[i].center(), i};
  items_.reserve(items.size());
  nodes_.reserve(items.size() * 3 / 4);  // Most leaves have three or four items.
  add_subtree(entries, items, 0);
}

Bounds Bvh::add_subtree(std::span<Entry> entries, std::span<const Bounds> items, int depth) {
  const size_t index = nodes_.size();
  nodes_.emplace_back();
  Node node{.first_item = uint32_t(items_.size())};
  if (entries.size() <= leaf_items) {
    node.item_count = entries.size();
    for (const Entry& entry : entries) {
      node.bounds.include(items[entry.item]);
      items_.push_back(entry.item);
    }
  } else {
    Bounds centers;
    for (const Entry& entry : entries) centers.include(entry.center);
    const int axis = longest_axis(centers.size());
    const float middle = centers.center()[axis];
    const auto is_low = [&](const Entry& entry) { return entry.center[axis] < middle; };
    size_t low = std::partition(entries.begin(), entries.end(), is_low) - entries.begin();
    if (low == 0 || low == entries.size() || depth > spatial_depth) low = entries.size() / 2;
    node.bounds = add_subtree(entries.first(low), items, depth + 1);
    node.bounds.include(add_subtree(entries.subspan(low), items, depth + 1));
  }
  node.after = nodes_.size();
  nodes_[index] = node;
  return node.bounds;
}

}  // namespace lightwalk
