// Plays the real window with a real keyboard and mouse.
#include <algorithm>

#include "engine/assets/images.hpp"
#include "engine/scene/light.hpp"
#include "tests/end_to_end/window_fixture.hpp"

namespace lightwalk {
namespace {

TEST_F(Window, WalkSwitchSaveLoadHelpAndClose) {
  play("valley");
  const World start = state();
  EXPECT_TRUE(exists(scratch / "saves/valley.quick.yaml"));

  desktop.xdotool("keydown s");
  EXPECT_TRUE(
      eventually([&] { return distance(state().camera.position, start.camera.position) > 2; }));
  desktop.xdotool("keyup s key 1");
  EXPECT_TRUE(eventually([&] { return length(state().camera.velocity) < 1e-3f; }));
  const World saved = state();
  EXPECT_LT(dot(saved.camera.position - start.camera.position, forward_of(start.camera.rotation)),
            -1);
  EXPECT_FALSE(part<Light>(saved, "sun").enabled);

  desktop.xdotool("key 1 key f key f key s key s");
  EXPECT_TRUE(mentions(report_of("F9"), {"Loaded"}));
  const World loaded = state();
  EXPECT_TRUE(near(loaded.camera.position, saved.camera.position, 0.01f));
  EXPECT_EQ(loaded.camera.mode, CameraMode::walk);
  EXPECT_FALSE(part<Light>(loaded, "sun").enabled);

  desktop.xdotool("key h");
  EXPECT_TRUE(eventually([&] {
    return bool(mentions(game->out(), {"Lightwalk", "f5", "1 off"}));
  }));

  desktop.xdotool("key p");
  expect_replay("valley", "valley");
}

TEST_F(Window, ShowsWhatRenderDrawsUnderItsHud) {
  run({"render", still, "--size", "640x360", "-o", scratch / "still.png"});
  const Image rendered = load_image(scratch / "still.png");
  play(still);
  const auto becomes = [&](const Image& before, vec2 low, vec2 high, float least, float most) {
    return eventually([&] {
      const float share = difference(before, desktop.screenshot(), low, high);
      return share >= least && share <= most;
    });
  };
  ASSERT_TRUE(becomes(rendered, vec2(0.25f), vec2(0.75f), 0, 0));
  ASSERT_TRUE(becomes(rendered, vec2(0), vec2(0.15f), 0.2f, 1)) << "the list of lights";
  const Image lamp_on = desktop.screenshot();
  desktop.xdotool("key 1");
  EXPECT_TRUE(becomes(lamp_on, vec2(0), vec2(0.15f), 0.01f, 0.5f)) << "the lamp's mark";
  desktop.xdotool("key h");
  EXPECT_TRUE(becomes(rendered, vec2(0.25f), vec2(0.75f), 0.9f, 1)) << "the help";
  desktop.xdotool("key Escape");
  EXPECT_TRUE(becomes(rendered, vec2(0.25f), vec2(0.75f), 0, 0));
  EXPECT_TRUE(mentions(report_of("F12"), {"still-001.png"}));
  EXPECT_EQ(load_image(scratch / "saves/still-001.png").rgba, rendered.rgba);
}

TEST_F(Window, AClickCapturesTheMouseAndEscapeReleasesIt) {
  play(still);
  const auto ahead = [&] { return forward_of(state().camera.rotation); };
  desktop.xdotool("mousemove --window " + desktop.window() + " 300 180 mousemove_relative 20 0");
  EXPECT_TRUE(near(ahead(), -z_axis));
  desktop.xdotool("click 1");
  for (int i = 0; i < 9; ++i) {
    ahead();
    desktop.xdotool("mousemove_relative 100 0");
  }
  EXPECT_TRUE(near(ahead(), x_axis, 1e-3f));
  desktop.xdotool("key Escape");
  ahead();
  desktop.xdotool("mousemove_relative 100 0");
  EXPECT_TRUE(near(ahead(), x_axis, 1e-3f));
}

TEST_F(Window, ShiftMakesACapitalAndCapsLockDoesNot) {
  play(still);
  desktop.xdotool("key shift+m key Caps_Lock key n key Caps_Lock");
  const LightingSwitches terms = state().lighting;
  EXPECT_FALSE(terms.ambient);
  EXPECT_TRUE(terms.diffuse);
}

TEST_F(Window, AFailedLoadSaysWhyAndChangesNothing) {
  play(still);
  EXPECT_TRUE(mentions(report_of("F9"), {"Not loaded", "no quick save"}));
  state();
  const std::string whole = read_file(scratch / "saves/still.quick.yaml");
  scratch.write("saves/still.quick.yaml", whole.substr(0, whole.size() / 2));
  desktop.xdotool("key 1");
  EXPECT_TRUE(mentions(report_of("F9"), {"Not loaded", "cut short"}));
  EXPECT_FALSE(part<Light>(state(), "lamp").enabled);
}

TEST_F(Window, AFailedSaveSaysWhyAndKeepsThePreviousOne) {
  play(still);
  state();
  close();
  const std::string previous = read_file(scratch / "saves/still.quick.yaml");
  // Files may be no longer than half a save, as on a disk that fills up.
  start({"prlimit", fmt::format("--fsize={}", previous.size() / 2), program, still, "--saves",
         scratch / "saves"},
        {"MESA_SHADER_CACHE_DISABLE=true"});
  EXPECT_TRUE(mentions(report_of("F5"), {"Not saved", "still.quick.yaml"}));
  EXPECT_EQ(read_file(scratch / "saves/still.quick.yaml"), previous);
  desktop.close_window();  // It asks, and closing again is an answer.
  EXPECT_TRUE(eventually([&] { return bool(mentions(game->err(), {"No autosave"})); }));
  EXPECT_EQ(close().status, 0);
}

TEST_F(Window, AnInstalledProgramSavesToTheUsersDataFolder) {
  start({install(), "valley"}, {"XDG_DATA_HOME=" + (scratch / "home").string(),
                                "XDG_CONFIG_HOME=" + (scratch / "config").string()});
  state();
  EXPECT_TRUE(eventually([&] { return exists(scratch / "config/lightwalk/settings.yaml"); }));
  EXPECT_TRUE(exists(scratch / "home/lightwalk/valley.quick.yaml"));
}

void expect_refusal(const Desktop& desktop, Words variables) {
  variables.push_back(desktop.display());
  const Exit exit = run({}, variables);
  EXPECT_EQ(exit.status, 2);
  EXPECT_EQ(std::ranges::count(exit.err, '\n'), 1) << exit.err;
  EXPECT_TRUE(mentions(exit.err, {"OpenGL 3.3"}));
}

TEST(NoWindow, OnADisplayWithOldOpenGlOrNone) {
  expect_refusal(Desktop(), {"MESA_GL_VERSION_OVERRIDE=2.1", "LIBGL_ALWAYS_SOFTWARE=1"});
  expect_refusal(Desktop({"-extension", "GLX"}), {});
}

}  // namespace
}  // namespace lightwalk
