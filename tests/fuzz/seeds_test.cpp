// Keeps the fuzzer's seeds valid, so that it starts from files that reach deep into each reader.
#include "tests/fuzz/readers.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

TEST(Seeds, AreAllAccepted) {
  const Path seeds = LIGHTWALK_SOURCE "/tests/fuzz/seeds";
  for (const auto& [name, read] : fuzzed_readers()) {
    EXPECT_FALSE(is_empty(seeds / name));
    for (const Path& seed : std::filesystem::directory_iterator(seeds / name))
      EXPECT_TRUE(read(read_file(seed))) << seed;
  }
}

}  // namespace
}  // namespace lightwalk
