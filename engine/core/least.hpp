// Picks the few best of many things.
#pragma once

#include <algorithm>
#include <vector>

namespace lightwalk {

/// The `count` items with the least `key(item)`, least first. Equal ones keep their order.
template <class Item, class Key>
std::vector<Item> least(const std::vector<Item>& items, size_t count, Key key) {
  std::vector<std::pair<float, size_t>> keyed(items.size());
  for (size_t i = 0; i < items.size(); ++i) keyed[i] = {key(items[i]), i};
  std::vector<Item> kept(std::min(count, items.size()));
  const auto end = keyed.begin() + kept.size();
  std::ranges::nth_element(keyed, end);
  std::sort(keyed.begin(), end);
  for (size_t i = 0; i < kept.size(); ++i) kept[i] = items[keyed[i].second];
  return kept;
}

}  // namespace lightwalk
