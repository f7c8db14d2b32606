// Hands fixed blocks of a range to oneTBB.
#include "engine/core/parallel.hpp"

#include <oneapi/tbb/parallel_for.h>

#include <algorithm>

namespace lightwalk {

void for_each_block(size_t count, size_t block_size,
                    const std::function<void(size_t begin, size_t end)>& work) {
  const auto run = [&](size_t begin) { work(begin, std::min(begin + block_size, count)); };
  if (count > block_size) {
    tbb::parallel_for(size_t{0}, count, block_size, run);
  } else if (count > 0) {
    run(0);
  }
}

}  // namespace lightwalk
