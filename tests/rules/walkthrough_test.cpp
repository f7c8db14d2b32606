// Replays the shipped walkthrough. If the valley has changed, run `record_walkthrough` first.
#include <gtest/gtest.h>

#include <algorithm>

#include "engine/scene/motion.hpp"
#include "engine/serial/save.hpp"
#include "engine/serial/script_file.hpp"
#include "game/rules/game.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

class Walkthrough : public testing::Test {
 protected:
  /// The events of the ticks from `first` up to `end`, as a script of its own.
  Script stretch(int64_t first, int64_t end) const {
    Script part;
    for (InputEvent event : script) {
      if (event.tick < first || event.tick >= end) continue;
      event.tick -= first;
      part.push_back(event);
    }
    return part;
  }

  const World start = load_world(data_folder / "worlds/valley.yaml", test_format());
  const Script script = load_script(data_folder / "walkthroughs/valley.yaml");
  const int64_t length = length_of(script);
};

TEST_F(Walkthrough, OnlyWalksLooksAndUses) {
  for (const InputEvent& event : script) {
    EXPECT_TRUE(event.set.empty() && !event.load) << event.tick;
    for (const auto& key : {event.down, event.up, event.tap})
      EXPECT_TRUE(!key || key == "w" || key == "e") << event.tick;
  }
  EXPECT_EQ(start.camera.mode, CameraMode::walk);
}

TEST_F(Walkthrough, WinsWithAGoalAndACompassAllTheWay) {
  Playthrough game(start, test_format());
  for (int64_t tick = 0; tick < length; tick += ticks_per_second) {
    ASSERT_FALSE(is_won(game.world())) << tick;
    const int64_t end = std::min(tick + ticks_per_second, length);
    ASSERT_EQ(game.run(stretch(tick, end), end - tick).failures, Warnings{});
    const Goal* goal = current_goal(game.world());
    EXPECT_TRUE(goal ? bool(goal->target) : is_won(game.world())) << tick;
  }
  EXPECT_TRUE(is_won(game.world())) << "run record_walkthrough if the valley has changed";
  EXPECT_FALSE(current_goal(game.world()));
}

TEST_F(Walkthrough, IsTheSameWhenSavedAndLoadedOnTheWay) {
  constexpr int64_t ticks_between_saves = 307;
  Playthrough unbroken(start, test_format());
  World loaded = start;
  for (int64_t tick = 0; tick < length; tick += ticks_between_saves) {
    const int64_t end = std::min(tick + ticks_between_saves, length);
    unbroken.run(stretch(tick, end), end - tick);
    const std::string save =
        save_text(after(loaded, stretch(tick, end), end - tick), "", test_format());
    ASSERT_TRUE(save == save_text(unbroken.world(), "", test_format())) << "before tick " << end;
    loaded = world_from_file(save, {}, test_format());
  }
  EXPECT_TRUE(is_won(loaded));
}

TEST(Replay, AHeapOfBodiesIsTheSameWhenSavedAndLoadedOnTheWay) {
  std::string text = "format: 1\ncamera: {position: [0, 99, 0]}\nnodes:\n";
  text += "  - terrain: {cell: 9, heights: [[18, 9, 18], [9, 0, 9], [18, 9, 18]]}\n";
  for (int i = 0; i < 200; ++i) {
    text += fmt::format("  - {{position: [{}, {}, {}], {}, body: {{}}}}\n", 7 + i * 37 % 41 * 0.1,
                        5 + i * 0.05, 7 + i * 29 % 43 * 0.1,
                        i % 8 ? "sphere: {radius: 0.4}" : "cube: {size: 0.7}");
  }
  World loaded = world_from_file(text, {}, test_format());
  const World unbroken = after(loaded, {}, 900);
  for (int part = 0; part < 20; ++part) {
    loaded = world_from_file(bytes_of(after(loaded, {}, 45)), {}, test_format());
  }
  EXPECT_TRUE(bytes_of(loaded) == bytes_of(unbroken));
}

}  // namespace
}  // namespace lightwalk
