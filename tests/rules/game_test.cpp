// Tests of sensors, rules, goals, usable and returning things, exhibits and includes.
#include "game/rules/game.hpp"

#include <algorithm>

#include "engine/scene/body.hpp"
#include "engine/scene/light.hpp"
#include "engine/serial/edit.hpp"
#include "engine/serial/save.hpp"
#include "engine/serial/settings.hpp"
#include "game/rules/lesson.hpp"
#include "game/rules/open_world.hpp"
#include "game/rules/sensor.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

/// Level ground, with the walker at the origin facing −Z.
World level(const std::string& rest, const std::vector<std::string>& settings = {}) {
  return world_from(R"(
camera: {position: [0, 1.7, 0], mode: walk}
nodes:
- {position: [-100, 0, -100], terrain: {heights: [[0, 0], [0, 0]], cell: 200}}
)" + rest,
                    settings, test_format());
}

bool sensed(const World& world, std::string_view path) {
  Simulation simulation;
  return senses(world, simulation, find_path(world.nodes, path));
}

TEST(Sensors, MeasureTheDiffuseTermOfTheLightsThatCount) {
  const std::string lit = R"(
- {light: {type: directional, from: [0, 0, 1], color: [0, 0, 1]}}
- name: rig
  children:
  - {position: [0, 3, 4], light: {color: [1, 0.5, 0], attenuation: {linear: 0.2}}}
  - {name: mark, sensor: {at_least: [0.39, 0, 0], at_most: [1, 1, 0.5]}})";
  const World world = level(lit);
  EXPECT_TRUE(near(light_at(world, find_path(world.nodes, "rig/mark")), {0.4f, 0.2f, 1}));
  EXPECT_FALSE(sensed(world, "rig/mark"));
  EXPECT_TRUE(sensed(level(lit, {"nodes.rig/mark.sensor.lights=rig", "lighting.diffuse=false"}),
                     "rig/mark"));
  EXPECT_FALSE(
      sensed(level(lit, {"nodes.rig/mark.sensor.lights=rig", "nodes.rig/mark.rotation=[0,30,0]"}),
             "rig/mark"));
}

TEST(Sensors, WithAShininessMeasureTheHighlightThatThePlayerSees) {
  // The light's mirror image lies 45° to the right of the normal, and the eye on the normal.
  const World world = level(R"(
- {position: [-3, 1.7, -2], light: {specular: [1, 0.5, 0]}}
- {name: mark, position: [0, 1.7, -5], sensor: {shininess: 4, at_least: [0.9, 0, 0]}})");
  EXPECT_TRUE(near(light_at(world, find_path(world.nodes, "mark")), {0.25f, 0.125f, 0}));
  EXPECT_FALSE(sensed(world, "mark"));
  EXPECT_TRUE(sensed(after(world, {{.down = "d"}}, 67), "mark"));  // 5 m to the right.
}

TEST(Rules, ThatRepeatStopGlidingWhenTheirConditionsEnd) {
  const World world = level(R"(
- {name: lamp, light: {}, position: [0, 1, 1]}
- {name: mark, sensor: {at_least: [0.1, 0, 0]}}
game:
  rules:
  - {when: [mark], repeats: true, glide: {gravity: 20}}
  - {unless: [mark], repeats: true, glide: {gravity: 1}})");
  EXPECT_EQ(after(world, {{.tick = 10, .tap = "1"}, {.tick = 20, .tap = "1"}}, 120).gravity, 20);
}

TEST(Sensors, OnAGouraudCubeSeeANarrowSpotOnlyOnceAVertexIsInIt) {
  const auto red = [](const std::string& setting) {
    const World world = level(R"(
- {name: cube, cube: {size: 4}, material: m}
- {position: [1, 1, 12], light: {type: spot, cone: 4}}
- {name: mark, position: [1.25, 1, 2], sensor: {on: cube}}
materials: {m: {shading: gouraud}})",
                              {setting});
    return light_at(world, find_path(world.nodes, "mark")).r;
  };
  EXPECT_EQ(red("nodes.cube.cube.level=1"), 0);
  EXPECT_NEAR(red("nodes.cube.cube.level=2"), 0.75f,
              1e-5);  // A quarter of the way from the lit vertex.
  EXPECT_NEAR(red("materials.m.shading=phong"), 10 / std::hypot(10, 0.25), 1e-5);
}

TEST(Sensors, ACubesFacetIsOneOfItsMeshsTriangles) {
  const Mesh mesh = make_cube(2, CubeNormals::vertex);
  for (size_t i = 0; i < mesh.triangle_count(); ++i) {
    const Triangle triangle = mesh.triangle(i);
    const vec3 point = 0.2f * triangle[0] + 0.3f * triangle[1] + 0.5f * triangle[2];
    const Facet facet = facet_of_cube(2, CubeNormals::vertex, point);
    for (int corner = 0; corner < 3; ++corner) {
      const auto* same = std::ranges::find(triangle, facet.corners[corner].position);
      ASSERT_NE(same, triangle.end());
      EXPECT_NEAR(facet.weights[corner], vec3(0.2f, 0.3f, 0.5f)[int(same - triangle.begin())],
                  1e-5);
    }
  }
}

TEST(Sensors, FeelRealContactAndNearness) {
  const World world = level(R"(
- {name: ball, position: [5, 3, 0], sphere: {radius: 0.5}, body: {restitution: 0}}
- {name: plate, position: [5, 0.5, 0], cube: {}, sensor: {touches: ball}}
- {name: beside, position: [6.1, 1, 0], cube: {}, sensor: {touches: ball}}
- {name: zone, position: [5, 1.5, 0], sensor: {near: ball, within: 0.2, player_within: 5.1}})");
  EXPECT_FALSE(sensed(world, "plate") || sensed(world, "zone"));
  const World landed = after(world, {}, 90);
  EXPECT_TRUE(sensed(landed, "plate") && sensed(landed, "zone"));
  EXPECT_FALSE(sensed(landed, "beside"));
  EXPECT_FALSE(sensed(after(landed, {{.down = "a"}}, 30), "zone"));
}

const std::string lamp_level = R"(
- {name: lamp, light: {}, position: [0, 1, 1]}
- {name: mark, sensor: {at_least: [0.1, 0, 0]}}
game:
  goals: [{text: first, until: dark}, {text: second, target: mark, until: end}]
  rules:
  - {name: dark, unless: [mark], wait: 0.5, say: Dark, glide: {gravity: 19.81, nodes.lamp.light: {range: 3, color: [0, 1, 1]}}, seconds: 1}
  - {name: end, after: [dark], given: {nodes.lamp.light.range: 3}, set: {game.won: true}}
  - {name: lit, when: [mark], repeats: true, set: {ambient: [1, 1, 1]}}
  - {before: [lit], repeats: true, set: {ambient: [0, 0, 0]}})";

TEST(Rules, WaitThenFireGlideAndEndTheirGoals) {
  const World world = level(lamp_level);
  EXPECT_EQ(current_goal(after(world, {{.tap = "1"}, {.tick = 29, .tap = "1"}}, 200))->text,
            "first");
  EXPECT_EQ(current_goal(after(world, {{.tap = "1"}}, 30))->text, "first");
  const World halfway = after(world, {{.tap = "1"}}, 61);
  EXPECT_EQ(current_goal(halfway)->text, "second");
  EXPECT_NEAR(halfway.gravity, 14.81f, 1e-4);
  EXPECT_TRUE(near(part<Light>(halfway, "lamp").color, {0.5f, 1, 1}));
  EXPECT_FALSE(is_won(halfway));
  const World end =
      after(world_from_file(save_text(halfway, "", test_format()), {}, test_format()), {}, 30);
  EXPECT_EQ(end.gravity, 19.81f);
  EXPECT_TRUE(is_won(end));
  EXPECT_FALSE(current_goal(end));
  EXPECT_EQ(save_text(end, "", test_format()),
            save_text(after(halfway, {}, 30), "", test_format()));
}

TEST(Rules, BookmarksDoNotCarryAPlayerOff) {
  const World world = level(lamp_level + "\nbookmarks: [{position: [9, 9, 9]}]");
  EXPECT_EQ(after_keys(world, "y").camera.position.x, 0);
  EXPECT_EQ(after_keys(world, "f y").camera.position.x, 9);
}

TEST(Rules, ThatRepeatFollowTheirConditions) {
  EXPECT_EQ(after_keys(level(lamp_level), "w 1").ambient, vec3(0));
  EXPECT_EQ(after_keys(level(lamp_level), "w 1 1").ambient, vec3(1));
}

TEST(Rules, AreGivenASettingJustIfItWouldChangeNothing) {
  World world = level(R"(
- {name: lamp, light: {}}
- {name: bare}
bookmarks: [{name: home}])");
  Settings settings;
  for (const char* text :
       {"camera.mode=fly", "camera.mode=walk", "fog.distance=500", "fog=none", "fog.distance=9",
        "gravity=1", "bookmarks.0.position=[1, 2, 3]", "nodes.lamp.light.range=5",
        "nodes.lamp.light.range=none", "nodes.lamp.light.attenuation.linear=0.5",
        "nodes.lamp.light={enabled: false}", "nodes.lamp.light.enabled=true",
        "nodes.lamp.rotation=[0, 30, 0]", "nodes.bare.light.enabled=true", "nodes.bare.light=none",
        "nodes.bare.position=[1, 2, 3]", "nodes.bare.position=[1, 2, 4]"}) {
    settings.push_back(parse_setting(text));
  }
  for (const Setting& change : settings) {
    world = edited(world, {change}, test_format());
    for (const Setting& asked : settings) {
      EXPECT_EQ(satisfies(world, {asked}, test_format()),
                bytes_of(edited(world, {asked}, test_format())) == bytes_of(world))
          << asked.path << '=' << asked.value << " after " << change.path << '=' << change.value;
    }
  }
  // The name now means another node.
  world.nodes.rename(find_path(world.nodes, "bare"), "other");
  world.nodes.add(Tree::root, "bare");
  EXPECT_FALSE(satisfies(world, {settings.back()}, test_format()));
}

TEST(Rules, ThatNameNoRuleAreRefusedWithTheirLines) {
  const Scratch scratch;
  const Path file = scratch.write("w.yaml", R"(format: 1
nodes: []
game:
  rules:
  - {name: dark}
  - {after: [drak]}
  goals: [{text: Go, until: dakr}]
)");
  Warnings warnings;
  EXPECT_TRUE(mentions(report_from([&] { open_world({file}, test_format(), warnings); }),
                       {"w.yaml:6:13: no rule is named 'drak'", "w.yaml:7:29: no rule"}));
}

TEST(Rules, ThatWereInAMissingFileAreToldOfAfterIt) {
  const Scratch scratch;
  const Path file = scratch.write("w.yaml", R"(format: 1
game: {rules: [{after: [dark], before: [dawn]}]}
nodes: [{include: gone.yaml}]
)");
  Warnings warnings;
  const auto open = [&] { open_world({file}, test_format(), warnings); };
  EXPECT_TRUE(mentions(error_from(open), {"w.yaml:3:", "gone.yaml"}));
  EXPECT_TRUE(mentions(report_from(open), {"no rule is named 'dark'", "no rule is named 'dawn'"}));
}

TEST(Rules, AndSensorsThatCannotBeMeantAreWarningsInASave) {
  const Scratch scratch;
  const Path file = scratch.write("w.yaml", R"(saved_by: x
format: 1
game: {rules: [{when: [lamp]}]}
nodes:
- {name: lamp, light: {}}
- {sensor: {within: 2}}
- {sensor: {at_least: [0, 2, 0], at_most: [1, 1, 1]}}
- {sensor: {at_least: [1, 1, 1], on: lamp}}
- {sensor: {touches: lamp}}
- {sensor: {near: lamp}}
end: true
)");
  Warnings warnings;
  open_world({file}, test_format(), warnings);
  ASSERT_EQ(warnings.size(), 5U);
  EXPECT_TRUE(mentions(warnings[0], {"w.yaml:6:", "always true"}));
  EXPECT_TRUE(mentions(warnings[1], {"w.yaml:7:", "never true"}));
  EXPECT_TRUE(mentions(warnings[2], {"w.yaml:8:", "name a cube"}));
  EXPECT_TRUE(mentions(warnings[3], {"w.yaml:9:", "no shape"}));
  EXPECT_TRUE(mentions(warnings[4], {"w.yaml:3:", "no 'sensor'"}));
}

TEST(Rules, ThatWaitForNothingRealAreRefused) {
  EXPECT_TRUE(mentions(
      error_from([] { check_rules(level(lamp_level, {"game.goals.0.until=drak"})); }), {"'dark'"}));
  EXPECT_TRUE(
      mentions(error_from([] { check_rules(level(lamp_level, {"game.rules.0.when=[lamp]"})); }),
               {"no 'sensor'"}));
}

TEST(Things, ALeverIsUsedWhenFacedEvenWithFullHands) {
  const World world = level(R"(
- {name: box, position: [0, 0.2, 1], cube: {size: 0.4}, carryable: true}
- name: lever
  position: [2, 1.2, 0]
  usable: {label: Lever, options: [{label: a, set: {gravity: 9.81}}, {label: b, set: {gravity: 5}}]})");
  const World pulled =
      after(world, {{.tap = "e"}, {.tick = 1, .mouse = vec2(900, 0)}, {.tick = 2, .tap = "e"}});
  EXPECT_EQ(pulled.gravity, 5);
  EXPECT_NO_THROW(part<Held>(pulled, "box"));
}

TEST(Things, ThatAreLostComeBack) {
  const World world = level(R"(
- {name: ball, position: [9, 5, 0], sphere: {}, body: {response: reverse, velocity: [6, 0, 0]}, returns: {range: 3.05, wait: 1}}
- {name: lamp, position: [0, 1, -1], light: {}, carryable: true, returns: {to: player, range: 5, wait: 0}})");
  EXPECT_GT(place_of(after(world, {}, 90), "ball").x, 17);
  EXPECT_TRUE(near(place_of(after(world, {}, 200), "ball"), {9, 5, 0}, 0.11f));
  EXPECT_THROW(part<Held>(after(world, {{.down = "s"}}, 40), "lamp"), Error);
  EXPECT_NO_THROW(part<Held>(after(world, {{.down = "s"}}, 90), "lamp"));
}

class Includes : public testing::Test {
 protected:
  World open(const std::string& text) const {
    return load_world(scratch.write("w.yaml", "format: 1\n" + text), test_format());
  }

  Scratch scratch;
  Path model = scratch.write("parts/m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  Path stand = scratch.write("parts/stand.yaml", R"(format: 1
gravity: 1
selection: [ball]
materials: {red: {}, blue: {}}
nodes:
- {name: ball, model: {file: m.obj}, material: red}
- {name: lamp, light: {aim: ball, affects: outer}, material: shared}
lesson:
  radius: 4
  switches:
  - {key: z, label: a, options: [{label: b, set: {nodes.ball.material: blue, materials.red.shininess: 3, nodes.outer.scale: 2}}]})");
  std::string two_stands = R"(
camera: {position: [0, 0, 20], mode: lab}
materials: {shared: {}, red: {}}
nodes:
- {name: outer}
- {name: far, position: [0, 0, -20], include: parts/stand.yaml}
- {name: near, position: [0, 0, 15], include: parts/stand.yaml, children: [{name: own, material: red}]})";
};

TEST_F(Includes, NamesMeanTheFilesOwnFirst) {
  const World world = open(two_stands);
  EXPECT_EQ(world.gravity, 9.81f);
  EXPECT_EQ(part<Model>(world, "near/ball").file, model);
  EXPECT_EQ(part<Light>(world, "near/lamp").aim, find_path(world.nodes, "near/ball"));
  EXPECT_EQ(part<Light>(world, "near/lamp").affects, find_path(world.nodes, "outer"));
  const auto material = [&](std::string_view path) {
    return named_material(world, find_path(world.nodes, path))->name;
  };
  EXPECT_EQ(material("far/ball") + material("far/lamp") + material("near/own"), "far/redsharedred");
}

TEST_F(Includes, WalkingUpToAnExhibitSelectsItAndItsSwitchesChangeItAlone) {
  const World world = open(two_stands);
  EXPECT_FALSE(lesson_of(after_keys(world, "z")));
  // By way of a save, which no longer needs the included file.
  const std::string saved = save_text(after_keys(world, "w w"), "", test_format());
  remove(stand);
  const World there = after_keys(world_from_file(saved, {}, test_format()), "z");
  EXPECT_EQ(there.selection, std::vector{find_path(there.nodes, "near/ball")});
  EXPECT_EQ(named_material(there, there.selection[0])->name, "near/blue");
  EXPECT_EQ(named_material(there, find_path(there.nodes, "far/ball"))->shininess, 0);
  EXPECT_EQ(part<Transform>(there, "outer").scale, vec3(2));
  EXPECT_FALSE(lesson_of(after_keys(there, "s s")));
}

TEST_F(Includes, RefusalsNameTheRightFile) {
  EXPECT_TRUE(
      mentions(error_from([&] { open("nodes: [{include: w.yaml}]"); }), {"w.yaml:2:", "itself"}));
  EXPECT_TRUE(mentions(error_from([&] { open("nodes: [{include: gone.yaml}]"); }),
                       {"w.yaml:2:", "gone.yaml"}));
  EXPECT_TRUE(mentions(error_from([&] { open("nodes: [{include: parts/stand.yaml}]"); }),
                       {"stand.yaml:7:", "'outer'"}));
}

}  // namespace
}  // namespace lightwalk
