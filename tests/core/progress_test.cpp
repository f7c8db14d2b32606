// What a program can learn about the jobs under way.
#include "engine/core/progress.hpp"

#include <gtest/gtest.h>

#include "engine/core/parallel.hpp"

namespace lightwalk {
namespace {

TEST(Progress, TheNewestJobIsReportedUntilItEnds) {
  EXPECT_FALSE(Progress::current());
  const Progress outer("Opening");
  {
    Progress inner("Reading", 4000);
    for_each_block(1000, 1, [&](size_t /*begin*/, size_t /*end*/) { inner.add(1); });
    EXPECT_EQ(Progress::current()->task, "Reading");
    EXPECT_EQ(Progress::current()->share, 0.25f);
  }
  EXPECT_EQ(Progress::current()->task, "Opening");
  EXPECT_EQ(Progress::current()->share, std::nullopt);
}

}  // namespace
}  // namespace lightwalk
