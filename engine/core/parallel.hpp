// Work shared among the processor's cores, with results that do not depend on their number.
#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace lightwalk {

/// Cuts [0, count) into blocks of `block_size`, the last one shorter, and calls `work(begin, end)`
/// for each, in any order and on any thread. The cuts are the same for any number of threads, so
/// results repeat when each block writes only its own. An exception reaches the caller.
void for_each_block(size_t count, size_t block_size,
                    const std::function<void(size_t begin, size_t end)>& work);

/// Asks early for memory that is far away, or that another core may have written last.
template <class Item, size_t count>
[[gnu::always_inline]] inline void prefetch(std::span<Item, count> items) {
  const auto bytes = std::as_bytes(items);
  for (size_t at = 0; at < bytes.size(); at += 64) __builtin_prefetch(&bytes[at]);
}

}  // namespace lightwalk
