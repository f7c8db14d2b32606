// Adding, deleting, duplicating, renaming and reparenting, and all that must follow them.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "engine/assets/images.hpp"
#include "engine/editor/posing.hpp"
#include "engine/scene/body.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/lighting.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/split.hpp"
#include "game/rules/game.hpp"
#include "game/rules/lesson.hpp"
#include "tests/editor/editing.hpp"

namespace lightwalk {
namespace {

/// Names its nodes in every way that a world can.
const std::string referring = R"(
selection: [rig/ball, lamp]
materials: {red: {diffuse: [1, 0, 0]}, blue: {diffuse: [0, 0, 1]}}
split: {left: {nodes.rig/ball.sphere.detail: 1}}
lesson:
  switches:
    - key: z
      label: Look
      options:
        - label: one
          set:
            nodes.rig.children.ball.material: blue
            materials.red.shininess: 9
            nodes.lamp.light: {aim: rig/ball, intensity: 2}
            selection: [rig/ball, "#3"]
            split.right.nodes.rig/ball.scale: 2
            "nodes.#3.position": [7, 7, 7]
game: {goals: [{text: Go, target: rig/ball}]}
nodes:
  - {cube: {}, position: [9, 0, 0]}
  - name: rig
    position: [1, 2, 3]
    rotation: [10, 40, 70]
    scale: 2
    children:
      - {name: ball, position: [1, 0, 0], material: red, sphere: {}}
      - {name: spot, position: [0, 3, 0], light: {type: spot, aim: rig/ball, affects: rig}}
  - {name: lamp, position: [0, 5, 0], light: {type: spot, aim: rig/ball}}
  - {plane: {}})";

/// Expects everything in `referring` that named the ball to act on the node at a path.
void expect_ball_at(const World& edited, const std::string& path) {
  const World world = after_keys(saved_and_loaded(edited), "z");
  const NodeId ball = find_path(world.nodes, path);
  ASSERT_TRUE(world.nodes.find<Sphere>(ball));
  EXPECT_EQ(named_material(world, ball)->diffuse, z_axis);
  EXPECT_EQ(part<Light>(world, "lamp").aim, ball);
  EXPECT_EQ(part<Light>(world, "lamp").intensity, 2);
  EXPECT_EQ(world.nodes.find<Game>(Tree::root)->goals[0].target, ball);
  const NodeId plane = nodes_with<Plane>(world.nodes).at(0);
  EXPECT_EQ(world.selection, (std::vector{ball, plane}));
  EXPECT_EQ(world.nodes.transform(plane).position, vec3(7));
  const Split& split = *world.nodes.find<Split>(Tree::root);
  EXPECT_EQ(split.left.at(0).path, "nodes." + path + ".sphere.detail");
  EXPECT_EQ(split.right.at(0).path, "nodes." + path + ".scale");
}

TEST(Renaming, IsFollowedByLightsSwitchesRulesAndSplits) {
  const World world = paused_world(referring);
  expect_ball_at(after_edit(world, {{Verb::rename, "rig/ball", "a: \"b\".c"}}), "rig/a: \"b\".c");
  expect_ball_at(after_edit(world, {{Verb::rename, "rig", ""}}), "#1/ball");
}

TEST(Renaming, RefusesANameThatAPathCouldNotFind) {
  const World world = paused_world(referring);
  const auto refusal = [&](const char* name) {
    return error_from([&] { after_edit(world, {{Verb::rename, "rig/ball", name}}); });
  };
  EXPECT_TRUE(mentions(refusal("spot"), {"already named"}));
  EXPECT_TRUE(mentions(refusal("a/b"), {"'/'"}));
  EXPECT_TRUE(mentions(refusal("#1"), {"unnamed"}));
}

TEST(Renaming, AMaterialKeepsItsNodesAndSwitches) {
  const World world = after_edit(paused_world(referring), {{Verb::rename_material, "red", "v1.0"},
                                                           {Verb::rename_material, "blue", "red"}});
  EXPECT_EQ(named_material(world, find_path(world.nodes, "rig/ball"))->name, "v1.0");
  EXPECT_EQ(after_keys(saved_and_loaded(world), "z").materials[0].shininess, 9);
  expect_ball_at(world, "rig/ball");
  EXPECT_TRUE(mentions(error_from([&] {
                         after_edit(world, {{Verb::rename_material, "red", "v1.0"}});
                       }),
                       {"of its own"}));
}

TEST(Reordering, MovesANodeAmongItsSiblingsAndIsFollowed) {
  const World world = paused_world(referring);
  for (const auto& [places, index] : {std::pair{-1.0f, 2}, {-9.0f, 0}, {1.0f, 3}}) {
    const World moved =
        after_edit(world, {{.verb = Verb::reorder, .node = "#3", .amount = places}});
    EXPECT_EQ(path_of(moved.nodes, find_path(world.nodes, "#3")), fmt::format("#{}", index));
    expect_ball_at(moved, "rig/ball");
  }
  const World later = after_edit(world, {{.verb = Verb::reorder, .node = "#0", .amount = 2}});
  EXPECT_EQ(nodes_at(later, {"#0", "#1", "#2", "#3"}), nodes_at(world, {"#1", "#2", "#0", "#3"}));
}

TEST(Deleting, AMaterialLeavesItsNodesPlainAndTheOthersInPlace) {
  const World world = paused_world(referring);
  const auto without = [&](const World& it, size_t material) {
    return after_edit(it, deleting(it.materials[material]).operations);
  };
  const World no_red = without(world, 0);
  EXPECT_EQ(named_material(no_red, find_path(world.nodes, "rig/ball")), nullptr);
  expect_ball_at(no_red, "rig/ball");
  expect_ball_at(without(after_keys(world, "z"), 0), "rig/ball");
  const World no_blue = after_keys(saved_and_loaded(without(world, 1)), "z");
  EXPECT_EQ(no_blue.materials.size(), 1U);
  EXPECT_EQ(named_material(no_blue, find_path(no_blue.nodes, "rig/ball"))->shininess, 9);
  EXPECT_EQ(
      named_material(without(after_keys(world, "z"), 0), find_path(world.nodes, "rig/ball"))->name,
      "blue");
}

TEST(Reparenting, KeepsThePlaceInTheWorldAndIsFollowed) {
  const World world = paused_world(referring);
  const NodeId ball = find_path(world.nodes, "rig/ball");
  const World moved = after_edit(world, {{Verb::reparent, "rig/ball", "#0"}});
  for (const vec3 point : {vec3(0), x_axis, y_axis, z_axis}) {
    EXPECT_TRUE(near(transform_point(world_from_local(moved.nodes, ball), point),
                     transform_point(world_from_local(world.nodes, ball), point)));
  }
  expect_ball_at(moved, "#0/ball");
  EXPECT_TRUE(mentions(error_from([&] {
                         after_edit(world, {{Verb::reparent, "rig", "rig/ball"}});
                       }),
                       {"below itself"}));
}

TEST(Reparenting, KeepsASunsDirectionAnOrbitsPlaceAndAMirroredShape) {
  const World world = paused_world(R"(nodes:
  - {name: top, position: [4, 0, 0], rotation: [0, 30, 0], scale: [-2, 2, 2], children: [{name: sun}]}
  - {name: sun, light: {type: directional, from: [1, 2, 2]}}
  - {name: box, rotation: [20, 0, 0], cube: {}}
  - {name: moon, orbit: {center: [0, 1, 0], radius: 3}})");
  const std::vector nodes = nodes_at(world, {"sun", "box", "moon"});
  const World moved =
      after_edit(world, reparenting(world, nodes, find_path(world.nodes, "top")).operations);
  EXPECT_EQ(path_of(moved.nodes, nodes[0]), "top/sun 2");
  EXPECT_TRUE(near(place_light(moved.nodes, nodes[0]).source.direction, vec3(-1, -2, -2) / 3.0f));
  EXPECT_TRUE(near(transform_point(world_from_local(moved.nodes, nodes[1]), {1, 2, 3}),
                   turn_about(x_axis, 20) * vec3(1, 2, 3)));
  EXPECT_TRUE(near(place_of(moved, "top/moon"), {3, 1, 0}));
}

TEST(Deleting, TakesOutWhatNamedTheNodeAndKeepsTheRestTrue) {
  const World world = paused_world(referring);
  const World edited =
      after_edit(world, deleting(world, nodes_at(world, {"#0", "rig"})).operations);
  const World switched = after_keys(saved_and_loaded(edited), "z");
  EXPECT_EQ(switched.nodes.size(), 2);
  EXPECT_EQ(place_of(switched, "#1"), vec3(7));
  EXPECT_EQ(switched.selection, nodes_at(switched, {"#1"}));
  EXPECT_FALSE(part<Light>(switched, "lamp").aim);
  EXPECT_EQ(part<Light>(switched, "lamp").intensity, 2);
  EXPECT_TRUE(switched.nodes.find<Split>(Tree::root)->left.empty());
}

TEST(Deleting, IsRefusedWhereARuleWouldComeTrueOrNeverCould) {
  const World world = paused_world(R"(
game: {rules: [{name: end, when: [plate], after: [lit], set: {game.won: true}}]}
nodes:
  - {name: stone, cube: {}}
  - {name: plate, sensor: {near: stone}}
  - {name: puzzle, game: {rules: [{name: lit, wait: 9}]}})");
  const auto refusal = [&](const char* node) {
    return error_from([&] { after_edit(world, {{Verb::remove, node}}); });
  };
  EXPECT_TRUE(mentions(refusal("plate"), {"the rule 'end' depends on 'plate'"}));
  EXPECT_TRUE(mentions(refusal("stone"), {"the sensor 'plate' depends on 'stone'"}));
  EXPECT_TRUE(mentions(refusal("puzzle"), {"without it, no rule is named 'lit'; change"}));
}

TEST(Deleting, IsRefusedWhereARuleWouldLoseWhatItIsGiven) {
  const World world = paused_world(R"(
materials: {glass: {}}
game: {rules: [{name: lit, given: {nodes.lamp.light.enabled: true, materials.glass.shininess: 7}}]}
nodes:
  - {name: lamp, light: {enabled: false}}
  - {name: puzzle, cube: {}, game: {rules: [{given: {nodes.puzzle.cube.size: 2}}]}})");
  for (const Operation& it : Operations{{Verb::remove, "lamp"}, {Verb::remove_material, "glass"}}) {
    EXPECT_TRUE(mentions(error_from([&] { after_edit(world, {it}); }), {"the rule 'lit' depends"}));
  }
  EXPECT_FALSE(find_path(after_edit(world, {{Verb::remove, "puzzle"}}).nodes, "puzzle"));
}

TEST(Duplicating, MakesCopiesThatReferToEachOther) {
  World world = paused_world(referring);
  world = after_edit(world,
                     {{.set = {{"nodes.rig.usable",
                                "{label: Go, options: [{label: a, set: {nodes.rig/spot.light.cone: "
                                "5, nodes.lamp.light.cone: 6}}]}"}}}});
  world =
      saved_and_loaded(after_edit(world, duplicating(world, nodes_at(world, {"rig"})).operations));
  EXPECT_EQ(part<Light>(world, "rig 2/spot").aim, find_path(world.nodes, "rig 2/ball"));
  EXPECT_EQ(part<Light>(world, "rig 2/spot").affects, find_path(world.nodes, "rig 2"));
  EXPECT_EQ(part<Light>(world, "rig/spot").aim, find_path(world.nodes, "rig/ball"));
  const Settings& set = part<Usable>(world, "rig 2").options[0].set;
  EXPECT_EQ(set[0].path, "nodes.rig 2/spot.light.cone");
  EXPECT_EQ(set[1].path, "nodes.lamp.light.cone");
  // The ball is 4 wide, and the camera's right is +X.
  const vec3 offset = place_of(world, "rig 2/ball") - place_of(world, "rig/ball");
  EXPECT_GT(offset.x, 4);
  EXPECT_TRUE(near(offset, offset.x * x_axis));
  EXPECT_TRUE(find_path(after_edit(world, {{Verb::duplicate, "rig 2"}}).nodes, "rig 3/ball"));
}

TEST(Dropping, RestsTheLowestPointOnWhatIsBelowOrLiftsOutOfTheGround) {
  const World world = paused_world(R"(nodes:
  - {name: land, terrain: {heights: [[0, 10], [0, 10]], cell: 20}}
  - {name: table, position: [4, 5, 4], cube: {size: 2}}
  - {name: cup, position: [4, 30, 4], sphere: {radius: 0.5}, body: {still_ticks: 99}}
  - {name: top, position: [12, -9, 12], rotation: [0, 0, 90], scale: 3, children: [{name: box, rotation: [0, 0, 45], cube: {}}]}
  - {name: astray, position: [-50, 0, 0], sphere: {}})");
  const World dropped =
      after_edit(world, dropping(world, nodes_at(world, {"cup", "table", "top/box"})).operations);
  EXPECT_TRUE(near(place_of(dropped, "table"), {4, 2 + 1, 4}, 1e-4f));
  EXPECT_TRUE(near(place_of(dropped, "cup"), {4, 4 + 0.5f, 4}, 1e-4f));
  EXPECT_TRUE(near(place_of(dropped, "top/box"), {12, 6 + 1.5f * std::sqrt(2.0f), 12}, 1e-4f));
  EXPECT_EQ(part<Body>(dropped, "cup").still_ticks, 0);
  EXPECT_TRUE(mentions(error_from([&] {
                         after_edit(world, {{Verb::drop, "astray"}});
                       }),
                       {"no ground"}));
}

TEST(Adding, StandsEachThingWhereTheCameraLooks) {
  World world = paused_world("nodes: [{plane: {size: 100}}]");
  world.camera.position = {0, 10, 0};
  world.camera.rotation = turn_towards({0, -1, -1});
  Simulation simulation;
  const Site site = site_ahead(world, simulation);
  EXPECT_TRUE(near(site.point, {0, 0, -10}, 1e-3f));
  for (size_t i = 0; i < choice_names(Thing{}).size(); ++i)
    world = after_edit(world, adding(world, Thing(i), site).operations);
  world = saved_and_loaded(after_edit(world, adding(world, Thing::cube, site).operations));
  EXPECT_NEAR(subtree_bounds(world.nodes, find_path(world.nodes, "sphere")).min.y, 0, 1e-3);
  EXPECT_NE(part<MaterialId>(world, "cube"), part<MaterialId>(world, "cube 2"));
  EXPECT_TRUE(
      near(place_light(world.nodes, find_path(world.nodes, "spot")).source.direction, -y_axis));
  EXPECT_NEAR(*ground_height(world.nodes, 0, -10), 0, 1e-3);
  world = after_edit(world, adding(world, Thing::landscape, site).operations);
  EXPECT_NEAR(subtree_bounds(world.nodes, find_path(world.nodes, "landscape 2")).min.y, 0, 1e-3);
}

TEST(Importing, BringsAModelIntoViewWhateverItsUnitsAndOrigin) {
  const Scratch scratch;
  const auto imported = [&](const std::string& corners) {
    const World world = paused_world("nodes: [{plane: {size: 100}}]");
    const Path file = scratch.write("it's: #1.obj", corners + "f 1 2 3\n");
    const World after = saved_and_loaded(
        after_edit(world, adding_model(world, file, {{5, 0, 5}, 1, true}).operations));
    return subtree_bounds(after.nodes, nodes_with<Model>(after.nodes).at(0));
  };
  const Bounds metres = imported("v 0 -2 0\nv 3 -2 0\nv 0 2 0\n");
  EXPECT_TRUE(near(metres.min, {5, 0, 5}));
  EXPECT_TRUE(near(metres.size(), {3, 4, 0}));
  EXPECT_EQ(imported("v 0 -1 0\nv 3 -1 0\nv 0 3 0\n").min.y, -1) << "a foundation stays buried";
  const Bounds surveyed = imported("v 90000 0 0\nv 93000 0 0\nv 90000 4000 0\n");
  EXPECT_TRUE(near(surveyed.center(), {5, 0.8f, 5}, 1e-3f));
  EXPECT_TRUE(near(surveyed.size(), {1.2f, 1.6f, 0}, 1e-3f));
}

TEST(Importing, PutsAHeightmapsMiddleAtTheSiteAndTamesItsCliffs) {
  const Scratch scratch;
  Image ramp{33, 33};
  for (int i = 0; i < 33 * 33; ++i) {
    const auto grey = uint8_t(i % 33 * 7);
    ramp.rgba.insert(ramp.rgba.end(), {grey, grey, grey, 255});
  }
  write_png(scratch / "ramp.png", ramp);
  World world = paused_world("nodes: []");
  world = saved_and_loaded(
      after_edit(world, adding_heightmap(world, scratch / "ramp.png", {}, {{1, 2, 3}}).operations));
  EXPECT_NEAR(*ground_height(world.nodes, 1, 3), 2, 1e-4);
  EXPECT_NEAR(*ground_height(world.nodes, 17, 3) - *ground_height(world.nodes, -15, 3), 32 / 8.0,
              1);
}

TEST(Importing, ScalesDownRealHeightsThatComeWithoutTheirSpacing) {
  const Scratch scratch;
  Image ramp{33, 33};  // In Terrarium, from 256 m up by 7 m a sample.
  for (int i = 0; i < 33 * 33; ++i)
    ramp.rgba.insert(ramp.rgba.end(), {129, uint8_t(i % 33 * 7), 0, 255});
  write_png(scratch / "ramp.png", ramp);
  World world = paused_world("nodes: []");
  const Edit edit =
      adding_heightmap(world, scratch / "ramp.png", HeightEncoding::terrarium, {{1, 2, 3}});
  world = after_edit(world, edit.operations);
  EXPECT_NEAR(*ground_height(world.nodes, 1, 3), 2, 1e-4);
  EXPECT_NEAR(*ground_height(world.nodes, 9, 3), 2 + 8 / 8.0, 1e-4);
}

RC_GTEST_PROP(Operations, LeaveAWorldThatLoadsAndWhoseSwitchStillWorks, ()) {
  const auto any = [](size_t count) {
    return *rc::gen::resize(100, rc::gen::inRange<size_t>(0, count));
  };
  World world = paused_world(referring);
  for (int i = 0; i < 8 && world.nodes.size() > 0; ++i) {
    const std::vector<NodeId> nodes = nodes_with<Transform>(world.nodes);
    const auto some_path = [&] { return path_of(world.nodes, nodes[any(nodes.size())]); };
    Operation operation{
        std::array{Verb::remove, Verb::duplicate, Verb::rename, Verb::reparent}[any(4)],
        some_path()};
    if (operation.verb == Verb::rename)
      operation.to = std::array{"", "ball", "x y", "true", "null"}[any(5)];
    if (operation.verb == Verb::reparent && any(3) > 0) operation.to = some_path();
    Simulation simulation;
    const std::string before = text_of(world);
    const Outcome outcome =
        step(world, simulation, std::array{InputEvent{.edit = {operation}}}, test_format());
    RC_ASSERT(outcome.failures.empty() || text_of(world) == before);
  }
  const World loaded = saved_and_loaded(world);
  RC_ASSERT(text_of(loaded) == text_of(world));
  const World switched = after_keys(loaded, "z");
  RC_ASSERT(switched.materials[0].shininess == 9);
  RC_ASSERT(text_of(switched) == text_of(after_keys(world, "z")));
}

}  // namespace
}  // namespace lightwalk
