// Compares the stamps of the pages that a watch has found changed.
#include "engine/core/column.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/parallel.hpp"

namespace lightwalk {

void ColumnWatch::compare_pages() {
  constexpr size_t pages_per_block = 64;
  constexpr size_t look_ahead = 3;
  for_each_block(changes_.size(), pages_per_block, [this](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      const Change& later = changes_[std::min(i + look_ahead, end - 1)];
      prefetch(std::span(*later.stamps));
      prefetch(std::span(slot_stamps_[later.page]));
      const SlotStamps& now = *changes_[i].stamps;
      SlotStamps& seen = slot_stamps_[changes_[i].page];
      uint64_t slots = 0;
      for (uint32_t offset = 0; offset < slots_per_page; ++offset) {
        slots |= uint64_t{std::exchange(seen[offset], now[offset]) != now[offset]} << offset;
      }
      changes_[i].slots = slots;
    }
  });
}

}  // namespace lightwalk
