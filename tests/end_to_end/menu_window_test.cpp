// Works the menus, the saves and the settings in the real window.
#include "engine/assets/images.hpp"
#include "engine/scene/light.hpp"
#include "engine/serial/script_file.hpp"
#include "game/rules/game.hpp"
#include "game/rules/preferences.hpp"
#include "game/rules/saved_games.hpp"
#include "tests/end_to_end/window_fixture.hpp"

namespace lightwalk {
namespace {

class Menus : public Window {
 protected:
  bool reports(std::string_view words) {
    return eventually([&] { return bool(mentions(game->err(), {words})); });
  }

  bool lamp_is_on() { return part<Light>(state(), "lamp").enabled; }

  /// Holds a key until the camera has gone some way along `direction`.
  bool moves(const std::string& key, vec3 direction) {
    const vec3 from = state().camera.position;
    desktop.xdotool("keydown " + key);
    const bool moved =
        eventually([&] { return dot(state().camera.position - from, direction) > 0.1f; });
    desktop.xdotool("keyup " + key);
    return moved;
  }

  void use_layout(const std::string& layout) {
    // The server gives xdotool's keyboard its layout when that is first used.
    desktop.xdotool("key Shift_L");
    ASSERT_EQ(Process({"setxkbmap", layout}, {desktop.display()}).wait().status, 0);
  }

  /// Taps keys and closes the window. Returns the last as many letters and signs of its recording.
  std::string recorded(const std::string& keys) {
    choose(keys);
    state();
    close();
    std::string names;
    for (const InputEvent& event : load_script(scratch / "run.yaml", data_folder)) {
      if (event.down && event.down->size() == 1) names += ' ' + *event.down;
    }
    const size_t length = 2 * std::ranges::count(keys, ' ') + 1;
    return names.substr(names.size() - std::min(length, names.size()));
  }

  Path saves = scratch / "saves";
};

TEST_F(Menus, ClosingWaitsWhileTheGameCannotBeSaved) {
  play(still);
  desktop.xdotool("key 1");
  state();
  remove_all(saves);
  scratch.write("saves", "a file in the folder's place");
  desktop.close_window();
  ASSERT_TRUE(reports("No autosave"));
  remove(saves);
  EXPECT_FALSE(lamp_is_on());
  EXPECT_EQ(close().status, 0);
  EXPECT_FALSE(
      part<Light>(load_world(saves / "still-1a.auto.yaml", test_format()), "lamp").enabled);
}

TEST_F(Menus, PausingStopsTheWorldAndLetsGoOfTheKeys) {
  play(still);
  desktop.xdotool("keydown s");
  pause();
  const World paused = state();
  desktop.xdotool("keyup s key 1");
  EXPECT_EQ(state().tick, paused.tick);
  desktop.xdotool("key Escape");
  EXPECT_TRUE(eventually([&] { return state().tick > paused.tick + 5; }));
  EXPECT_EQ(state().camera.position, paused.camera.position);
  EXPECT_TRUE(lamp_is_on());
}

TEST_F(Menus, ContinueFindsWhatASignalSavedPastADamagedSaveAndANewGameKeepsIt) {
  play(still);
  desktop.xdotool("key 1");
  ASSERT_FALSE(lamp_is_on());
  game.reset();  // SIGTERM
  erase_save(saves / "still.quick.yaml");
  const std::string kept = read_file(saves / "still-1a.auto.yaml");
  scratch.write("saves/newer.save.yaml", kept.substr(0, kept.size() / 2));

  start({program, "--saves", saves, "--record", scratch / "run.yaml"});
  desktop.xdotool("key Return");
  ASSERT_TRUE(reports("Loaded “still”"));
  EXPECT_TRUE(mentions(game->err(), {"Not loaded", "newer.save.yaml"}));
  desktop.xdotool("key F8");  // There is no earlier game to go back to.
  state();
  EXPECT_FALSE(lamp_is_on());
  EXPECT_TRUE(load_preferences(saves / "settings.yaml").quality) << "measured on the first start";

  pause();
  choose("Up Up Return Down Return");  // Title menu, New game
  EXPECT_TRUE(eventually([&] {
    desktop.xdotool("key F5");
    return exists(saves / "valley.quick.yaml");
  }));
  EXPECT_EQ(close().status, 0);
  EXPECT_EQ(read_file(saves / "still-1a.auto.yaml"), kept);
  run({"simulate", "valley", "--input", scratch / "run.yaml", "-o", saves / "replay.yaml"});
  EXPECT_EQ(read_file(saves / "replay.yaml"), read_file(saves / "valley-1a.auto.yaml"));
}

TEST_F(Menus, AQuickLoadLeavesTheGameSoFarInAutosavesOfItsOwn) {
  play(still);
  EXPECT_TRUE(lamp_is_on());
  desktop.xdotool("key 1 F9");
  ASSERT_TRUE(reports("Loaded the quick save"));
  EXPECT_TRUE(lamp_is_on());
  EXPECT_EQ(close().status, 0);
  for (const auto& [name, is_on] :
       {std::pair("still-1a.auto.yaml", false), {"still-2a.auto.yaml", true}})
    EXPECT_EQ(part<Light>(load_world(saves / name, test_format()), "lamp").enabled, is_on);
}

TEST_F(Menus, TryingAgainAndAgainTakesTwoPairsOfAutosaves) {
  play(still);
  state();
  for (int attempt = 0; attempt < 4; ++attempt) EXPECT_TRUE(mentions(report_of("F9"), {"Loaded"}));
  EXPECT_EQ(close().status, 0);
  EXPECT_TRUE(exists(saves / "still-2a.auto.yaml"));
  EXPECT_FALSE(exists(saves / "still-3a.auto.yaml"));
}

TEST_F(Menus, ReboundKeysComeBeforeTheEditors) {
  scratch.write("saves/settings.yaml",
                "keys: [{usual: shift, now: control}, {usual: w, now: z}, {usual: s, now: f10}]");
  play(still);
  EXPECT_TRUE(moves("ctrl+z", -z_axis));
  EXPECT_TRUE(moves("F10", z_axis));
}

TEST_F(Menus, ANamedSaveIsReplacedOrDeletedOnlyAfterAsking) {
  play(still);
  pause();
  choose("Down Return Return");  // Save, New save
  state();
  desktop.xdotool("type ../up");
  desktop.xdotool("key Return");
  ASSERT_TRUE(reports("Saved “../up”"));
  const Path file = saves / "%2E.%2Fup.save.yaml";
  const std::string first = read_file(file);
  const Image thumbnail = load_image(saves / "%2E.%2Fup.save.png");
  EXPECT_EQ(thumbnail.pixel(0, 0)[2], 153) << "the background, without the menu";

  desktop.xdotool("key Escape");
  const int64_t saved_at = load_world(file, test_format()).tick;
  ASSERT_TRUE(eventually([&] { return state().tick > saved_at; }));
  pause();
  choose("Down Return Down Return Return");  // Save, that save, Cancel
  state();
  EXPECT_EQ(read_file(file), first);
  choose("Return Down Return");  // That save, Save over it
  EXPECT_TRUE(eventually([&] { return read_file(file) != first; }));
  choose("Down Return Down Delete Return");  // Save, that save, Cancel
  state();
  EXPECT_TRUE(exists(file));
  choose("Delete Down Return");
  EXPECT_TRUE(eventually([&] { return !exists(file) && !exists(thumbnail_file(file)); }));
}

TEST_F(Menus, AReboundKeyIsKeptShownInHelpAndRecordedAsTheUsualOne) {
  play(still);
  pause();
  choose("Up Up Up Return Left Up Up Up Return Down Return x");  // Volume, Keys, Walk back
  ASSERT_TRUE(eventually([&] { return !load_preferences(saves / "settings.yaml").keys.empty(); }));
  choose("Escape Escape Escape");
  state();
  EXPECT_TRUE(moves("x", z_axis));
  desktop.xdotool("key h");
  EXPECT_TRUE(eventually([&] { return bool(mentions(game->out(), {"w a x d"})); }));
  close();
  const Script recording = load_script(scratch / "run.yaml", data_folder);
  EXPECT_EQ(std::ranges::count(recording, "s", &InputEvent::down), 1);
  EXPECT_EQ(std::ranges::count(recording, "x", &InputEvent::down), 0);
  EXPECT_EQ(load_preferences(saves / "settings.yaml").volume, 0.75f);
  play(still);
  EXPECT_TRUE(moves("x", z_axis));
}

TEST_F(Menus, TheHintsFollowTheKeys) {
  const auto picture_with = [&](const std::string& settings) {
    scratch.write("saves/settings.yaml", settings);
    play(still);
    state();
    state();  // By the second, the panels have found their size.
    Image picture = desktop.screenshot();
    close();
    return picture;
  };
  const Image usual = picture_with("keys: []");
  EXPECT_EQ(difference(usual, picture_with("keys: [{usual: t, now: x}]"), {0, 0.9f}, vec2(1)), 0);
  EXPECT_GT(difference(usual, picture_with("keys: [{usual: h, now: x}]"), {0, 0.9f}, vec2(1)), 0);
}

TEST_F(Menus, TheFieldOfViewChangesThePictureAndNotTheWorld) {
  scratch.write("saves/settings.yaml", "field_of_view: 90");
  run({"render", still, "--size", "640x360", "--set", "camera.fov=90", "-o", scratch / "90.png"});
  const Image wide = load_image(scratch / "90.png");
  play(still);
  EXPECT_TRUE(eventually(
      [&] { return difference(wide, desktop.screenshot(), vec2(0.25f), vec2(0.75f)) < 1e-3f; }));
  EXPECT_EQ(state().camera.fov, 60);
}

TEST_F(Menus, ABadSettingsFileIsWarnedOfOnceAndLeftAlone) {
  const std::string bad = "volume: 0.5\nfulscreen: true\n";
  scratch.write("saves/settings.yaml", bad);
  play(still);
  desktop.xdotool("key F11");
  EXPECT_TRUE(eventually([&] {
    return bool(mentions(desktop.xdotool("getwindowgeometry " + desktop.window()), {"1280x800"}));
  }));
  const Exit exit = close();
  EXPECT_TRUE(mentions(exit.err, {"warning", "settings.yaml:2:", "fullscreen"}));
  EXPECT_EQ(std::ranges::count(exit.err, '\n'), 1) << exit.err;
  EXPECT_EQ(read_file(saves / "settings.yaml"), bad);
}

// A number above 9 is a key's place to xdotool: 25 is where a US keyboard has W, and 10 has 1.
TEST_F(Menus, AFrenchKeyboardWalksByPlaceAndReachesEverySign) {
  use_layout("fr");
  play(still);
  EXPECT_TRUE(moves("25", -z_axis));
  EXPECT_TRUE(moves("38", -x_axis));
  const std::string signs = "10 13 6 minus plus bracketleft bracketright period comma M";
  EXPECT_EQ(recorded(signs), "1 4 6 - + [ ] . , m");
  EXPECT_FALSE(load_world(saves / "still.quick.yaml", test_format()).lighting.ambient);
}

TEST_F(Menus, AGermanKeyboardReachesEverySign) {
  use_layout("de");
  play(still);
  EXPECT_EQ(recorded("z y 7 minus plus bracketleft bracketright"), "z y 7 - + [ ]");
}

TEST_F(Menus, LosingTheFocusStopsTheWorldAndReleasesTheKeys) {
  play(scratch.write("busy.yaml", read_file(still) + R"(
  - {cube: {size: 3}, spin: {axis: [0, 0, 1], period: 3}})"));
  desktop.xdotool("windowmove " + desktop.window() + " 0 0 keydown s");
  ASSERT_TRUE(eventually([&] { return state().camera.position.z > 5; }));
  const Image playing = desktop.screenshot();
  {
    const Process other({program, still, "--size", "64x64", "--saves", scratch / "other"},
                        {desktop.display()});
    ASSERT_TRUE(eventually([&] {
      return difference(playing, desktop.screenshot(), {0.8f, 0.9f}, vec2(1)) > 0.1f;
    })) << "the notice";
    const Image away = desktop.screenshot();
    for (int look = 0; look < 50; ++look)
      ASSERT_EQ(difference(away, desktop.screenshot(), vec2(0.3f), vec2(0.7f)), 0);
    desktop.xdotool("keyup s");
  }
  desktop.find_window();
  const World back = state();
  EXPECT_TRUE(eventually([&] { return state().tick > back.tick + 5; }));
  EXPECT_EQ(state().camera.position, back.camera.position);
}

TEST_F(Menus, WinningShowsTheEndingAndPlayGoesOn) {
  play(scratch.write("level.yaml", read_file(still) + R"(
lesson: {switches: [{key: x, label: Win, options: [{label: now, set: {game.won: true}}]}]})"));
  state();
  const Image playing = desktop.screenshot();
  const auto is_covered = [&] {
    return difference(playing, desktop.screenshot(), {0, 0.4f}, {0.2f, 0.6f}) > 0.9f;
  };
  desktop.xdotool("key x");
  ASSERT_TRUE(eventually(is_covered));
  EXPECT_TRUE(eventually([&] {
    desktop.xdotool("key Return");
    return !is_covered();
  }));
  EXPECT_TRUE(is_won(state()));
  EXPECT_TRUE(moves("s", z_axis));
}

TEST_F(Menus, ASwitchWithoutAKeyNeedsNoMouse) {
  play(scratch.write("lesson.yaml", read_file(still) + R"(
lesson: {switches: [{label: Gravity, options: [{label: weak, set: {gravity: 1}}]}]})"));
  pause();
  choose("Down Down Down Return Return");
  EXPECT_TRUE(eventually([&] { return state().gravity == 1; }));
}

}  // namespace
}  // namespace lightwalk
