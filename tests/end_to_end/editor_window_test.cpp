// Edits with a real mouse. In a window of 640 by 360 the picture beside the inspector is 433 pixels
// wide, and shows what the whole window did from side to side.
#include "engine/scene/light.hpp"
#include "engine/scene/terrain.hpp"
#include "tests/end_to_end/window_fixture.hpp"

namespace lightwalk {
namespace {

class EditorWindow : public Window {
 protected:
  void drag(ivec2 from, ivec2 to) {
    point_at(from.x, from.y);
    desktop.xdotool("mousedown 1");
    state();
    point_at((from.x + to.x) / 2, (from.y + to.y) / 2);
    point_at(to.x, to.y);
    state();
    desktop.xdotool("mouseup 1");
    state();
  }

  World saved(const Path& name) const { return load_world(scratch / name, test_format()); }
};

TEST_F(EditorWindow, AHandleMovesANodeWhichIsUndoneSavedToANewFileAndReplayed) {
  const std::string by_hand = read_file(still);
  play(still);
  desktop.xdotool("key p key F10");
  click_at(200, 195);
  drag({246, 180}, {296, 180});
  const float metres_in_a_pixel = 5 * 2 * float(tan_degrees(30)) / 360 * 640 / 433;
  const vec3 moved(50 * metres_in_a_pixel, 0, 0);
  const auto sphere_is_at = [&](vec3 place) {
    return eventually([&] { return bool(near(place_of(state(), "#2"), place, 0.01f)); });
  };
  EXPECT_TRUE(sphere_is_at(moved));
  desktop.xdotool("key ctrl+z");
  EXPECT_TRUE(sphere_is_at(vec3(0)));
  desktop.xdotool("key ctrl+y");
  EXPECT_TRUE(sphere_is_at(moved));

  EXPECT_TRUE(mentions(report_of("ctrl+s"), {"still-edited.yaml"}));
  EXPECT_TRUE(near(place_of(saved("still-edited.yaml"), "#2"), moved, 0.01f));
  EXPECT_EQ(read_file(still), by_hand);
  desktop.xdotool("key ctrl+d");
  EXPECT_TRUE(eventually([&] { return state().nodes.size() == 4; }));
  EXPECT_TRUE(mentions(report_of("F10"), {"still unsaved edits"}));
  expect_replay(still, "still");
}

TEST_F(EditorWindow, AClickOnOneOfSeveralSelectedRowsSelectsItAlone) {
  play(still);
  desktop.xdotool("key F10");
  click_at(520, 22);
  desktop.xdotool("keydown shift");
  click_at(520, 44);
  desktop.xdotool("keyup shift");
  click_at(520, 22);
  desktop.xdotool("key Delete");
  EXPECT_TRUE(eventually([&] { return state().nodes.size() < 3; }));
  EXPECT_EQ(state().nodes.size(), 2);
}

TEST_F(EditorWindow, ANameThatIsBeingTypedIsKeptHoweverItsFieldIsLeft) {
  play(still);
  desktop.xdotool("key F10");
  const auto type_name = [&](const std::string& keys) {
    click_at(520, 22);
    click_at(600, 60);
    desktop.xdotool("key " + keys);
    state();
  };
  const auto has_node = [&](const char* name) {
    return eventually([&] { return bool(find_path(state().nodes, name)); });
  };
  type_name("a");
  click_at(520, 44);
  EXPECT_TRUE(has_node("lampa"));
  type_name("b");
  EXPECT_TRUE(mentions(report_of("F10"), {"still unsaved edits"}));
  EXPECT_TRUE(has_node("lampab"));
  desktop.xdotool("key F10");
  type_name("c");
  EXPECT_EQ(close().status, 0);
  EXPECT_TRUE(find_path(saved("saves/still unsaved edits.save.yaml").nodes, "lampabc"));
}

TEST_F(EditorWindow, OnlyEnterConfirmsTheNameToSaveAs) {
  play(still);
  desktop.xdotool("key F10");
  click_at(373, 335);
  desktop.xdotool("key a");
  state();
  EXPECT_TRUE(mentions(report_of("Return"), {"/a.yaml"}));
  click_at(373, 335);
  desktop.xdotool("key b");
  state();
  EXPECT_EQ(close().status, 0);
  EXPECT_FALSE(exists(scratch / "b.yaml"));
}

TEST_F(EditorWindow, TakingBackALoadDoesNotBringBackTheEditorsPause) {
  const auto is_lit = [](const World& world) { return part<Light>(world, "lamp").enabled; };
  play(still);
  desktop.xdotool("key F10");
  for (int frame = 0; frame < 3; ++frame) state();
  EXPECT_TRUE(mentions(report_of("F9"), {"Loaded"}));
  desktop.xdotool("key 1");
  ASSERT_TRUE(eventually([&] { return !is_lit(state()); }));
  desktop.xdotool("key F8");
  EXPECT_TRUE(eventually([&] {
    const World world = state();
    return is_lit(world) && !player_of(world).paused;
  }));
}

TEST_F(EditorWindow, LoadingWaitsWhileEditsCannotBeKept) {
  play(still);
  desktop.xdotool("key F10");
  click_at(520, 22);
  state();
  desktop.xdotool("key Delete");
  ASSERT_TRUE(eventually([&] { return state().nodes.size() == 2; }));
  remove_all(scratch / "saves");
  scratch.write("saves", "a file in the folder's place");
  desktop.xdotool("key F9");
  ASSERT_TRUE(eventually([&] { return bool(mentions(game->err(), {"would lose the edits"})); }));
  remove(scratch / "saves");
  EXPECT_EQ(state().nodes.size(), 2);
}

TEST_F(EditorWindow, BrushStrokesOutliveAReloadAndClosing) {
  const std::string meadow = R"(format: 1
camera: {position: [32, 30, 60], look_at: [32, 0, 32]}
nodes:
  - {name: land, terrain: {generate: {size: 65, height: 0}}}
  - {light: {type: directional, from: [1, 2, 1]}})";
  const auto middle_of = [](const World& world) { return *ground_height(world.nodes, 32, 32); };
  play(scratch.write("meadow.yaml", meadow));
  desktop.xdotool("key F10");
  state();
  desktop.xdotool("key 4");
  drag({214, 180}, {218, 180});
  scratch.write("meadow.yaml", meadow + "\ngravity: 3");
  ASSERT_TRUE(eventually([&] { return bool(mentions(game->err(), {"Reloaded"})); }));
  EXPECT_EQ(middle_of(state()), 0);
  desktop.xdotool("key 5");
  drag({214, 180}, {218, 180});
  EXPECT_EQ(close().status, 0);
  EXPECT_GT(middle_of(saved("saves/meadow unsaved edits.save.yaml")), 0);
  const World at_closing = saved("saves/meadow unsaved edits 2.save.yaml");
  EXPECT_LT(middle_of(at_closing), 0);
  EXPECT_EQ(at_closing.gravity, 3);
  EXPECT_FALSE(player_of(at_closing).paused);
}

}  // namespace
}  // namespace lightwalk
