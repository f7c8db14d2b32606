// Tests that saving, loading and recording never change what happens next.
#include <random>

#include "engine/scene/body.hpp"
#include "engine/scene/light.hpp"
#include "engine/serial/save.hpp"
#include "engine/serial/script_file.hpp"
#include "game/rules/controls.hpp"
#include "game/rules/quick_slot.hpp"
#include "game/rules/step.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"
#include "tests/support/replaying.hpp"

namespace lightwalk {
namespace {

const Path old_saves = Path(LIGHTWALK_SOURCE) / "tests/saves";

/// Presses, releases and taps of every key that acts inside the world, with the mouse and wheel.
Script random_script(unsigned seed, int ticks) {
  std::vector<std::string> keys{"w", "w", "w", "w", "e", "g"};
  for (const ControlGroup& group : control_groups()) {
    for (const Control& control : group.controls) {
      for (const std::string_view key : control.keys) {
        if (control.act && key != "f8" && key != "f9" && key != "p" && key != rewind_key)
          keys.emplace_back(key);
      }
    }
  }
  std::mt19937 random(seed);
  const auto between = [&](int low, int high) { return low + int(random() % (high - low + 1)); };
  Script script;
  for (int tick = 0; tick < ticks; tick += between(0, 4)) {
    const std::string& key = keys[random() % keys.size()];
    script.push_back(
        {.tick = tick, .down = key, .mouse = vec2(between(-60, 60), between(-20, 20))});
    script.push_back({.tick = tick + between(0, 40), .up = key, .wheel = between(-1, 1)});
  }
  return script;
}

TEST(Replay, SavingAndLoadingOnAnyTickChangesNothing) {
  constexpr int ticks = 240;
  for (unsigned seed = 1; seed <= 6; ++seed) {
    const Script script = random_script(seed, ticks);
    World world = after(playground(), {});
    for (int tick = 0; tick < ticks; ++tick) {
      Script now = script;
      std::erase_if(now, [&](const InputEvent& event) { return event.tick != tick; });
      Playthrough reloaded(world_from_file(bytes_of(world), {}, test_format()), test_format());
      reloaded.tick(now);
      world = reloaded.world();
    }
    EXPECT_EQ(bytes_of(world), bytes_of(after(playground(), script, ticks))) << "seed " << seed;
  }
}

TEST(Replay, AScriptsF9ReturnsToItsF5AndF8TakesThatBack) {
  const World world = playground();
  EXPECT_EQ(bytes_of(after_keys(world, "w f5 1 w w f9")), bytes_of(after_keys(world, "w f5")));
  EXPECT_EQ(bytes_of(after_keys(world, "w f5 1 w w f9 f8")),
            bytes_of(after_keys(world, "w f5 1 w w z")));
}

TEST(Replay, ARecordingHoldsWhatWasLoaded) {
  const Scratch scratch;
  Playthrough game(playground(), test_format());
  game.start_recording(scratch.folder());
  game.run(random_script(7, 50), 50);
  game.tick(Script{{.tap = "f5"}});
  game.tick(Script{{.down = "f9"}});  // As if this one had failed.
  game.tick(Script{{.up = "f9"}, {.tap = "f9"}});
  game.load(after(playground(), random_script(8, 90), 90));
  game.run(random_script(9, 20), 80);
  EXPECT_EQ(bytes_of(replayed(game, playground(), scratch / "run.yaml")), bytes_of(game.world()));
}

TEST(Replay, AfterALoadTheRealKeyboardWins) {
  World world = after(playground(), {{.down = "w"}, {.down = "a"}});
  const std::vector<std::string> really_down{"a", "d", "1"};
  const std::string saved = bytes_of(after(world, events_to_match(world, really_down)));
  EXPECT_TRUE(mentions(saved, {"{key: \"a\", ticks: 2}", "{key: \"d\", ticks: 1}"}));
  EXPECT_FALSE(mentions(saved, {"key: \"w\""}));
  EXPECT_FALSE(mentions(saved, {"enabled: false"}));
}

/// Everything after the program's version must come out as it went in.
World opened_whole(const Path& name) {
  const std::string text = read_file(old_saves / name);
  World world = load_world(old_saves / name, test_format());
  const std::string again = save_text(world, old_saves, test_format());
  EXPECT_EQ(again.substr(again.find('\n')), text.substr(text.find('\n'))) << name;
  return world;
}

TEST(OldSaves, FormatOneOpensWhole) {
  const World world = opened_whole("format-1.yaml");
  EXPECT_EQ(world.tick, 90);
  EXPECT_FALSE(part<Light>(world, "sun").enabled);
  EXPECT_EQ(part<Held>(world, "lantern").grip, Grip::carried);
  EXPECT_EQ(opened_whole("format-1-valley.yaml").tick, 8200);
}

class QuickSaves : public testing::Test {
 protected:
  QuickSlot slot_for(const Path& origin, std::string_view name = "meadow") const {
    return {scratch / "saves", name, origin, test_format()};
  }
  static World at_tick(int tick) { return world_from(fmt::format("tick: {}\nnodes: []", tick)); }

  Scratch scratch;
  Path first = scratch.write("a/meadow.yaml", "");
  Path second = scratch.write("b/meadow.yaml", "");
  Warnings warnings;
};

TEST_F(QuickSaves, OneOfANewerFormatIsRefusedAndLeftAlone) {
  const Path file = slot_for(first).save(at_tick(1));
  const std::string newer = "saved_by: x\nformat: 2\nend: true\n";
  write_file(file, newer);
  EXPECT_TRUE(mentions(error_from([&] { slot_for(first).load(warnings); }), {"newer"}));
  EXPECT_EQ(slot_for(first).save(at_tick(2)).filename(), "meadow-2.quick.yaml");
  EXPECT_EQ(slot_for(first).load(warnings).tick, 2);
  EXPECT_EQ(read_file(file), newer);
}

TEST_F(QuickSaves, TwoWorldsOfOneNameKeepTheirOwn) {
  EXPECT_EQ(slot_for(first).save(at_tick(1)).filename(), "meadow.quick.yaml");
  EXPECT_TRUE(mentions(error_from([&] { slot_for(second).load(warnings); }), {"no quick save"}));
  EXPECT_EQ(slot_for(second).save(at_tick(2)).filename(), "meadow-2.quick.yaml");
  EXPECT_EQ(slot_for(first).save(at_tick(3)).filename(), "meadow.quick.yaml");
  EXPECT_EQ(slot_for(second).load(warnings).tick, 2);
  EXPECT_EQ(slot_for(first).load(warnings).tick, 3);
}

TEST_F(QuickSaves, PlayingASaveItselfKeepsItsSlot) {
  const Path file = slot_for(first).save(at_tick(1));
  EXPECT_EQ(slot_for(file).save(at_tick(2)), file);
  EXPECT_EQ(slot_for(first).load(warnings).tick, 2);
}

TEST_F(QuickSaves, TheSaveOfAWorldThatHasMovedLoadsButIsNeverReplaced) {
  const Path file = slot_for(first).save(at_tick(1));
  rename(first, scratch / "moved.yaml");
  QuickSlot slot = slot_for(scratch / "moved.yaml");
  EXPECT_EQ(slot.load(warnings).tick, 1);
  EXPECT_NE(slot.save(at_tick(2)), file);
  EXPECT_EQ(slot.load(warnings).tick, 2);
}

TEST_F(QuickSaves, ANameCannotLeadOutOfTheFolder) {
  EXPECT_EQ(slot_for(first, "../../x").save(at_tick(1)).parent_path(), scratch / "saves");
  EXPECT_TRUE(exists(slot_for(first, std::string(999, 'n')).save(at_tick(1))));
}

}  // namespace
}  // namespace lightwalk
