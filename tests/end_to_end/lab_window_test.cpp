// Works the inspector, the menus and the split view with a real mouse. In a window of 640 by 360
// the text is 9 pixels high, and the inspector starts at x = 433.
#include "engine/scene/light.hpp"
#include "engine/scene/split.hpp"
#include "tests/end_to_end/window_fixture.hpp"

namespace lightwalk {
namespace {

TEST_F(Window, TheInspectorSelectsAndEditsAndARecordingReplaysThat) {
  play(still);
  desktop.xdotool("key Tab");
  click_at(216, 180);
  ASSERT_TRUE(eventually([&] { return !state().selection.empty(); }));
  const World picked = state();
  EXPECT_TRUE(picked.nodes.find<Sphere>(picked.selection[0]));

  click_at(443, 41);  // Pause
  EXPECT_TRUE(eventually([&] { return player_of(state()).paused; }));
  click_at(515, 54);   // The World tab
  click_at(570, 106);  // The camera's fov
  // These digits would switch lights if they reached the game.
  desktop.xdotool("key 2 key 1 key Return");
  EXPECT_TRUE(eventually([&] { return state().camera.fov == 21; }));
  EXPECT_TRUE(part<Light>(state(), "lamp").enabled);
  expect_replay(still, "still");
}

TEST_F(Window, TheDividerCanBeDragged) {
  start({program, still, "--saves", scratch.folder(), "--left", "view.wireframe=true"});
  point_at(320, 100);
  desktop.xdotool("mousedown 1");
  state();
  point_at(160, 100);
  EXPECT_TRUE(eventually([&] { return state().nodes.find<Split>(Tree::root)->divider == 0.25f; }));
}

TEST_F(Window, DraggingOrbitsAModel) {
  play(scratch.write("model.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
  const Camera before = state().camera;
  point_at(320, 180);
  desktop.xdotool("mousedown 1");
  state();
  desktop.xdotool("mousemove_relative 300 0");
  const vec3 quarter_round = turn_about(y_axis, -90) * before.position;
  EXPECT_TRUE(eventually([&] { return distance(state().camera.position, quarter_round) < 1e-3f; }));
}

TEST_F(Window, ARightClickListsTheSwitches) {
  play(scratch.write("lesson.yaml", read_file(still) + R"(
lesson: {switches: [{label: Gravity, options: [{label: weak, set: {gravity: 1}}]}]})"));
  click_at(100, 200, 3);
  click_at(120, 219);
  EXPECT_TRUE(eventually([&] { return state().gravity == 1; }));
}

TEST_F(Window, TheMenuOpensAnotherWorldAndEachKeepsItsOwnSave) {
  play(still);
  pause();
  click_at(80, 188);  // Lessons
  point_at(80, 85);
  desktop.xdotool("click 1");
  ASSERT_TRUE(eventually([&] { return game->err().find("Opened") != std::string::npos; }));
  const World lesson = state();
  EXPECT_NE(lesson.name, "still");
  EXPECT_TRUE(exists(scratch / "saves" / (lesson.name + ".quick.yaml")));
  desktop.xdotool("key F8");
  EXPECT_TRUE(eventually([&] { return state().name == "still"; }));
  EXPECT_TRUE(mentions(report_of("F5"), {"still.quick.yaml"}));
}

TEST_F(Window, ASavedShaderReloadsAndABrokenOneKeepsTheLastRunning) {
  start({install(), still, "--saves", scratch.folder()});
  const auto sphere_is = [&](vec3 color) {
    const Image shown = desktop.screenshot();
    const uint8_t* pixel = shown.pixel(320, 170);
    return vec3(pixel[0], pixel[1], pixel[2]) / 255.0f == color;
  };
  const Path shader = "usr/share/lightwalk/shaders/surface.frag";
  scratch.write(shader, "out vec4 pixel;\nvoid main() { pixel = vec4(0, 1, 0, 1); }\n");
  EXPECT_TRUE(eventually([&] { return sphere_is(y_axis); }));
  scratch.write(shader, "out vec4 pixel;\nvoid main() {\n  pixel = oops;\n}\n");
  EXPECT_TRUE(eventually([&] { return bool(mentions(game->err(), {"surface.frag:3", "oops"})); }));
  EXPECT_TRUE(sphere_is(y_axis));
}

}  // namespace
}  // namespace lightwalk
