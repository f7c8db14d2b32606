// Holds the shipped lessons to what they say, through their real files and keys.
#include <algorithm>

#include "engine/geometry/distance.hpp"
#include "engine/scene/body.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/lighting.hpp"
#include "engine/scene/modes.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/serial/edit.hpp"
#include "engine/serial/save.hpp"
#include "game/rules/controls.hpp"
#include "game/rules/lesson.hpp"
#include "game/rules/open_world.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/lit_color.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

World opened(const std::string& name, const std::vector<std::string>& settings = {}) {
  Warnings warnings;
  World world = open_world({.name = name, .settings = settings}, test_format(), warnings);
  EXPECT_EQ(warnings, Warnings{});
  return world;
}

/// Taps a key, and returns what the player is told.
std::vector<std::string> tap(Playthrough& game, const std::string& key) {
  const Outcome outcome = game.tick(script_of_taps(key));
  EXPECT_EQ(outcome.failures, Warnings{}) << key;
  return outcome.messages;
}

const Material& material_of(const World& world, std::string_view path) {
  return *named_material(world, find_path(world.nodes, path));
}

/// The equation at a point of a node, seen from the camera.
vec3 color_at(const World& world, std::string_view path, vec3 point, vec3 normal) {
  return lit_color(world, gather_lights(world.nodes), material_of(world, path),
                   {find_path(world.nodes, path), point, normal, world.camera.position});
}

LightTerms terms_at(const World& world, std::string_view light, vec3 point) {
  return light_terms(place_light(world.nodes, find_path(world.nodes, light)).source,
                     {point, y_axis, y_axis, 0, false});
}

class EveryLesson : public testing::TestWithParam<const char*> {
 protected:
  /// Paused, so that only keys change it.
  const World world = opened(GetParam(), {"player.paused=true"});
  const Lesson lesson = *lesson_of(world);
  Playthrough game{world, test_format()};
};

INSTANTIATE_TEST_SUITE_P(Shipped, EveryLesson,
                         testing::Values("lighting-models", "subdivision", "wireframe", "depth",
                                         "scene-graph", "collision", "light-types"));

TEST_P(EveryLesson, IntroducesItselfInWordsThatFit) {
  EXPECT_NE(world.about.title, "");
  EXPECT_NE(world.about.description, "");
  EXPECT_FALSE(world.selection.empty());
  EXPECT_NE(lesson.caption, "");
  EXPECT_LE(lesson.caption.size(), 260);
  EXPECT_GE(lesson.steps.size(), 3);
  for (const LessonStep& step : lesson.steps) EXPECT_LE(step.text.size(), 220) << step.text;
}

TEST_P(EveryLesson, HasItsSwitchesOnFreeKeysAndInTheDocs) {
  const std::string docs = read_file(Path(LIGHTWALK_SOURCE) / "docs/lessons.md");
  const size_t start = docs.find(fmt::format("## `{}`", GetParam()));
  const std::string section = docs.substr(start, docs.find("\n## ", start) - start);
  for (const LessonSwitch& it : lesson.switches) {
    EXPECT_FALSE(binding_of(*it.key, every_mode)) << *it.key;
    EXPECT_TRUE(mentions(section, {'`' + *it.key + '`'}));
  }
}

TEST_P(EveryLesson, TakesEachSwitchRoundItsOptions) {
  for (const LessonSwitch& it : lesson.switches) {
    for (size_t press = 1; press <= it.options.size(); ++press) {
      const SwitchOption& next = it.options[press % it.options.size()];
      EXPECT_EQ(tap(game, *it.key), std::vector{it.label + ": " + next.label});
      EXPECT_EQ(current_option(game.world(), it, test_format()), &next) << next.label;
      const World set = opened(GetParam(), {"switch." + *it.key + "=" + next.label});
      EXPECT_EQ(current_option(set, it, test_format()), &next) << next.label;
    }
  }
}

TEST_P(EveryLesson, ShowsTheSameStepsForwardsAndBackwards) {
  std::vector<std::string> seen;
  for (const LessonStep& step : lesson.steps) {
    tap(game, "enter");
    EXPECT_TRUE(satisfies(game.world(), step.set, test_format())) << step.text;
    EXPECT_TRUE(near(game.world().camera.position,
                     bookmark_named(world.bookmarks, *step.bookmark).position));
    seen.push_back(bytes_of(game.world()));
  }
  tap(game, "enter");
  EXPECT_EQ(lesson_of(game.world())->step, 0);
  EXPECT_TRUE(near(game.world().camera.position, world.camera.position));
  EXPECT_TRUE(near(forward_of(game.world().camera.rotation), forward_of(world.camera.rotation)));
  for (; !seen.empty(); seen.pop_back()) {
    tap(game, "backspace");
    EXPECT_EQ(bytes_of(game.world()), seen.back()) << "step " << seen.size();
  }
}

TEST_P(EveryLesson, ReloadsToTheSameBytesAfterEachKey) {
  std::vector<std::string> keys(lesson.steps.size(), "enter");
  keys.insert(keys.begin(), "p");
  for (const LessonSwitch& it : lesson.switches)
    keys.insert(keys.end(), it.options.size(), *it.key);
  for (const std::string& key : keys) {
    tap(game, key);
    const std::string saved = bytes_of(game.world());
    EXPECT_EQ(bytes_of(world_from_file(saved, {}, test_format())), saved) << key;
  }
}

TEST(LightingModels, HasThreeEqualSpheres) {
  const World world = opened("lighting-models");
  for (const auto& [name, x] : {std::pair{"gouraud", 100}, {"phong", 140}, {"blinn", 180}}) {
    EXPECT_EQ(place_of(world, name), vec3(x, 0, 100));
    EXPECT_EQ(part<Sphere>(world, name).radius, 10);
    EXPECT_EQ(part<Sphere>(world, name).detail, 2);
    const Material& red = material_of(world, name);
    EXPECT_EQ(red.ambient, vec3(0.2, 0, 0));
    EXPECT_EQ(red.diffuse, vec3(0.75, 0, 0));
    EXPECT_EQ(red.specular, vec3(0.8));
    EXPECT_EQ(red.shininess, 5);
    EXPECT_EQ(red.shading, x == 100 ? Shading::gouraud : Shading::phong);
    EXPECT_EQ(red.half_vector, x == 180);
    EXPECT_EQ(material_of(after_keys(world, "+"), name).shininess, 7);
  }
}

TEST(LightingModels, HasItsCameraLightsAndFloor) {
  const World world = opened("lighting-models");
  EXPECT_EQ(world.camera.mode, CameraMode::lab);
  EXPECT_EQ(world.camera.position, vec3(200));
  EXPECT_TRUE(near(forward_of(world.camera.rotation), normalize(vec3(-60, -200, -100))));
  EXPECT_EQ(world.camera.fov, 18);
  EXPECT_EQ(place_of(world, "lamp"), vec3(240, 210, 200));
  EXPECT_EQ(part<Light>(world, "lamp").type, LightType::point);
  EXPECT_EQ(part<Light>(world, "lamp").color, vec3(1));
  EXPECT_EQ(place_of(world, "spot"), vec3(190, 200, 190));
  const auto& spot = part<Light>(world, "spot");
  EXPECT_FALSE(spot.enabled);
  EXPECT_EQ(vec3(spot.cone, spot.exponent, spot.intensity), vec3(35, 3, 0.3));
  EXPECT_NEAR(terms_at(world, "spot", {140, 0, 100}).spot, 1, 1e-5);
  EXPECT_EQ(part<Light>(after_keys(world, "0"), "spot").cone, 36);
  EXPECT_EQ(ground_height(world.nodes, 140, 100), -30);
}

TEST(LightingModels, AttenuatesInDistancesToTheMiddleSphere) {
  const World off = opened("lighting-models");
  const World on = after_keys(off, "z");
  for (const float r : {0.5f, 1.0f, 3.0f}) {
    const vec3 point = mix(place_of(on, "spot"), place_of(on, "phong"), r);
    EXPECT_EQ(terms_at(off, "spot", point).reach, 1);
    EXPECT_NEAR(terms_at(on, "spot", point).reach, 1 / (4 * r * r + 1), 1e-6);
  }
}

TEST(Subdivision, HasNoVertexInTheBlueSpotUntilItIsSplit) {
  const auto lit_vertices = [](const World& world) {
    const auto& cube = part<Cube>(world, "cube");
    return std::ranges::count_if(make_cube(cube.level, cube.normals).vertices, [&](Vertex it) {
      const vec3 point = place_of(world, "cube") + it.position * cube.size;
      return it.normal == z_axis && terms_at(world, "blue spot", point).spot > 0;
    });
  };
  const World world = opened("subdivision");
  EXPECT_EQ(material_of(world, "cube").shading, Shading::gouraud);
  EXPECT_EQ(world.ambient, vec3(1));
  EXPECT_EQ(lit_vertices(world), 0);
  EXPECT_EQ(lit_vertices(after_keys(world, ".")), 1);
  EXPECT_GT(lit_vertices(after_keys(world, ". .")), 1);
}

TEST(Wireframe, ColoursByOneCosine) {
  const World world = opened("wireframe");
  EXPECT_TRUE(inherited<Modes>(world.nodes).wireframe);
  for (int detail = 0; detail < 5; ++detail) {
    const std::string name = fmt::format("sphere {}", detail);
    EXPECT_EQ(part<Sphere>(world, name).detail, detail);
    EXPECT_TRUE(near(color_at(world, name, place_of(world, name), {0.8, 0, 0.6}),
                     material_of(world, name).diffuse * 0.6f));
  }
}

TEST(Wireframe, FitsAnyModelInTheKnotsPlace) {
  const Scratch scratch;
  const Path far_off = scratch.write("far.obj", "v 90 50 7\nv 110 50 7\nv 100 90 7\nf 1 2 3\n");
  const auto box_of = [](const World& world) {
    const NodeId id = find_path(world.nodes, "model");
    return shape_bounds(world.nodes, id, world_from_local(world.nodes, id));
  };
  const Bounds knot = box_of(opened("wireframe"));
  const Bounds own = box_of(opened("wireframe", {"nodes.model.model.file=" + far_off.string()}));
  EXPECT_TRUE(near(own.center(), knot.center(), 1e-4));
  EXPECT_NEAR(own.size().y, knot.size().y, 1e-4);
}

TEST(Depth, HasRightAndWrongNormalsUnderOneUnevenScale) {
  const World world = opened("depth");
  for (const bool is_wrong : {false, true}) {
    const NodeId id = find_path(world.nodes, is_wrong ? "wrong normals" : "right normals");
    EXPECT_EQ(world.nodes.transform(id).scale, vec3(3, 1, 3));
    EXPECT_EQ(inherited<Mistakes>(world.nodes, id), Mistakes{.model_matrix_normals = is_wrong});
  }
}

// A wheel rolls without slipping if the point of its rim that is on the rail stands still, along
// the way that it rolls.
TEST(SceneGraph, EveryWheelRollsTheDistanceThatItTravels) {
  const World before = after(opened("scene-graph"), {}, 100);
  const World later = after(before, {}, 1);
  std::vector<NodeId> wheels = nodes_with<Spin>(before.nodes);
  std::erase(wheels, find_path(before.nodes, "turntable"));
  EXPECT_EQ(wheels.size(), 8);
  for (const NodeId id : wheels) {
    const mat4 from = world_from_local(before.nodes, id);
    const mat4 to = world_from_local(later.nodes, id);
    const vec3 hub(from[3]);
    const vec3 travel = vec3(to[3]) - hub;
    const vec3 contact(hub.x, 0, hub.z);
    const vec3 rim = transform_point(inverse(from), contact);
    const vec3 ahead = normalize(cross(y_axis, vec3(from[0])));
    EXPECT_NEAR(length(rim), 1, 1e-4) << "the model's radius";
    EXPECT_GT(dot(travel, ahead), 0.02);
    EXPECT_NEAR(dot(transform_point(to, rim) - contact, ahead), 0, 0.005 * length(travel));
  }
}

TEST(SceneGraph, TheHeadlampTravelsWithTheTrain) {
  const World start = opened("scene-graph");
  const vec3 lamp = place_of(start, "turntable/train/headlamp");
  const World half_a_lap = after(start, {}, 10 * ticks_per_second);
  EXPECT_TRUE(near(place_of(half_a_lap, "turntable/train/headlamp"), lamp * vec3(-1, 1, -1), 1e-3));
}

/// The distance from a point to the nearest triangle of a node's model.
float distance_to_model(const World& world, const std::string& path, vec3 point) {
  const auto& model = part<Model>(world, path);
  const vec3 local = (point - place_of(world, path)) / model.scale();
  const Mesh& mesh = model.data->pieces[0].mesh;
  float least = INFINITY;
  for (size_t i = 0; i < mesh.triangle_count(); ++i) {
    least = std::min(least, distance(local, nearest_on_edges(mesh.triangle(i), local)));
  }
  return least * model.scale();
}

/// The space between the two things in a lane, each of which is 1 m across if it moves.
float gap_in(const World& world, const std::string& lane) {
  const vec3 mover = place_of(world, lane + "/mover");
  const vec3 other = place_of(world, lane + "/other");
  if (lane == "sphere-model") return distance_to_model(world, lane + "/other", mover) - 0.5f;
  if (lane == "box-plane") {
    const vec3 normal = part<Transform>(world, lane + "/other").rotation * y_axis;
    return dot(mover - other, normal) - dot(abs(normal), vec3(0.5));
  }
  if (lane != "object-terrain") return other.x - mover.x - 1;
  float least = INFINITY;
  for (int centimetres = 10; centimetres <= 50; ++centimetres) {
    const float x = mover.x + 0.01f * float(centimetres);
    const float ground = *ground_height(world.nodes, x, mover.z);
    if (ground > 0) least = std::min(least, distance(mover, {x, ground, mover.z}));
  }
  return least - 0.5f;
}

class EveryLane : public testing::TestWithParam<const char*> {
 protected:
  const std::string lane = GetParam();
  const std::string mover = lane + "/mover";

  /// The world on the first tick, after the keys, at which the mover has lost most of its speed.
  World at_impact(const World& start, std::string_view keys) const {
    Playthrough game(after_keys(start, keys), test_format());
    EXPECT_GT(gap_in(game.world(), lane), 1);
    for (int tick = 0; tick < 300 && part<Body>(game.world(), mover).velocity.x > 1; ++tick) {
      game.tick({});
    }
    EXPECT_NEAR(gap_in(game.world(), lane), 0, 0.02) << keys;
    return game.world();
  }
};

INSTANTIATE_TEST_SUITE_P(Collision, EveryLane,
                         testing::Values("sphere-sphere", "sphere-box", "box-box", "box-plane",
                                         "object-terrain", "sphere-model"));

TEST_P(EveryLane, CollidesAndRespondsAsTheSwitchSays) {
  const World reversed = at_impact(opened("collision"), "x");
  EXPECT_EQ(part<Body>(reversed, mover).velocity, vec3(-3, 0, 0));

  const World stopped = at_impact(reversed, "z x");
  const World still_stopped = after(stopped, {}, 120);
  EXPECT_EQ(place_of(still_stopped, mover), place_of(stopped, mover));

  const World bounced = after(at_impact(still_stopped, "z x"), {}, 45);
  const vec3 velocity = part<Body>(bounced, mover).velocity;
  EXPECT_LT(velocity.x, 0);
  EXPECT_LT(length(velocity), 3);
}

TEST(LightTypes, TheFifthBallIsTheSumOfTheOthers) {
  const World world = opened("light-types");
  const vec3 normal = normalize(vec3(-0.4, 0.4, 1));
  const auto color = [&](const std::string& name) {
    return color_at(world, "terms/" + name, place_of(world, "terms/sum"), normal);
  };
  vec3 sum(0);
  for (const char* term : {"ambient", "diffuse", "specular", "emissive"}) {
    EXPECT_GT(length(color(term)), 0.05) << term;
    sum += color(term);
  }
  EXPECT_TRUE(near(color("sum"), min(sum, 1.0f)));
}

TEST(LightTypes, TheBlueBoxIsBlackUnderRedLight) {
  const World world = opened("light-types");
  const auto top_of = [&](const std::string& box) {
    return color_at(world, box, place_of(world, box), y_axis);
  };
  EXPECT_GT(top_of("under white/box").b, 0.5);
  EXPECT_TRUE(near(top_of("under blue/box"), top_of("under white/box")));
  EXPECT_EQ(top_of("under red/box"), vec3(0));
}

TEST(LessonDocs, TheExampleIsALesson) {
  const std::string docs = read_file(Path(LIGHTWALK_SOURCE) / "docs/lessons.md");
  const size_t start = docs.find("format: 1");
  const Scratch scratch;
  const World world =
      opened(scratch.write("highlights.yaml", docs.substr(start, docs.find("```", start) - start)));
  EXPECT_EQ(material_of(after_keys(world, "z"), "ball").shininess, 80);
  EXPECT_FALSE(after_keys(world, "enter").lighting.diffuse);
  EXPECT_TRUE(after_keys(world, "enter enter").lighting.diffuse);
}

}  // namespace
}  // namespace lightwalk
