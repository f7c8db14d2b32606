// Rewinds, reloads and films through the real program.
#include "engine/assets/images.hpp"
#include "engine/scene/light.hpp"
#include "tests/end_to_end/window_fixture.hpp"

namespace lightwalk {
namespace {

class Changes : public Window {
 protected:
  /// Replaces the open world's file, and waits for the program to say `words` of it.
  bool rewritten(const std::string& text, std::string_view words) {
    const size_t seen = game->err().size();
    write_file(still, text);
    return eventually([&] { return bool(mentions(game->err().substr(seen), {words})); });
  }

  bool lamp_is(bool on) {
    return eventually([&] { return part<Light>(state(), "lamp").enabled == on; });
  }

  bool shows_background(uint8_t red) {
    return eventually([&] { return desktop.screenshot().pixel(600, 100)[0] == red; });
  }

  const std::string original = read_file(still);
};

TEST_F(Changes, RewindingCanBeUndoneAndReplays) {
  play(still);
  desktop.xdotool("key 1");
  ASSERT_TRUE(lamp_is(false));
  const auto rewind_to_start = [&] {
    desktop.xdotool("keydown Home");
    EXPECT_TRUE(eventually([&] { return state().tick == 0; }));
    desktop.xdotool("keyup Home");
  };
  rewind_to_start();
  EXPECT_TRUE(lamp_is(true));
  desktop.xdotool("keydown ctrl key z");
  EXPECT_TRUE(lamp_is(false));
  desktop.xdotool("keyup ctrl keydown s");
  ASSERT_TRUE(eventually([&] { return state().camera.position.z > 6; }));
  desktop.xdotool("keyup s key Home key Home key p");
  expect_replay(still, "still");
}

TEST_F(Changes, AnEditShowsAtOnceAndABrokenOneLeavesTheWorldRunning) {
  play(still);
  desktop.xdotool("keydown s");
  ASSERT_TRUE(eventually([&] { return state().camera.position.z > 5; }));
  desktop.xdotool("keyup s");
  state();
  const vec3 eye = state().camera.position;
  std::string red = original;
  red.replace(red.find("0.2, 0.4"), 3, "1");
  ASSERT_TRUE(rewritten(red, "Reloaded still.yaml"));
  EXPECT_TRUE(shows_background(255));
  EXPECT_EQ(state().camera.position, eye);

  ASSERT_TRUE(rewritten(red + "\ngravty: 1", "still.yaml:8:1"));
  const int64_t tick = state().tick;
  EXPECT_TRUE(eventually([&] { return state().tick > tick; }));
  EXPECT_TRUE(shows_background(255));
  desktop.xdotool("keydown ctrl key z");
  EXPECT_TRUE(shows_background(51));
  desktop.xdotool("keyup ctrl");
}

TEST_F(Changes, AGameInProgressReloadsOnlyFromThePauseMenu) {
  const std::string level =
      original + "\ngame: {rules: [{given: {nodes.lamp.light.enabled: false}}]}";
  play(scratch.write("still.yaml", level));
  desktop.xdotool("key 1");
  ASSERT_TRUE(lamp_is(false));
  ASSERT_TRUE(rewritten(level + "\ngravity: 1", "has changed"));
  EXPECT_EQ(state().gravity, 9.81f);
  pause();
  choose("Down Down Down Return");
  ASSERT_TRUE(eventually([&] { return bool(mentions(game->err(), {"Reloaded"})); }));
  EXPECT_EQ(state().gravity, 1);
  desktop.xdotool("key F8");
  EXPECT_TRUE(lamp_is(false));
}

TEST_F(Changes, HelpInANarrowWindowHasPagesAndKeepsInside) {
  play(still);
  desktop.xdotool("windowsize --sync " + desktop.window() + " 240 500");
  const auto settled = [&] {
    for (int frame = 0; frame < 6; ++frame) state();
    return desktop.screenshot();
  };
  const auto turned = [&] {
    desktop.xdotool("key h");
    return settled();
  };
  const Image playing = settled();
  int pages = 0;
  for (Image page = turned(); difference(playing, page, {0.1f, 0.2f}, {0.9f, 0.4f}) > 0.5f;
       page = turned()) {
    ASSERT_LT(++pages, 12);
    EXPECT_EQ(difference(playing, page, {0.995f, 0.2f}, {1, 0.4f}), 0);
  }
  EXPECT_GT(pages, 1);
}

TEST(Frames, AreThePicturesOfTheirTimesAndRunBackwardsInARewind) {
  const Scratch scratch;
  const Path world = scratch.write("spin.yaml", R"(format: 1
camera: {position: [0, 0, 5]}
nodes: [{light: {type: directional}}, {cube: {size: 2}, spin: {axis: [0, 0, 1], period: 2}}])");
  const Path input = scratch.write("run.yaml", "[{tick: 12, down: home}, {tick: 23}]");
  const auto film = [&](const std::string& rate) {
    return run({"render", world, "--input", input, "--size", "64x64", "--fps", rate, "-o",
                scratch / "film"});
  };
  const auto frame = [&](int n) {
    return load_image(scratch / fmt::format("film/{:06}.png", n)).rgba;
  };
  EXPECT_EQ(film("10").out, "frames: 5\n");
  run({"render", world, "--ticks", "6", "--size", "64x64", "-o", scratch / "6.png"});
  EXPECT_EQ(frame(1), load_image(scratch / "6.png").rgba);
  EXPECT_NE(frame(2), frame(1));
  EXPECT_EQ(frame(3), frame(1));
  EXPECT_EQ(frame(4), frame(0));

  EXPECT_EQ(film("120").out, "frames: 49\n");
  EXPECT_NE(frame(13), frame(12));
  EXPECT_NE(frame(13), frame(14));
  EXPECT_TRUE(mentions(film("10").err, {"longer run"}));
}

}  // namespace
}  // namespace lightwalk
