// Tests of reading worlds as people write them, and of refusing what cannot be right.
#include "engine/scene/body.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/motion.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/worlds.hpp"

namespace lightwalk {
namespace {

/// The plane y = x, over 20 by 20 metres.
const std::string ramp = "nodes:\n- terrain: {heights: [[0, 20], [0, 20]], cell: 20}\n";

TEST(Load, LeftOutValuesAreTheDocumentedDefaults) {
  const World world = world_from(R"(
camera: {position: [0, 0, 9]}
materials: {plain: {}}
nodes: [{name: a, sphere: , light: {}, body: {}}])");
  EXPECT_EQ(world.name, "test");
  EXPECT_EQ(world.ambient, vec3(0.2f));
  EXPECT_EQ(world.gravity, 9.81f);
  EXPECT_EQ(world.camera.mode, CameraMode::fly);
  EXPECT_EQ(world.camera.rotation, no_rotation);
  EXPECT_EQ(vec3(world.camera.fov, world.camera.radius, world.camera.eye_height),
            vec3(60, 0.4f, 1.7f));
  EXPECT_EQ(world.materials[0].diffuse, vec3(0.8f));
  EXPECT_EQ(part<Sphere>(world, "a").radius, 1);
  EXPECT_EQ(part<Light>(world, "a").cone, 35);
  EXPECT_EQ(part<Body>(world, "a").restitution, 0.4f);
}

TEST(Load, TakesValuesAsPeopleTypeThem) {
  const World world = world_from_file(
      "\xEF\xBB\xBF---\r\nformat: 1\r\nambient: \"#FF3300\"\r\nlighting: {diffuse: No, "
      "half_vector: True}\r\n"
      "nodes:\r\n- name: 1.0\r\n  position: [1e3, +1, .5]\r\n  scale: 010\r\n"
      "  light: {type: SPOT, range: none, key: \"3\"}\r\n  sphere: {detail: auto}\r\n  "
      "carryable:\r\n---\r\n");
  EXPECT_EQ(world.ambient, vec3(1, 0.2f, 0));
  EXPECT_FALSE(world.lighting.diffuse);
  EXPECT_TRUE(world.lighting.half_vector);
  EXPECT_EQ(part<Transform>(world, "1.0").position, vec3(1000, 1, 0.5f));
  EXPECT_EQ(part<Transform>(world, "1.0").scale, vec3(10));
  EXPECT_EQ(part<Light>(world, "1.0").type, LightType::spot);
  EXPECT_EQ(part<Light>(world, "1.0").key, 3);
  EXPECT_NO_THROW(part<Carryable>(world, "1.0"));
}

TEST(Load, AnchorsAndMergeKeysRepeatWithOwnKeysWinning) {
  const World world = world_from(R"(nodes:
- &a {name: a, scale: 2, children: [{name: lamp, light: {aim: b}}]}
- {position: [1, 0, 0], <<: [{scale: 3}, *a], name: b})");
  EXPECT_EQ(part<Transform>(world, "b").scale, vec3(3));
  EXPECT_EQ(part<Light>(world, "b/lamp").aim, find_path(world.nodes, "b"));
}

struct Refusal {
  std::string text;
  std::string_view place;
  std::string_view cause;
};

TEST(Load, RefusalsNameThePlaceAndTheCause) {
  const std::vector<Refusal> refusals{
      {"nodes:\n- postion: [0, 0, 0]", "3:3", "did you mean 'position'?"},
      {"nodes:\n- light: {colour: [1, 1, 1]}", "3:11", "did you mean 'color'?"},
      {"node: []", "2:1", "did you mean 'nodes'?"},
      {"nodes: []\nnodes: []", "3:1", "repeated from line 2"},
      {"nodes:\n- sphere: {radius: -1}", "3:20", "above 0"},
      {"nodes:\n- cube: {level: 9}", "3:17", "from 0 to 8"},
      {"nodes:\n- cube: {level: 1.5}", "3:17", "whole number"},
      {"nodes:\n- position: [0, .nan, 0]", "3:17", "a number"},
      {"nodes:\n- position: [0, 1e30, 0]", "3:17", "no larger"},
      {"nodes:\n- position: [0, 0]", "3:13", "three numbers"},
      {"nodes:\n- rotation: [45, 0, 1, 0]", "3:13", "quaternion"},
      {"nodes:\n- {rotation: [0, 0, 0], look_at: [1, 1, 1]}", "3:25", "keep one"},
      {"nodes:\n- {sphere: {}, cube: {}}", "3:3", "two shapes"},
      {"nodes:\n- name: a\n- name: a", "4:9", "already named 'a'"},
      {"materials: {red: {}}\nnodes:\n- material: rde", "4:13", "did you mean 'red'?"},
      {"nodes:\n- {name: ball, light: {aim: bal}}", "3:29", "did you mean 'ball'?"},
      {"nodes:\n- model: {height: 2}", "3:10", "lacks its 'file'"},
      {"nodes:\n- model: {file: gone.obj}", "3:17", "gone.obj: cannot read it"},
      {"nodes:\n- terrain: {heights: [[0, 0], [0]]}", "3:12", "row 2"},
      {"nodes:\n- terrain: {}", "3:12", "exactly one source"},
      {"nodes:\n- on_ground: true", "3:3", "no terrain"},
      {"nodes:\n- orbit: {period: 0}", "3:19", "other than 0"},
      {"nodes:\n- spin: {axis: [0, 0, 0]}", "3:16", "no direction"},
      {"gravity: 9,81\nnodes: []", "2:10", "decimal point"},
      {"ambient: [255, 128, 0]\nnodes: []", "2:11", "0–255"},
      {"ambient: #ff8800\nnodes: []", "2:1", "comment"},
      {"materials: {red: {diffuse: #ff8800}}\n\nnodes: []", "2:28", "comment"},
      {"nodes:\n- sphere: {radius: 1,5}", "3:22", "with a point"},
      {"nodes:\n- sphere: {radius:1}", "3:12", "space after the colon"},
      {"nodes:\n- name: a\n\tscale: 2", "4:", "tabs"},
      {"nodes:\r- name: a\r  scal: 2", "4:3", "'scale'"},
      {"gravity:\u00a03\nnodes: []", "", "no-break"},
      {"nodes: [{name: a}\n", "", "not valid YAML"},
      {"nodes: &all [{children: *all}]", "2:25", "inside what it names"},
      {"nodes: []\n---\nnodes: []", "4:1", "second YAML document"},
  };
  for (const Refusal& refusal : refusals) {
    EXPECT_TRUE(mentions(error_from([&] { world_from(refusal.text); }),
                         {fmt::format("test.yaml:{}", refusal.place), refusal.cause}));
  }
}

TEST(Load, RefusesWhatIsNoWorldOfThisVersion) {
  EXPECT_TRUE(mentions(error_from([] { world_from_file(""); }), {"empty"}));
  EXPECT_TRUE(mentions(error_from([] { world_from_file("nodes: []"); }), {"no 'format'"}));
  EXPECT_TRUE(mentions(error_from([] { world_from_file("format: 1"); }), {"no 'nodes'"}));
  EXPECT_TRUE(mentions(error_from([] { world_from_file("format: 2\nnew: 1"); }), {"newer"}));
  EXPECT_THROW(world_from_file(","), Error);
}

TEST(Load, RefusesAliasesThatMultiplyWithoutEnd) {
  std::string text = "nodes:\n- &n0 {}\n";
  for (int i = 1; i < 40; ++i)
    text += fmt::format("- &n{0} {{children: [*n{1}, *n{1}]}}\n", i, i - 1);
  EXPECT_TRUE(mentions(error_from([&] { world_from(text); }), {"aliases"}));
}

TEST(Placement, OnGroundMeasuresToAShapesLowestPoint) {
  const World world = world_from(ramp + R"(
- {name: ball, position: [5, 1, 5], on_ground: true, scale: 2, sphere: {}}
- {name: die, position: [6, 0, 5], on_ground: true, rotation: [0, 0, 45], cube: {size: 2}}
- {name: moon, on_ground: true, orbit: {center: [8, 3, 5], radius: 2}}
- {name: far, position: [10, 50, 0], scale: 2, children: [{name: bare, position: [1, 0, 1], on_ground: yes}]}
camera: {position: [3, 2, 3], on_ground: true}
bookmarks: [{name: b, position: [4, 1, 3], on_ground: true, look_at: [4, 5, 0]}])");
  EXPECT_TRUE(near(place_of(world, "ball"), {5, 8, 5}));
  EXPECT_TRUE(near(place_of(world, "die"), {6, 6 + std::sqrt(2.0f), 5}));
  EXPECT_TRUE(near(place_of(world, "moon"), {10, 11, 5}));
  EXPECT_TRUE(near(place_of(world, "far/bare"), {12, 12, 2}));
  EXPECT_TRUE(near(world.camera.position, {3, 5, 3}));
  EXPECT_TRUE(near(forward_of(world.bookmarks[0].rotation), -z_axis));
}

TEST(Placement, LookAtIsInTheParentsFrame) {
  const World world = world_from(R"(nodes:
- {name: up, position: [1, 0, 1], look_at: [1, 9, 1]}
- {name: turned, rotation: [0, 90, 0], children: [{name: eye, look_at: [0, 0, 5]}]})");
  EXPECT_TRUE(near(forward_of(part<Transform>(world, "up").rotation), y_axis));
  EXPECT_TRUE(
      near(forward_of(world_rotation(world.nodes, find_path(world.nodes, "turned/eye"))), x_axis));
}

TEST(Placement, WithoutACameraAnySceneIsFramed) {
  for (const float radius : {0.001f, 1.0f, 5000.0f}) {
    const vec3 center = vec3(30, -7, 11) * radius;
    const Camera camera =
        world_from(fmt::format("nodes: [{{position: [{}, {}, {}], sphere: {{radius: {}}}}}]",
                               center.x, center.y, center.z, radius))
            .camera;
    const float away = distance(camera.position, center);
    EXPECT_TRUE(near(forward_of(camera.rotation), (center - camera.position) / away, 1e-4f));
    EXPECT_LT(glm::degrees(std::asin(radius / away)), camera.fov / 2);
    EXPECT_GT(glm::degrees(std::asin(radius / away)), camera.fov / 5);
    EXPECT_LT(camera.radius, away - radius);
  }
}

TEST(Placement, WithoutACameraYouStandOnTheTerrain) {
  const Camera camera = world_from(ramp).camera;
  EXPECT_EQ(camera.mode, CameraMode::walk);
  EXPECT_NEAR(camera.position.y, camera.position.x + 1.7f, 1e-4);
}

const std::string lamps = R"(
camera: {position: [0, 0, 9], look_at: [0, 0, 0]}
materials: {red.dark: {}}
bookmarks: [{name: a}]
nodes:
- {name: v1.0, sphere: {}, look_at: [1, 0, 0], children: [{name: lamp, light: {intensity: 2}}]})";

TEST(Set, ReachesEveryKindOfValue) {
  const World world = world_from(
      lamps,
      {"camera.position=[9,0,0]", "materials.red.dark.shininess=40", "materials.new={}",
       "nodes.v1.0/lamp.light.enabled=false", "nodes.v1.0.lamp.light.attenuation.linear=3",
       "nodes.v1.0.material=new", "nodes.v1.0.rotation=[0,0,0]", "nodes.v1.0.sphere=false",
       "nodes.v1.0.cube.level=2", "bookmarks.0.name=b", "fog.distance=7", "ambient=#ff0000"});
  EXPECT_TRUE(near(forward_of(world.camera.rotation), -x_axis));
  EXPECT_EQ(world.materials[0].shininess, 40);
  const auto& lamp = part<Light>(world, "v1.0/lamp");
  EXPECT_EQ(vec3(lamp.enabled, lamp.intensity, lamp.attenuation.linear), vec3(0, 2, 3));
  EXPECT_EQ(part<MaterialId>(world, "v1.0").slot, 1U);
  EXPECT_EQ(part<Transform>(world, "v1.0").rotation, no_rotation);
  EXPECT_EQ(part<Cube>(world, "v1.0").level, 2);
  EXPECT_EQ(world.bookmarks[0].name, "b");
  EXPECT_EQ(world.fog.value().distance, 7);
  EXPECT_EQ(world.ambient, x_axis);
  EXPECT_EQ(
      world_from(lamps, {"camera.rotation=[0,0,0]", "camera.position=[9,0,0]"}).camera.rotation,
      no_rotation);
}

TEST(Set, ThingsStandOnTheTerrainAsItWasSet) {
  const World world = world_from(ramp + "- {name: a, position: [5, 0, 5], on_ground: true}",
                                 {"nodes.#0.terrain.cell=10"});
  EXPECT_TRUE(near(place_of(world, "a"), {5, 10, 5}));
}

TEST(Set, RefusalsQuoteTheSetting) {
  const std::vector<std::pair<std::string, std::string_view>> refusals{
      {"camera.fov", "PATH=VALUE"},
      {"camera.fow=3", "'fov'"},
      {"camera.fov=400", "up to 179"},
      {"nodes.v2.scale=1", "no node at 'v2'"},
      {"materials.blue.shininess=1", "no material 'blue'"},
      {"bookmarks.1.name=x", "1 items"},
      {"nodes.v1.0.model.height=3", "lacks its 'file'"},
      {"camera.position.x=1", "as a whole"}};
  for (const auto& refusal : refusals) {
    EXPECT_TRUE(mentions(error_from([&] { world_from(lamps, {refusal.first}); }),
                         {"--set " + refusal.first + ": ", refusal.second}));
  }
}

}  // namespace
}  // namespace lightwalk
