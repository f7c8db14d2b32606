// Tests of what each key does.
#include "engine/scene/body.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/motion.hpp"
#include "game/rules/camera_rules.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

/// Level ground, with the walker in the middle facing −Z.
World on_a_field(const std::string& nodes = "", const std::vector<std::string>& settings = {}) {
  return world_from(R"(
camera: {position: [50, 1.7, 50], mode: walk, fly_speed: 6}
nodes:
- terrain: {heights: [[0, 0], [0, 0]], cell: 100}
)" + nodes,
                    settings);
}

vec3 moved(const World& world, const Script& script, int64_t ticks) {
  return after(world, script, ticks).camera.position - world.camera.position;
}

TEST(Walking, GoesLevelWhereTheKeysPointAndShiftDoublesIt) {
  const World world =
      on_a_field("", {"camera.rotation=[-90, 90, 0]"});  // Straight down, heading −X.
  // The second second, once the walker is up to speed.
  const auto stride = [&](const Script& script) {
    return moved(world, script, 120) - moved(world, script, 60);
  };
  EXPECT_TRUE(near(stride({{.down = "w"}}), {-walking_speed, 0, 0}, 0.01f));
  EXPECT_TRUE(near(stride({{.down = "s"}}), {walking_speed, 0, 0}, 0.01f));
  EXPECT_TRUE(near(stride({{.down = "a"}}), {0, 0, walking_speed}, 0.01f));
  EXPECT_TRUE(near(stride({{.down = "shift"}, {.down = "d"}}), {0, 0, -2 * walking_speed}, 0.01f));
  EXPECT_NEAR(length(stride({{.down = "w"}, {.down = "d"}})), walking_speed, 0.01f);
}

TEST(Walking, SpaceJumpsAndLands) {
  const Script jump{{.tap = "space"}};
  EXPECT_GT(moved(on_a_field(), jump, 25).y, 0.5f);
  EXPECT_TRUE(near(moved(on_a_field(), jump, 120), vec3(0), 1e-3f));
}

TEST(Looking, MouseAndArrowsTurnButNeverOverTheTop) {
  const auto ahead = [](const Script& script, int ticks) {
    return forward_of(after(on_a_field(), script, ticks).camera.rotation);
  };
  EXPECT_TRUE(near(ahead({{.mouse = vec2(900, 0)}}, 1), x_axis));
  EXPECT_TRUE(near(ahead({{.mouse = vec2(0, 300)}}, 1), {0, -0.5f, -std::sqrt(0.75f)}));
  EXPECT_TRUE(near(ahead({{.down = "left"}}, 60), -x_axis, 1e-4f));
  EXPECT_TRUE(near(ahead({{.down = "up"}}, 200),
                   {0, std::sin(glm::radians(89.0f)), -std::cos(glm::radians(89.0f))}, 1e-4f));
}

TEST(Flying, FollowsTheViewAtASpeedThatTheWheelSets) {
  const World world =
      on_a_field("", {"camera.mode=fly", "camera.position=[50,30,50]", "camera.rotation=[30,0,0]"});
  EXPECT_TRUE(
      near(moved(world, {{.down = "w"}}, 60), 6.0f * vec3(0, 0.5f, -std::sqrt(0.75f)), 1e-3f));
  EXPECT_TRUE(near(moved(world, {{.down = "space"}}, 60), {0, 6, 0}, 1e-3f));
  EXPECT_TRUE(
      near(moved(world, {{.down = "c", .wheel = 2}}, 60), {0, -6 * 1.25f * 1.25f, 0}, 1e-3f));
}

TEST(LabCamera, ATapIsExactlyOneStepAboutItsOwnAxes) {
  const World world = on_a_field(
      "", {"camera.mode=lab", "camera.position=[50,30,50]", "camera.rotation=[20,40,10]"});
  const std::vector<std::pair<std::string, vec3>> turns{{"up", x_axis},   {"down", -x_axis},
                                                        {"left", y_axis}, {"right", -y_axis},
                                                        {"a", z_axis},    {"d", -z_axis}};
  for (const auto& [key, axis] : turns) {
    const quat expected = world.camera.rotation * angleAxis(glm::radians(1.0f), axis);
    EXPECT_TRUE(
        near(after_keys(world, key).camera.rotation * vec3(1, 2, 3), expected * vec3(1, 2, 3)))
        << key;
  }
  EXPECT_TRUE(near(moved(world, script_of_taps("w w w s"), 4),
                   2.0f * forward_of(world.camera.rotation), 1e-4f));
  EXPECT_GT(length(moved(world, {{.down = "s"}}, 40)), 5);
}

TEST(Modes, CycleAndWalkingLevelsAnyRoll) {
  EXPECT_EQ(after_keys(on_a_field(), "f").camera.mode, CameraMode::fly);
  EXPECT_EQ(after_keys(on_a_field(), "f f").camera.mode, CameraMode::lab);
  const Camera camera = after_keys(on_a_field(), "f f a a a f").camera;
  EXPECT_EQ(camera.mode, CameraMode::walk);
  EXPECT_TRUE(near(camera.rotation * x_axis, x_axis));
}

const std::string three_lights = R"(
- {name: sun, light: {type: directional}}
- {name: fixed, light: {switchable: false}}
- {name: ahead, position: [50, 1.7, 40], light: {}}
- {name: circling, light: {}, orbit: {center: [50, 5, 90]}}
)";

std::string lit(const World& world) {
  std::string marks;
  for (const NodeId id : nodes_with<Light>(world.nodes))
    marks += world.nodes.find<Light>(id)->enabled ? '*' : '.';
  return marks;
}

TEST(Lights, NumbersSwitchByKeyOrElseInFileOrder) {
  EXPECT_EQ(lit(after_keys(on_a_field(three_lights), "1 3 6")), ".**.");
  EXPECT_EQ(lit(after_keys(on_a_field(three_lights), "2 2 1")), ".***");
  EXPECT_EQ(lit(after_keys(on_a_field(three_lights, {"nodes.ahead.light.key=5"}), "1 2 5")),
            "**.*");
  EXPECT_EQ(lit(after(on_a_field(three_lights), {{.down = "1"}}, 100)), ".***");
}

TEST(Lights, BracketsChooseAndTSwitches) {
  EXPECT_EQ(lit(after_keys(on_a_field(three_lights), "] t")), "**.*");
  EXPECT_EQ(lit(after_keys(on_a_field(three_lights), "[ t ] t")), ".**.");
}

TEST(Lights, AGrabbedOneMovesWithYouUntilItIsLeft) {
  const World world = on_a_field(three_lights, {"camera.mode=lab"});
  EXPECT_TRUE(near(place_of(after_keys(world, "] g s s g s s"), "ahead"), {50, 1.7f, 42}, 1e-4f));
  const World grabbed = after_keys(world, "] g");
  EXPECT_TRUE(near(place_of(after(grabbed, {{.wheel = -1}}), "ahead"), {50, 1.7f, 42}, 1e-4f));
  // Pointed at the ground, it stays above it.
  EXPECT_GT(place_of(after(grabbed, {{.mouse = vec2(0, 600)}}), "ahead").y, 0);
  EXPECT_FALSE(after_keys(world, "g").nodes.find<Held>(find_path(world.nodes, "sun")));
}

TEST(Lights, OneBehindYouComesIntoViewAndStopsCircling) {
  const World left = after(on_a_field(three_lights), script_of_taps("[ g g"), 200);
  EXPECT_TRUE(near(place_of(left, "circling"), {50, 1.7f, 50 - 8 * 0.4f}, 1e-3f));
}

const std::string lantern = R"(
- name: lantern
  position: [50, 0.15, 48.5]
  cube: {size: 0.3}
  carryable: true
  children: [{name: flame, position: [0, 0.1, 0], light: {}}]
)";

TEST(Lantern, IsCarriedAndPutDownOnTheGround) {
  const World carrying = after(
      on_a_field(lantern), {{.tap = "e"}, {.tick = 1, .down = "w"}, {.tick = 180, .up = "w"}}, 240);
  EXPECT_LT(carrying.camera.position.z, 40);
  EXPECT_LT(distance(place_of(carrying, "lantern/flame"), carrying.camera.position), 1.5f);
  const World put_down = after_keys(carrying, "e");
  EXPECT_NEAR(place_of(put_down, "lantern").y, 0.15f, 1e-3f);
  EXPECT_LT(place_of(put_down, "lantern").z, put_down.camera.position.z - 0.55f);
  EXPECT_EQ(place_of(after(put_down, {{.down = "s"}}, 60), "lantern"),
            place_of(put_down, "lantern"));
}

TEST(Lantern, OutOfReachStaysWhereItIs) {
  const World world = on_a_field(lantern, {"camera.position=[50,1.7,55]"});
  EXPECT_EQ(place_of(after_keys(world, "e w"), "lantern"), place_of(world, "lantern"));
}

TEST(Lantern, IsNotPickedUpThroughAWall) {
  const World world =
      on_a_field(lantern + "- {position: [50, 0, 49.4], scale: [9, 9, 0.1], cube: {}}");
  EXPECT_EQ(place_of(after_keys(world, "e w"), "lantern"), place_of(world, "lantern"));
}

TEST(Lantern, IsNotPutDownOnWhatWouldLeaveItBehind) {
  const World world = on_a_field(
      lantern + "- {scale: [9, 0.1, 9], cube: {}, orbit: {center: [50, 0, 50], period: 99}}");
  EXPECT_NO_THROW(part<Held>(after_keys(world, "e e"), "lantern"));
}

TEST(Lantern, IsNotPutDownThroughAWall) {
  const World world =
      on_a_field(lantern + "- {position: [50, 0, 49.4], scale: [9, 9, 0.1], cube: {}}",
                 {"nodes.lantern.position=[51,0.15,51]"});
  EXPECT_GT(place_of(after_keys(world, "e e"), "lantern").z, 49.45f);
}

TEST(Terms, CapitalsSwitchOffAndSmallLettersOn) {
  const auto terms = [](const Script& script) {
    const LightingSwitches on = after(on_a_field(), script).lighting;
    return fmt::format("{:d}{:d}{:d}{:d}", on.ambient, on.diffuse, on.specular, on.half_vector);
  };
  EXPECT_EQ(terms(script_of_taps("M M B H")), "0101");
  EXPECT_EQ(terms(script_of_taps("M N B m b H H")), "1010");
  EXPECT_EQ(terms(script_of_taps("N n h")), "1110");
  EXPECT_EQ(terms({{.down = "shift"}, {.tick = 1, .tap = "h"}}), "1111");
  EXPECT_EQ(terms({{.down = "shift"}, {.down = "w"}, {.tick = 1, .tap = "h"}}), "1110");
}

const std::string bench = R"(
materials: {red: {shininess: 5}}
selection: [ball, cube, spot]
nodes:
- {name: ball, material: red, sphere: {detail: 2}}
- {name: cube, material: red, cube: {level: 8}}
- {name: spot, light: {type: spot, cone: 119, exponent: 4}}
- {name: other, sphere: {detail: 2}})";

TEST(Selection, KeysStepWithinTheirLimits) {
  const World world = world_from(bench);
  EXPECT_EQ(after_keys(world, "+ = -").materials[0].shininess, 7);
  EXPECT_EQ(after_keys(world, "- - -").materials[0].shininess, 0);
  EXPECT_EQ(part<Transform>(after_keys(world, "i i j l k"), "ball").scale, vec3(1.5f, 1.5f, 1));
  EXPECT_EQ(part<Transform>(after_keys(world, "i k r"), "cube").scale, vec3(1));
  EXPECT_EQ(part<Light>(after_keys(world, "0 0 9"), "spot").cone, 119);
  EXPECT_EQ(part<Light>(after_keys(world, "7 7 8"), "spot").exponent, 3);
  const World finer = after_keys(world, ". . ,");
  EXPECT_EQ(part<Sphere>(finer, "ball").detail, 3);
  EXPECT_EQ(part<Cube>(finer, "cube").level, 7);
  EXPECT_EQ(part<Sphere>(finer, "other").detail, 2);
}

TEST(Selection, VNarrowsToEachInTurnAndThenAll) {
  const World world = after_keys(world_from(bench), "v i v k v v k");
  EXPECT_EQ(part<Transform>(world, "ball").scale, vec3(1.5f, 1.5f, 1));
  EXPECT_EQ(part<Transform>(world, "cube").scale, vec3(1, 2, 1));
}

TEST(Selection, AShapeWithoutAMaterialGetsItsOwn) {
  const World world = after_keys(world_from(bench, {"selection=[other]"}), "+");
  EXPECT_EQ(named_material(world, find_path(world.nodes, "other"))->shininess, 2);
  EXPECT_EQ(world.materials[0].shininess, 5);
}

TEST(Pause, StopsTheWorldButNotTheCamera) {
  const World world = on_a_field(three_lights);
  const World paused = after(world, {{.tap = "p"}, {.down = "s"}}, 60);
  EXPECT_EQ(place_of(paused, "circling"), place_of(world, "circling"));
  EXPECT_GT(paused.camera.position.z, 53);
  EXPECT_NE(place_of(after_keys(paused, "p"), "circling"), place_of(world, "circling"));
}

}  // namespace
}  // namespace lightwalk
