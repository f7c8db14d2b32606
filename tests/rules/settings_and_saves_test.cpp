// Preferences, bindings, the gamepad and the saves folder.
#include <rapidcheck.h>

#include <set>

#include "engine/serial/save.hpp"
#include "game/rules/hands.hpp"
#include "game/rules/saved_games.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

using Keys = std::vector<std::string>;
const WalkingKeys azerty{"z", "q", "s", "d"};

TEST(Preferences, ComeBackFromTheirFile) {
  const Scratch scratch;
  const Preferences chosen{.volume = 0.35f,
                           .quality = Preset::medium,
                           .invert_look = true,
                           .keys = {{"e", "["}, {"space", "mouse_right"}}};
  for (const Preferences& it : {chosen, Preferences{}}) {
    save_preferences(it, scratch / "settings.yaml");
    const Preferences loaded = load_preferences(scratch / "settings.yaml");
    EXPECT_TRUE(same_value(Preferences::fields(), &loaded, &it));
  }
}

TEST(Preferences, AMistakeIsRefusedWithItsLine) {
  const Scratch scratch;
  for (const std::string bad : {"volume: 2", "quality: best", "keys: [{usual: e, now: escape}]",
                                "keys: [{usual: e, now: Q}]", "keys: [{usual: e, now: pad_a}]"}) {
    const Path file = scratch.write("settings.yaml", "ui_scale: 1\n" + bad);
    EXPECT_TRUE(mentions(error_from([&] { load_preferences(file); }), {"settings.yaml:2:"}));
  }
}

TEST(Hands, WalkByPlaceAndKeepEveryOtherKeyWithinReach) {
  const Hands hands({}, azerty);
  EXPECT_EQ(hands.usual_key("z"), "w");
  EXPECT_EQ(hands.usual_key("w"), "z");
  EXPECT_EQ(hands.label("a"), "q");
  EXPECT_EQ(hands.label("q"), "a");
}

TEST(Hands, AnyRebindingsLeaveEachJobAKeyOfItsOwn) {
  const Keys keys{"w", "a", "z", "q", "e", "space", "shift"};
  EXPECT_TRUE(rc::check([&] {
    Preferences preferences;
    for (int i = *rc::gen::inRange(1, 12); i > 0; --i) {
      const std::string job = *rc::gen::elementOf(keys);
      const std::string key = *rc::gen::elementOf(keys);
      const Hands before(preferences, azerty);
      preferences.keys = before.rebound(job, key);
      const Hands hands(preferences, azerty);
      RC_ASSERT(hands.usual_key(key) == job);
      RC_ASSERT(hands.label(before.usual_key(key)) == before.label(job));
      std::set<std::string> jobs;
      for (const std::string& real : keys) jobs.insert(hands.usual_key(real));
      RC_ASSERT(jobs == std::set(keys.begin(), keys.end()));
    }
  }));
}

TEST(Hands, LabelCapitalsAndButtons) {
  EXPECT_EQ(Hands({.keys = {{"m", "x"}}}).label("M"), "X");
  EXPECT_EQ(Hands({.keys = {{"shift", "control"}}}).label("M"), "control+m");
  EXPECT_EQ(Hands({.keys = {{"e", "q"}}}).label("e", true), "X");
}

TEST(Hands, SensitivityAndInversionChangeTheEvents) {
  const Script real{{.mouse = vec2(10, 4)}};
  EXPECT_EQ(Hands({.mouse_sensitivity = 2, .invert_look = true}).translate(real)[0].mouse,
            vec2(20, -8));
}

Keys jobs_of(const PadState& pad) {
  Script real;
  for (const std::string& key : pad_keys(pad)) real.push_back({.down = key});
  Keys jobs;
  for (const InputEvent& event : Hands({.keys = {{"e", "q"}}}).translate(real))
    jobs.push_back(key_named(*event.down));
  return jobs;
}

TEST(Gamepad, ButtonsDoTheirJobsWhateverTheKeysAre) {
  EXPECT_EQ(jobs_of({}), Keys{});
  EXPECT_EQ(jobs_of({.left_stick = {1, 0}, .triggers = {0, 0}}), Keys{});
  EXPECT_EQ(jobs_of({.buttons = 0b1011'1101}), (Keys{"space", "e", "t", "[", "]", "escape"}));
  EXPECT_EQ(jobs_of({.buttons = 0b10'0000'1000, .is_playstation = true}), (Keys{"e", "escape"}));
  EXPECT_EQ(jobs_of({.cross = {1, -1}, .triggers = {1, 1}}),
            (Keys{"shift", "g", "enter", "page_up"}));
  EXPECT_EQ(Hands().held({}, Keys{"pad_down"})->wheel, -0.1f);
}

/// The camera after a second with the sticks held like this.
Camera after_a_second(const PadState& pad) {
  Script script;
  for (int tick = 0; tick < 60; ++tick) {
    script.push_back(Hands().held(pad, {}).value_or(InputEvent{}));
    script.back().tick = tick;
  }
  return after(world_from(
                   "camera: {position: [0, 0, 0], rotation: [0, 0, 0], fly_speed: 3}\nnodes: []"),
               script)
      .camera;
}

TEST(Gamepad, TheSticksWalkAndTurnInProportionPastTheDeadZone) {
  EXPECT_FALSE(Hands().held({.left_stick = {0.1f, 0.15f}, .right_stick = {-0.19f, 0}}, {}));
  // A tilt of 0.6 is halfway from the dead zone's 0.2 to 1.
  EXPECT_TRUE(near(after_a_second({.left_stick = {0, -0.6f}}).position, -1.5f * z_axis, 1e-3f));
  EXPECT_NEAR(length(after_a_second({.left_stick = {1, 1}}).position), 3, 1e-3f);
  EXPECT_TRUE(near(forward_of(after_a_second({.right_stick = {0.6f, 0}}).rotation),
                   turn_about(y_axis, -stick_turning_speed / 4) * -z_axis, 1e-3f));
}

TEST(SavedGames, AnyNameStaysInTheFolderAndIsListedAsTyped) {
  const Scratch scratch;
  const std::multiset<std::string> names{
      "../out",    "/etc/x",  "..",
      "%2F",       "/",       "100%",
      "été {}: #", "a.quick", std::string(longest_save_name, '/')};
  for (const std::string& name : names) {
    const Path file = named_save_file(scratch.folder(), name);
    ASSERT_EQ(file.parent_path(), scratch.folder());
    write_file(file, "");
  }
  std::multiset<std::string> listed;
  for (const SavedGame& game : saved_games(scratch.folder())) {
    EXPECT_EQ(game.kind, SaveKind::named);
    listed.insert(game.name);
  }
  EXPECT_EQ(listed, names);
}

TEST(SavedGames, EachGameTakesTurnsInItsOwnPairOfAutosaves) {
  const Scratch scratch;
  const auto after_writing = [&](const Path& last) {
    return scratch.write(next_autosave(scratch.folder(), "vale", last), "").filename();
  };
  EXPECT_EQ(after_writing(""), "vale-1a.auto.yaml");
  EXPECT_EQ(after_writing("vale-1a.auto.yaml"), "vale-1b.auto.yaml");
  EXPECT_EQ(after_writing("vale-1b.auto.yaml"), "vale-1a.auto.yaml");
  EXPECT_EQ(after_writing(""), "vale-2a.auto.yaml");
}

TEST(SavedGames, PruningKeepsTheNewestAndTheLongestPlayed) {
  const Scratch scratch;
  const Keys others{"vale.save.yaml", "vale.quick.yaml", "vale-2-1a.auto.yaml"};
  for (const std::string& name : others) scratch.write(name, "");
  const Path newer = scratch.write("vale-99a.auto.yaml", "saved_by: x\nformat: 2\n");
  const auto file = [&](size_t i) { return scratch / fmt::format("vale-{}a.auto.yaml", i); };
  World world = world_from("nodes: []");
  for (size_t i = 1; i <= autosaves_kept + 3; ++i) {
    world.tick = i == 2 ? 9000 : 10;
    save_world(world, file(i));
    last_write_time(file(i), last_write_time(file(i)) + std::chrono::minutes(i));
  }
  prune_autosaves(scratch.folder(), "vale");
  for (size_t i = 1; i <= autosaves_kept + 3; ++i)
    EXPECT_EQ(exists(file(i)), i != 1 && i != 3) << i;
  for (const std::string& name : others) EXPECT_TRUE(exists(scratch / name));
  EXPECT_TRUE(exists(newer));
  EXPECT_EQ(saved_games(scratch.folder()).front().file, file(autosaves_kept + 3));
}

}  // namespace
}  // namespace lightwalk
