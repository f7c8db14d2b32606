// Work shared among the processor's cores, with results that do not depend on their number.
#pragma once

#include <cstddef>
#include <functional>

namespace lightwalk {

/// Cuts [0, count) into blocks of `block_size`, the last one shorter, and calls `work(begin, end)`
/// for each, in any order and on any thread. The cuts are the same for any number of threads, so
/// results repeat when each block writes only its own. An exception reaches the caller.
void for_each_block(size_t count, size_t block_size,
                    const std::function<void(size_t begin, size_t end)>& work);

}  // namespace lightwalk
