// Tests that saves, rules, the probe and split views agree with the day cycle and with fireflies.
#include "engine/lab/studio.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "engine/scene/day.hpp"
#include "engine/serial/save.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

constexpr ivec2 night_size{65, 49};

World meadow(const std::vector<std::string>& settings = {}) {
  return world_from(R"(
day: {hour: 18, sun: sun}
camera: {mode: fly, position: [0, 2, 3], look_at: [0, 0, 0]}
nodes:
- {name: floor, plane: {size: 20}}
- {name: sun, light: {type: directional}}
- {name: swarm, fireflies: {count: 1, lights: 1, radius: 0.5}}
)",
                    settings, test_format());
}

std::string saved(const World& world) {
  return save_text(world, "", test_format());
}

TEST(Nightfall, ARunningOrGlidingHourReplaysAcrossASave) {
  for (const char* setting : {"day.length=5", "game.rules=[{glide: {day.hour: 30}, seconds: 2}]"}) {
    const World start = meadow({setting});
    const World halfway = world_from_file(saved(after(start, {}, 50)), {}, test_format());
    const World end = after(start, {}, 150);
    EXPECT_EQ(saved(halfway), saved(after(start, {}, 50)));
    EXPECT_EQ(saved(after(halfway, {}, 100)), saved(end));
    EXPECT_TRUE(near(end.ambient, colors_at(6).ambient, 1e-3f)) << setting;
  }
}

TEST(Nightfall, TheProbeCountsTheMoonAndTheFirefly) {
  const OffscreenContext context;
  Studio studio(test_format(), {});
  const Probe probe = studio.probe(meadow({"day.hour=23"}), night_size, night_size / 2);
  const Explanation& why = probe.explanation.value();
  ASSERT_EQ(why.result.lights.size(), 2U);
  EXPECT_TRUE(near(why.result.lights[0].factors.to_light, to_moon({.hour = 23})));
  EXPECT_GT(why.result.lights[1].diffuse.g, 0.05f);
  EXPECT_TRUE(near(probe.drawn, why.color, 2.0f / 255));
}

TEST(Nightfall, EachSideOfASplitViewHasItsOwnHour) {
  const OffscreenContext context;
  Studio studio(test_format(), {});
  const auto seen = [&](const std::string& setting, ivec2 pixel) {
    studio.draw(meadow({setting}), night_size);
    return studio.renderer().color_at(pixel);
  };
  const std::string split = "split={left: {day.hour: 12}, right: {day.hour: 23}}";
  EXPECT_EQ(seen(split, {5, 40}), seen("day.hour=12", {5, 40}));
  EXPECT_EQ(seen(split, {60, 40}), seen("day.hour=23", {60, 40}));
  EXPECT_NE(seen(split, {60, 40}), seen("day.hour=12", {60, 40}));
}

}  // namespace
}  // namespace lightwalk
