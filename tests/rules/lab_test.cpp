// Tests of switches, steps, edits, and the keys for modes and time.
#include "engine/scene/light.hpp"
#include "engine/scene/modes.hpp"
#include "engine/scene/split.hpp"
#include "engine/serial/edit.hpp"
#include "engine/serial/save.hpp"
#include "game/rules/lesson.hpp"
#include "game/rules/open_world.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

const std::string lesson = R"(
camera: {position: [0, 0, 9]}
bookmarks: [{name: side, position: [9, 0, 0], look_at: [0, 0, 0]}, {name: top, position: [0, 9, 0]}]
materials: {red: {}}
nodes: [{name: ball, sphere: {}, material: red}, {name: lamp, light: {}}]
lesson:
  switches:
    - key: z
      label: Lamp
      options:
        - {label: white, set: {nodes.lamp.light.color: [1, 1, 1], nodes.lamp.light.range: none}}
        - {label: near red, set: {nodes.lamp.light: {color: "#ff0000", range: 3}}}
        - {label: blue, set: {nodes.lamp.light.color: [0, 0, 1]}}
    - {key: P, label: Dark, options: [{label: now, set: {ambient: [0, 0, 0]}}]}
  baseline: {split: false, materials.red.shininess: 0}
  steps:
    - {text: One, bookmark: side, set: {split: {right: {view.shading: flat}}}}
    - {text: Two, set: {materials.red.shininess: 9}}
)";

World lesson_world(const std::string& text = lesson) {
  return world_from(text, {}, test_format());
}

std::string lamp_option(const World& world) {
  const SwitchOption* option = current_option(world, lesson_of(world)->switches[0], test_format());
  return option ? option->label : "none";
}

TEST(Switches, GoRoundTheirOptions) {
  const World world = lesson_world();
  EXPECT_EQ(lamp_option(world), "white");
  EXPECT_EQ(part<Light>(after_keys(world, "z"), "lamp").range, 3);
  EXPECT_EQ(lamp_option(after_keys(world, "z z")), "blue");
  EXPECT_FALSE(part<Light>(after_keys(world, "z z z"), "lamp").range);
  EXPECT_EQ(lamp_option(after(world, {{.down = "z"}}, 100)), "near red");
  EXPECT_EQ(after_keys(world, "P").ambient, vec3(0));
  EXPECT_FALSE(player_of(after_keys(world, "P")).paused);
}

TEST(Switches, FollowTheWorldHoweverItWasChanged) {
  const World green = after(lesson_world(), {{.set = {{"nodes.lamp.light.color", "[0, 1, 0]"}}}});
  EXPECT_EQ(lamp_option(green), "none");
  EXPECT_EQ(lamp_option(after_keys(green, "z")), "white");
}

TEST(Switches, AnAbsentPartCountsAsItsDefaultsAndThenFollowsAnyChoice) {
  const World world = after_keys(lesson_world(R"(nodes: []
lesson:
  switches:
    - {key: z, label: a, then: {gravity: 2}, options: [{label: b, set: {view.wireframe: false}}, {label: c, set: {view.wireframe: true}}]})"),
                                 "z");
  EXPECT_TRUE(inherited<Modes>(world.nodes).wireframe);
  EXPECT_EQ(world.gravity, 2);
}

TEST(Switches, CanBeSetByKeyOrLabel) {
  const Scratch scratch;
  const Path file = scratch.write("lesson.yaml", "format: 1" + lesson);
  Warnings warnings;
  const auto with = [&](const std::string& setting) {
    return open_world({.name = file, .settings = {setting}}, test_format(), warnings);
  };
  EXPECT_EQ(lamp_option(with("switch.z=near red")), "near red");
  EXPECT_EQ(lamp_option(with("switch.Lamp=blue")), "blue");
  EXPECT_TRUE(mentions(error_from([&] { with("switch.z=bleu"); }), {"'blue'"}));
}

TEST(Switches, SlipsShowOnLoadingWithTheirLine) {
  const auto refusal = [](const std::string& options) {
    return error_from([&] { lesson_world("nodes: []\nlesson:\n  switches:\n  - " + options); });
  };
  EXPECT_TRUE(mentions(refusal("{label: a, options: [{label: b, set: {camera.fow: 3}}]}"),
                       {"test.yaml:5:", "'fov'"}));
  EXPECT_TRUE(mentions(refusal("{label: a, options: [{label: b, set: {split.left.gravity: x}}]}"),
                       {"test.yaml:5:", "a number"}));
  EXPECT_TRUE(mentions(refusal("{key: F5, label: a, options: [{label: b}]}"),
                       {"test.yaml:5:", "needs the key"}));
}

TEST(Switches, FilesAreFoundFromASaveAfterTheFolderMoves) {
  const Scratch scratch;
  scratch.write("a/small.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  scratch.write("a/large.obj", "v 0 0 0\nv 7 0 0\nv 0 1 0\nf 1 2 3\n");
  const Path file = scratch.write("a/w.yaml", R"(format: 1
nodes: [{name: m, model: {file: small.obj}}]
lesson: {switches: [{key: z, label: a, options: [{label: b, set: {nodes.m.model.file: large.obj}}]}]})");
  save_world(load_world(file, test_format()), scratch / "a/saves/s.yaml", test_format());
  rename(scratch / "a", scratch / "b");
  const World world = load_world(scratch / "b/saves/s.yaml", test_format());
  EXPECT_EQ(part<Model>(after_keys(world, "z"), "m").data->bounds.max.x, 7);

  // With the file gone, the key says so and changes nothing.
  remove(scratch / "b/large.obj");
  Playthrough game(world, test_format());
  EXPECT_TRUE(mentions(game.run(script_of_taps("z"), 1).failures.at(0), {"large.obj"}));
  EXPECT_EQ(part<Model>(game.world(), "m").data->bounds.max.x, 1);
}

TEST(Steps, StartFromTheBaselineInBothDirections) {
  const auto summary = [](std::string_view keys) {
    const World world = after_keys(lesson_world(), keys);
    return fmt::format("{} {} {}", lesson_of(world)->step,
                       world.nodes.find<Split>(Tree::root) ? "split" : "whole",
                       world.materials[0].shininess);
  };
  EXPECT_EQ(summary("enter"), "1 split 0");
  EXPECT_EQ(summary("enter enter"), "2 whole 9");
  EXPECT_EQ(summary("enter enter backspace"), "1 split 0");
  EXPECT_EQ(summary("enter enter enter"), "0 whole 0");
  EXPECT_EQ(after_keys(lesson_world(), "enter").camera.position, vec3(9, 0, 0));
}

TEST(Bookmarks, YVisitsEachInTurn) {
  EXPECT_EQ(after_keys(lesson_world(), "y y").camera.position, vec3(0, 9, 0));
  EXPECT_EQ(after_keys(lesson_world(), "y y y").camera.position, vec3(9, 0, 0));
}

TEST(Edits, KeepTheGroundUnlessItsSourceChanges) {
  const World world = lesson_world("nodes: [{name: t, terrain: {heights: [[0, 1], [2, 3]]}}]");
  const auto surface = [&](const Setting& setting) {
    return part<Terrain>(edited(world, {setting}, test_format()), "t").surface;
  };
  EXPECT_EQ(surface({"nodes.t.terrain.texture_size", "3"}), part<Terrain>(world, "t").surface);
  EXPECT_EQ(surface({"nodes.t.terrain.heights.1.1", "8"})->bounds().max.y, 8);
}

TEST(Edits, ABareModelScalesAboutItsMiddleAndAWalkerDoesNotFallAwayFromIt) {
  const Scratch scratch;
  Warnings warnings;
  const World world =
      open_world({.name = scratch.write("off.obj", "v 100 0 0\nv 101 0 0\nv 100 1 0\nf 1 2 3\n")},
                 test_format(), warnings);
  const Bounds wider = scene_bounds(after_keys(world, "i").nodes);
  EXPECT_TRUE(near(wider.min, {-1.5f, -1, 0}) && near(wider.max, {1.5f, 1, 0}));
  EXPECT_NEAR(after(world, script_of_taps("f f"), 300).camera.position.y, -1 + 1.7f, 1e-4);
}

TEST(ModeKeys, EachGoesRoundItsSettings) {
  const auto modes = [](std::string_view keys) {
    return inherited<Modes>(after_keys(lesson_world(), keys).nodes);
  };
  EXPECT_EQ(modes("f2"), Modes{.wireframe = true});
  EXPECT_EQ(modes("f2 f2"), (Modes{.wireframe = true, .remove_hidden_lines = true}));
  EXPECT_EQ(modes("f3"), Modes{.depth = DepthMethod::painter});
  EXPECT_EQ(modes("f3 f3"), Modes{.depth = DepthMethod::none});
  EXPECT_EQ(modes("f3 f3 f3"), Modes{.depth_picture = true});
  EXPECT_EQ(modes("f4"), Modes{.culling = Culling::on});
  EXPECT_EQ(modes("f2 f2 f2 f3 f3 f3 f3 f4 f4 f4"), Modes{});

  const Guides guides = inherited<Guides>(after_keys(lesson_world(), "f6 f6").nodes);
  EXPECT_TRUE(guides.bounding_boxes && !guides.bounding_spheres && !guides.bounding_trees);
  const auto mistakes = [](std::string_view keys) {
    return inherited<Mistakes>(after_keys(lesson_world(), keys).nodes);
  };
  EXPECT_EQ(mistakes("f7 f7 f7"), Mistakes{.unlit_highlight = true});
  EXPECT_EQ(mistakes("f7 f7 f7 f7 f7 f7 f7"), Mistakes{});
}

TEST(Time, StepsAndSlowsDown) {
  EXPECT_EQ(after(lesson_world(), script_of_taps("o w o o"), 50).tick, 3);
  EXPECT_EQ(after(lesson_world(), script_of_taps("O"), 40).tick, 10);
  EXPECT_EQ(after(lesson_world(), script_of_taps("O O"), 33).tick, 2);
  EXPECT_EQ(after(lesson_world(), script_of_taps("O O O"), 12).tick, 10);
}

TEST(Pivot, TheMouseOrbitsAndTheWheelZooms) {
  const World world = world_from(lesson, {"camera.pivot=[0,0,1]"}, test_format());
  const Camera turned = after(world, {{.mouse = vec2(300, 0)}}).camera;
  EXPECT_TRUE(near(turned.position, {-8, 0, 1}));
  EXPECT_TRUE(near(forward_of(turned.rotation), x_axis));
  EXPECT_TRUE(near(after(world, {{.wheel = 1}}).camera.position, {0, 0, 1 + 8 / 1.25f}));
}

TEST(Keys, ThoseForTheProgramBecomeRequests) {
  Playthrough game(lesson_world(), test_format());
  const std::vector<std::pair<std::string, Request>> keys{{"h", Request::help},
                                                          {"f1", Request::help},
                                                          {"tab", Request::inspector},
                                                          {"escape", Request::menu},
                                                          {"f12", Request::screenshot},
                                                          {"mouse_left", Request::click},
                                                          {"f5", Request::save},
                                                          {"f9", Request::load},
                                                          {"mouse_right", Request::switch_menu}};
  for (const auto& [key, request] : keys) {
    EXPECT_EQ(game.tick(script_of_taps(key)).requests, std::vector{request}) << key;
  }
}

}  // namespace
}  // namespace lightwalk
