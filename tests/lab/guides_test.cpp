// The guides' lines, against the geometry that they stand for.
#include "engine/lab/guides.hpp"

#include <algorithm>

#include "engine/physics/volumes.hpp"
#include "engine/scene/modes.hpp"
#include "engine/scene/shapes.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/worlds.hpp"

namespace lightwalk {
namespace {

using Lines = std::vector<Line>;

const std::string far_camera = "camera: {position: [0, 0, 30]}\n";

Lines lines_of(World world, const Guides& guides) {
  world.nodes.set(Tree::root, guides);
  GuideLines cache;
  const std::span<const Line> lines = cache.of(world);
  return {lines.begin(), lines.end()};
}

World world_of(const std::string& nodes) {
  return world_from(far_camera + "nodes:\n" + nodes);
}

Bounds bounds_of(const Lines& lines) {
  Bounds bounds;
  for (const Line& line : lines) {
    bounds.include(line.from);
    bounds.include(line.to);
  }
  return bounds;
}

Lines with_color(Lines lines, vec3 color) {
  std::erase_if(lines, [&](const Line& line) { return line.color != color; });
  return lines;
}

NodeId add_model(World& world, Mesh mesh, const Transform& transform = {}) {
  const NodeId id = world.nodes.add(Tree::root, "", transform);
  const Bounds bounds = bounds_of(mesh);
  const ModelData data{{{std::move(mesh), {}}}, bounds};
  world.nodes.set(id, Model{.data = std::make_shared<ModelData>(data)});
  return id;
}

/// The contact of the solid at a path, or of the camera.
Touching touching(const World& world, std::string_view path = "") {
  Simulation simulation;
  const Volumes volumes = find_volumes(world, simulation, {.most_solids = 10});
  for (const Volume& volume : volumes.solids) {
    if (volume.node == find_path(world.nodes, path)) return volume.box.touching;
  }
  EXPECT_EQ(path, "");
  return volumes.camera.touching;
}

TEST(Guides, NoneAreDrawnUnlessAskedFor) {
  EXPECT_TRUE(lines_of(world_of("- {sphere: {}, light: {}}"), {}).empty());
}

TEST(NormalGuides, AreTheGradientOfAStretchedAndMirroredBall) {
  const World world = world_of("- {sphere: {radius: 2, detail: 1}, scale: [-3, 1, 0.5]}");
  const Lines lines = lines_of(world, {.normals = true});
  EXPECT_GE(lines.size(), 42);
  const vec3 reach{6, 2, 1};
  for (const Line& line : lines) {
    EXPECT_NEAR(length(line.from / reach), 1, 1e-5);
    EXPECT_TRUE(near(normalize(line.to - line.from), normalize(line.from / (reach * reach))));
    EXPECT_NEAR(distance(line.from, line.to), 0.06f * length(2.0f * reach), 1e-5);
  }
}

TEST(NormalGuides, BelongToTheSelectionAndAllBelowIt) {
  const World world = world_from(far_camera + R"(selection: [pair]
nodes:
- {name: pair, position: [5, 0, 0], rotation: [90, 0, 0], children: [{plane: {size: 2}}]}
- {cube: {}})");
  const Lines lines = lines_of(world, {.normals = true});
  ASSERT_EQ(lines.size(), 4);
  for (const Line& line : lines) {
    EXPECT_TRUE(near(abs(line.from - vec3(5, 0, 0)), {1, 1, 0}));
    EXPECT_TRUE(near(normalize(line.to - line.from), z_axis));
  }
}

TEST(NormalGuides, OfAFineModelAreFewAndCoverAllOfIt) {
  World world = world_from(far_camera + "nodes: []");
  add_model(world, make_sphere(6));
  const Lines lines = lines_of(world, {.normals = true});
  EXPECT_LE(lines.size(), 800);
  for (const Vertex& anywhere : make_sphere(2).vertices) {
    EXPECT_TRUE(std::ranges::any_of(
        lines, [&](const Line& line) { return distance(line.from, anywhere.position) < 0.3f; }));
  }
}

TEST(NormalGuides, OfATerrainLieAroundTheEyeAndSpreadAsItRises) {
  std::string row = "[0";
  for (int column = 1; column < 129; ++column) row += fmt::format(", {}", column * 0.75);
  std::string rows;
  for (int i = 0; i < 129; ++i) rows += row + "], ";
  World world = world_of("- terrain: {heights: [" + rows + "]}");
  world.camera.position = {40, 32, 70};
  const Lines low = lines_of(world, {.normals = true});
  ASSERT_EQ(low.size(), 33 * 33);
  EXPECT_TRUE(near(low.front().from, {24, 18, 54}));
  EXPECT_TRUE(near(low.back().from, {56, 42, 86}));
  EXPECT_TRUE(near(normalize(low[7].to - low[7].from), {-0.6f, 0.8f, 0}, 1e-4f));
  world.camera.position.y = 900;
  const Lines high = lines_of(world, {.normals = true});
  EXPECT_TRUE(near(high.front().from, {0, 0, 0}));
  EXPECT_TRUE(near(high.back().from, {128, 96, 128}));
}

TEST(LightGuides, ASpotsConeHasItsAngleAndReachesItsRangeOrAimOrTheFloor) {
  for (const auto& [setting, side] :
       {std::pair{"range: 7", 7.0f}, {"aim: floor", 9.0f}, {"exponent: 1", 9.0f}}) {
    const World world = world_of(fmt::format(R"(- {{name: floor, plane: {{size: 9}}}}
- {{position: [0, 9, 0], look_at: [0, 0, 0], scale: 3, light: {{type: spot, cone: 50, {}}}}})",
                                             setting));
    const Lines lines = lines_of(world, {.lights = true});
    ASSERT_GT(lines.size(), 20);
    for (const Line& line : std::span(lines).subspan(3)) {
      const vec3 away = line.to - vec3(0, 9, 0);
      EXPECT_NEAR(length(away), side, 1e-3) << setting;
      EXPECT_NEAR(-normalize(away).y, std::cos(glm::radians(25.0)), 1e-5) << setting;
    }
  }
}

TEST(LightGuides, APointLightShowsItsPlaceRangeAndColourAndIsDimWhenOff) {
  const std::string lamp = "- {position: [1, 2, 3], light: {color: [0.5, 0.25, 0], range: 4";
  const Lines lines = lines_of(world_of(lamp + "}}"), {.lights = true});
  ASSERT_GT(lines.size(), 20);
  EXPECT_TRUE(near((lines[0].from + lines[0].to) / 2.0f, {1, 2, 3}));
  for (const Line& line : std::span(lines).subspan(3)) {
    EXPECT_NEAR(distance(line.from, vec3(1, 2, 3)), 4, 1e-5);
    EXPECT_TRUE(near(line.color, {1, 0.5f, 0}));
  }
  const vec3 off = lines_of(world_of(lamp + ", enabled: false}}"), {.lights = true})[0].color;
  EXPECT_TRUE(near(off / off.r, {1, 0.5f, 0}));
  EXPECT_LT(off.r, 0.5f);
}

TEST(LightGuides, ADirectionalLightIsAnArrowInView) {
  const World world =
      world_of("- {position: [0, 0, 99], light: {type: directional, from: [3, 4, 0]}}");
  const Line shaft = lines_of(world, {.lights = true}).at(0);
  EXPECT_TRUE(near(normalize(shaft.to - shaft.from), {-0.6f, -0.8f, 0}, 1e-4f));
  const vec3 seen = shaft.from - world.camera.position;
  EXPECT_LT(std::max(std::abs(seen.x), std::abs(seen.y)), -seen.z * std::tan(glm::radians(30.0f)));
}

TEST(VolumeGuides, AFixedBoxKeepsItsOwnFrameAndABodysIsUpright) {
  const std::string box = "- {cube: {size: 2}, rotation: [0, 45, 0], position: [1, 2, 3]";
  const Lines fixed = lines_of(world_of(box + "}"), {.bounding_boxes = true});
  ASSERT_EQ(fixed.size(), 12);
  for (const Line& edge : fixed) EXPECT_NEAR(distance(edge.from, edge.to), 2, 0.02);
  const vec3 reach{std::sqrt(2.0f), 1, std::sqrt(2.0f)};
  EXPECT_TRUE(near(bounds_of(fixed).max, vec3(1, 2, 3) + reach, 0.02f));
  for (const Line& edge : lines_of(world_of(box + ", body: {}}"), {.bounding_boxes = true})) {
    EXPECT_TRUE(near(abs(edge.from - vec3(1, 2, 3)), reach, 0.02f));
  }
}

TEST(VolumeGuides, ASpherePassesThroughABoxsCornersAndIsABallsOwn) {
  for (const auto& [shape, radius] :
       {std::pair{"cube: {}, scale: [2, 4, 4]", 3.0f}, {"sphere: {radius: 2}, scale: 2", 4.0f}}) {
    const Lines lines = lines_of(world_of(fmt::format("- {{position: [5, 0, 0], {}}}", shape)),
                                 {.bounding_spheres = true});
    EXPECT_GT(lines.size(), 40);
    for (const Line& line : lines) EXPECT_NEAR(distance(line.to, vec3(5, 0, 0)), radius, 0.02);
  }
}

TEST(VolumeGuides, TerrainsAndGhostsHaveNone) {
  const World world =
      world_of("- terrain: {heights: [[0, 0], [0, 0]]}\n- {cube: {}, collider: none}");
  EXPECT_TRUE(lines_of(world, {.bounding_spheres = true, .bounding_boxes = true}).empty());
}

TEST(VolumeGuides, OnlyTheNearestShowInACrowd) {
  World world = world_from("camera: {position: [10050, 0, 0]}\nnodes: []");
  for (int x = 1; x <= 10'000; ++x) {
    world.nodes.set(world.nodes.add(Tree::root, "", {{x, 0, 0}}), Cube{0.5f});
  }
  const Lines boxes = lines_of(world, {.bounding_boxes = true});
  EXPECT_EQ(boxes.size(), 12 * guide_limits::solids);
  EXPECT_NEAR(bounds_of(boxes).min.x, 10'001 - guide_limits::solids - 0.25, 0.01);
  const Lines normals = lines_of(world, {.normals = true});
  EXPECT_EQ(normals.size(), guide_limits::normals);
  EXPECT_GT(bounds_of(normals).min.x, 10'000 - guide_limits::normals / 24);
}

TEST(TreeGuides, EachLevelDoublesTheBoxesAndHoldsEveryVertex) {
  World world = world_from(far_camera + "nodes: []");
  add_model(world, make_sphere(4), {.position = {3, 0, 0}, .scale = vec3(2)});
  for (const int depth : {0, 1, 4}) {
    const Lines lines = lines_of(world, {.bounding_trees = true, .tree_depth = depth});
    ASSERT_EQ(lines.size(), 12 << depth);
    for (const Vertex& vertex : make_sphere(2).vertices) {
      float nearest = 1;
      for (auto box = lines.begin(); box != lines.end(); box += 12) {
        const vec3 point = vec3(3, 0, 0) + 2.0f * vertex.position;
        nearest = std::min(nearest, distance_squared(bounds_of(Lines(box, box + 12)), point));
      }
      EXPECT_EQ(nearest, 0);
    }
  }
  add_model(world, make_sphere(5));
  EXPECT_EQ(lines_of(world, {.bounding_trees = true, .tree_depth = 16}).size(),
            12 * guide_limits::tree_boxes);
}

TEST(TreeGuides, OnlyTheBoxesThatAreTouchedLightUp) {
  World world = world_of("- {sphere: {radius: 0.5}, position: [4.5, 0, 0], body: {}}");
  add_model(world, make_sphere(4), {.rotation = turn_about(z_axis, 40), .scale = vec3(4)});
  const Lines lines = lines_of(world, {.bounding_trees = true, .tree_depth = 7});
  const Lines lit = with_color(lines, guide_colors::hit);
  EXPECT_LT(lit.size(), lines.size() / 10);
  EXPECT_EQ(distance_squared(bounds_of(lit), vec3(3.99f, 0, 0)), 0);
  EXPECT_GT(bounds_of(lit).min.x, 1);
}

TEST(Contact, IsBetweenSurfacesAndNotBetweenBoundingBoxes) {
  for (const std::string other : {"", ", body: {}"}) {
    const auto apart_by = [&](float x, float z) {
      return world_of(
          fmt::format("- {{name: a, sphere: {{}}{}}}\n"
                      "- {{name: b, sphere: {{}}, body: {{}}, position: [{}, 0, {}]}}",
                      other, x, z));
    };
    for (const char* name : {"a", "b"}) {
      EXPECT_EQ(touching(apart_by(1.2f, 1.6f), name), Touching::hit);
      EXPECT_EQ(touching(apart_by(1.3f, 1.7f), name), Touching::nothing);
    }
  }
}

TEST(Contact, LyingOnTheGroundHasTheMiddleColourAndAHitWins) {
  for (const std::string ground :
       {"{plane: {size: 20}}",
        "{position: [-9, 0, -9], terrain: {cell: 20, heights: [[0, 0], [0, 0]]}}"}) {
    World world = world_of("- " + ground + R"(
- {name: alone, sphere: {}, body: {}, position: [-4, 1.5, 0]}
- {name: lower, cube: {}, body: {}, position: [3, 0.5, 0]}
- {name: upper, cube: {}, body: {}, position: [3, 1.5, 0]})");
    EXPECT_EQ(touching(world, "alone"), Touching::nothing);
    Simulation simulation;
    for (int tick = 0; tick < 200; ++tick) advance(world, simulation);
    EXPECT_EQ(touching(world, "alone"), Touching::ground);
    EXPECT_EQ(touching(world, "lower"), Touching::hit);
    const Lines boxes = lines_of(world, {.bounding_boxes = true});
    EXPECT_EQ(with_color(boxes, guide_colors::hit).size(), 2 * 12);
    EXPECT_GE(with_color(boxes, guide_colors::on_ground).size(), 12);
  }
}

TEST(Contact, ABodyThatTurnsBackGlowsForAFewTicksAfterwardsAndNotBefore) {
  World world = world_of(R"(- {name: wall, cube: {size: 2}, position: [6.1, 0, 0]}
- {name: ball, sphere: {}, body: {response: reverse, velocity: [12, 0, 0]}})");
  Simulation simulation;
  std::vector<int64_t> lit;
  while (world.tick < 60) {
    advance(world, simulation);
    EXPECT_EQ(touching(world, "ball"), touching(world, "wall"));
    if (touching(world, "ball") == Touching::hit) lit.push_back(world.tick);
  }
  // 4.1 m at 0.2 m a tick take 20.5 ticks.
  ASSERT_FALSE(lit.empty());
  EXPECT_EQ(lit.front(), 21);
  EXPECT_NEAR(lit.back(), 20.5 + ticks_of_afterglow, 1);
  EXPECT_EQ(lit.size(), lit.back() - lit.front() + 1);
}

TEST(Contact, ANearMissStaysDark) {
  World world = world_of(R"(- {name: post, sphere: {}, position: [4, 0, 2.1]}
- {name: ball, sphere: {}, body: {response: reverse, velocity: [30, 0, 0]}})");
  Simulation simulation;
  while (world.tick < 20) {
    advance(world, simulation);
    EXPECT_EQ(touching(world, "post"), Touching::nothing) << world.tick;
  }
}

TEST(Contact, TheCameraLightsUpWithWhatStopsIt) {
  for (const std::string body : {"", ", body: {response: stop}"}) {
    World world = world_of("- {name: wall, cube: {size: 4}" + body + "}");
    EXPECT_EQ(touching(world), Touching::nothing);
    Simulation simulation;
    glide(world, simulation, {0, 0, -40});
    EXPECT_EQ(touching(world, "wall"), Touching::hit);
    const Lines rings = lines_of(world, {.camera = true});
    EXPECT_EQ(with_color(rings, guide_colors::hit).size(), rings.size());
  }
}

TEST(Contact, AWalkerStandsOnTheFloor) {
  World world = world_from(
      "camera: {position: [0, 2, 0], mode: walk}\nnodes: [{name: floor, plane: {size: 9}}]");
  Simulation simulation;
  for (int tick = 0; tick < 60; ++tick) walk(world, simulation, vec3(0), false);
  EXPECT_EQ(touching(world), Touching::ground);
  EXPECT_EQ(touching(world, "floor"), Touching::ground);
}

TEST(CameraGuide, LiesOnTheCamerasBallWithAWholeRingInView) {
  const World world = world_from("camera: {position: [0, 0, 0], fov: 18, radius: 2}\nnodes: []");
  int in_view = 0;
  for (const Line& line : lines_of(world, {.camera = true})) {
    EXPECT_NEAR(length(line.from), 2, 1e-5);
    in_view += length(vec2(line.from)) < -line.from.z * std::tan(glm::radians(9.0f));
  }
  EXPECT_GE(in_view, 48);
}

TEST(Guides, DependOnTheWorldAlone) {
  const Guides all{true, true, true, true, true, 3, true};
  World world = world_of(R"(- {plane: {size: 20}, light: {type: spot}}
- {sphere: {}, body: {}, position: [0, 2, 0]}
- {sphere: {}, scale: [1, 2, 1], orbit: {radius: 2.5, period: 2}})");
  world.nodes.set(Tree::root, all);
  const auto same = [](const Line& a, const Line& b) {
    return a.from == b.from && a.to == b.to && a.color == b.color;
  };
  GuideLines cache;
  Simulation simulation;
  while (world.tick < 90) {
    advance(world, simulation);
    ASSERT_TRUE(std::ranges::equal(cache.of(world), lines_of(world, all), same)) << world.tick;
  }
}

}  // namespace
}  // namespace lightwalk
