// Work shared among threads is cut alike every time, and covers everything once.
#include "engine/core/parallel.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace lightwalk {
namespace {

TEST(Parallel, BlocksCoverEachIndexOnceAtFixedCuts) {
  for (const size_t count : {0, 1, 7, 8, 1000}) {
    std::vector<size_t> block_ends(count);
    for_each_block(count, 7, [&](size_t begin, size_t end) {
      for (size_t index = begin; index < end; ++index) block_ends[index] += end;
    });
    for (size_t index = 0; index < count; ++index) {
      EXPECT_EQ(block_ends[index], std::min((index / 7 + 1) * 7, count));
    }
  }
}

TEST(Parallel, AnExceptionReachesTheCaller) {
  const auto fail_late = [](size_t begin, size_t /*end*/) {
    if (begin == 90) throw std::runtime_error("late");
  };
  EXPECT_THROW(for_each_block(100, 10, fail_late), std::runtime_error);
}

}  // namespace
}  // namespace lightwalk
