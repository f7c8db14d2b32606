// A steady frame allocates no memory, and no frame of play compiles a shader.
#include <GL/glew.h>
#include <gtest/gtest.h>

#include <utility>

#include "engine/platform/offscreen_context.hpp"
#include "engine/render/renderer.hpp"
#include "engine/scene/interpolation.hpp"
#include "engine/serial/load.hpp"
#include "tests/support/allocations.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

/// Counts the programs that are linked while it lives.
class LinkCounter {
 public:
  LinkCounter() {
    links = 0;
    real_link = std::exchange(glLinkProgram, [](GLuint program) {
      ++links;
      real_link(program);
    });
  }
  LinkCounter(const LinkCounter&) = delete;
  LinkCounter& operator=(const LinkCounter&) = delete;
  ~LinkCounter() { glLinkProgram = real_link; }

  static inline int links = 0;

 private:
  static inline PFNGLLINKPROGRAMPROC real_link = nullptr;
};

/// Plays a few ticks while looking from each bookmark in turn, and counts what ticks and what
/// pictures allocate after the first round, in which the copy of the world takes its own pages.
std::pair<size_t, size_t> allocations_in_play(const World& world, Renderer& renderer) {
  Playthrough game(world, test_format());
  std::pair<size_t, size_t> counts;
  for (int round = 0; round < 2; ++round) {
    counts = {};
    for (const Bookmark& mark : world.bookmarks) {
      const View view{at_bookmark(world.camera, mark), {160, 90}};
      allocations = 0;
      game.tick({});
      counts.first += allocations.exchange(0);
      renderer.draw(game.world(), view);
      counts.second += allocations;
    }
  }
  return counts;
}

/// A rule with `given` reads its YAML on every tick, so only a tick without those is checked.
void expect_steady(const World& world, bool has_rules = false) {
  const OffscreenContext context;
  const LinkCounter counter;
  Renderer renderer(data_folder / "shaders", {.shadow_size = {512, 256}});
  allocations = 0;
  renderer.prepare(world);
  ASSERT_GT(allocations, 0);
  ASSERT_GT(std::exchange(LinkCounter::links, 0), 0);

  // Lists grow to their longest the first time.
  allocations_in_play(world, renderer);
  const auto [in_ticks, in_pictures] = allocations_in_play(world, renderer);
  EXPECT_TRUE(in_ticks == 0 || has_rules) << in_ticks;
  EXPECT_EQ(in_pictures, 0);
  EXPECT_EQ(LinkCounter::links, 0);
  EXPECT_GT(renderer.stats().triangles, 100);
}

TEST(SteadyFrame, OfAPlainWorldAllocatesAndCompilesNothing) {
  std::string nodes;
  for (int i = 0; i < 400; ++i) {
    nodes += fmt::format("- {{position: [{}, 3, {}], sphere: {{}}}}\n", i % 20 * 4, i / 20 * 4);
    if (i % 4 != 0) continue;
    nodes +=
        fmt::format("- {{orbit: {{center: [{}, 2, {}]}}, light: {{range: 6, marker: true}}}}\n",
                    i % 20 * 4, i / 20 * 4);
  }
  expect_steady(world_from(R"(
bookmarks:
- {name: low, position: [40, 2, 85]}
- {name: high, position: [40, 60, 40], rotation: [-90, 0, 0]}
nodes:
- light: {type: directional, from: [1, 2, 1], marker: true}
- terrain: {heights: [[0, 0, 0], [0, 1, 0], [0, 0, 0]], cell: 45}
- {position: [40, 2, 80], cube: {}, spin: {}}
)" + nodes));
}

TEST(SteadyFrame, OfTheValleyAllocatesAndCompilesNothing) {
  expect_steady(load_world(data_folder / "worlds/valley.yaml", test_format()), true);
}

TEST(SteadyFrame, BlendsAStillWorldIntoTheMemoryOfTheLast) {
  const World world = load_world(data_folder / "worlds/valley.yaml", test_format());
  Interpolator interpolator;
  World shown;
  interpolator.between(world, world, 0.5f, shown);
  allocations = 0;
  interpolator.between(world, world, 0.5f, shown);
  EXPECT_EQ(allocations, 0);
}

}  // namespace
}  // namespace lightwalk
