// Frame plans, without OpenGL: culling and light lists against brute force, batches and detail.
#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>
#include <random>

#include "engine/render/light_reach.hpp"
#include "engine/render/mesh_sides.hpp"
#include "engine/render/planner.hpp"
#include "engine/render/terrain_patch.hpp"
#include "engine/scene/traversal.hpp"
#include "tests/render/stage.hpp"

namespace lightwalk {
namespace {

class Planning : public testing::Test {
 protected:
  const FramePlan& plan() {
    drawables.update(world);
    return planner.plan(world, drawables, {world.camera}, settings);
  }

  size_t triangles() {
    const FramePlan& made = plan();
    size_t count = 0;
    for (const PatchBlock& block : made.blocks) count += triangle_count(block);
    for (const Batch& batch : made.batches) {
      if (batch.mesh) count += batch.members.count * batch.mesh->mesh.triangle_count();
    }
    return count;
  }

  float number(float low, float high) { return std::uniform_real_distribution(low, high)(random); }
  vec3 point(float reach) {
    return {number(-reach, reach), number(-reach, reach), number(-reach, reach)};
  }

  /// Whether any of 7³ points spread over a box passes a test.
  static bool any_point(const Bounds& box, const std::function<bool(vec3)>& passes) {
    for (int i = 0; i < 7 * 7 * 7; ++i) {
      if (passes(box.min + box.size() * vec3(glm::ivec3(i % 7, i / 7 % 7, i / 49)) / 6.0f))
        return true;
    }
    return false;
  }

  World world;
  RenderSettings settings;
  Drawables drawables;
  Planner planner;
  std::mt19937 random{3};
};

TEST_F(Planning, CullsNothingThatIsInViewAndMostOfWhatIsNot) {
  int outside = 0;
  int culled = 0;
  for (int i = 0; i < 2000; ++i) {
    const View view{
        {.position = point(10), .rotation = turn_by_angles(point(180)), .fov = number(10, 150)}};
    const mat4 clip_from_world =
        glm::perspective(glm::radians(view.camera.fov), 16 / 9.0f, 1e-3f, 1e3f) *
        inverse(parent_from_local({view.camera.position, view.camera.rotation}));
    const Bounds box = bounds_around(point(20), abs(point(3)));
    const bool is_in_view = any_point(box, [&](vec3 place) {
      const vec4 clip = clip_from_world * vec4(place, 1);
      return std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w;
    });
    const bool is_kept = may_see(frustum_of(view), box);
    EXPECT_TRUE(is_kept || !is_in_view) << i;
    outside += !is_in_view;
    culled += !is_kept;
  }
  EXPECT_GT(culled, outside * 0.95);
}

TEST_F(Planning, DropsNoLightThatReachesAndMostThatDoNot) {
  const NodeId id = add(world, Light{});
  int dark = 0;
  int dropped = 0;
  for (int i = 0; i < 2000; ++i) {
    world.nodes.set(id, Transform{point(5), turn_by_angles(point(180))});
    world.nodes.set(id, Light{.type = i % 4 == 0 ? LightType::point : LightType::spot,
                              .range = i % 3 == 0 ? std::nullopt : std::optional(number(1, 15)),
                              .cone = number(1, 180)});
    const LightSource light = place_light(world.nodes, id).source;
    const Bounds box = bounds_around(point(8), abs(point(1.5f)));
    const bool is_lit = any_point(box, [&](vec3 place) {
      const LightTerms terms = light_terms(light, {place, y_axis, y_axis});
      return terms.reach * terms.spot > 0;
    });
    EXPECT_TRUE(may_reach(light, box) || !is_lit) << i;
    dark += !is_lit;
    dropped += !may_reach(light, box);
  }
  EXPECT_GT(dropped, dark * 0.9);
}

TEST_F(Planning, ListsForEachThingJustTheLightsInRange) {
  for (int i = 0; i < 200; ++i) add(world, Cube{}, {.position = point(20) - z_axis * 60.0f});
  for (int i = 0; i < 200; ++i) {
    const auto range = i % 50 == 1 ? std::nullopt : std::optional(i % 7 == 0 ? 30 : number(1, 9));
    add(world, Light{.enabled = i % 5 != 0, .range = range},
        {.position = point(20) - z_axis * 60.0f});
  }
  const FramePlan& made = plan();
  ASSERT_EQ(made.instances.size(), 200);
  for (const Batch& batch : made.batches) {
    std::vector<NodeId> listed;
    for (const uint32_t index : batch.lights.in(made.light_indices))
      listed.push_back(made.lights[index].node);
    for (const glm::mat4x3& instance : batch.members.in(made.instances)) {
      std::vector<NodeId> in_range;
      for (const PlacedLight& light : gather_lights(world.nodes)) {
        const vec3 gap = max(abs(light.source.position - instance[3]) - 0.5f, 0.0f);
        if (length(gap) * light.source.inverse_range < 1) in_range.push_back(light.node);
      }
      EXPECT_EQ(listed, in_range);
    }
  }
}

TEST_F(Planning, InstancesEqualThingsFrontToBackAndLeavesOutThoseBehind) {
  for (int i = 0; i < 500; ++i) add(world, Cube{}, {.position = {0, 0, number(-90, -10)}});
  for (int i = 0; i < 50; ++i) add(world, Cube{}, {.position = {0, 0, number(2, 50)}});
  const FramePlan& made = plan();
  EXPECT_EQ(made.instances.size(), 500);
  EXPECT_EQ(made.batches.size(), 4) << "one for each doubling of distance";
  EXPECT_TRUE(
      std::ranges::is_sorted(made.instances, {}, [](const glm::mat4x3& it) { return -it[3].z; }));
}

TEST_F(Planning, FindsEachShapeInViewOnceAsShapesMoveComeAndGo) {
  settings.skips_hidden = false;
  std::vector<NodeId> cubes(600);
  for (NodeId& id : cubes) id = add(world, Cube{}, {.position = point(50)});
  for (const float remote : {-1e10f, 3e38f}) add(world, Cube{}, {.position = vec3(remote)});
  // All move in the 10th frame, and most then rest for long enough to be indexed anew.
  for (int frame = 0; frame < 50; ++frame) {
    world.camera.rotation = turn_by_angles(point(180));
    std::vector<NodeId> in_view;
    for (const NodeId id : nodes_with<Cube>(world.nodes)) {
      const vec3 reach(world.nodes.find<Cube>(id)->size / 2);
      const Bounds box = bounds_around(world.nodes.transform(id).position, reach);
      if (may_see(frustum_of({world.camera}), box)) in_view.push_back(id);
    }
    std::vector<NodeId> planned = plan().instance_nodes;
    std::ranges::sort(planned);
    ASSERT_EQ(planned, in_view) << frame;

    std::ranges::shuffle(cubes, random);
    for (int i = 0; i < (frame == 10 ? 600 : 3); ++i) {
      world.nodes.set(cubes[i], Transform{point(50)});
    }
    world.nodes.edit<Cube>(cubes[3]).size = 20;
    world.nodes.erase<Cube>(cubes[4]);
    world.nodes.remove(cubes[5]);
    cubes[5] = add(world, Cube{}, {.position = point(50)});
  }
}

TEST_F(Planning, AWallOfGroundHidesACrowdUnlessThatHasNoDepthTest) {
  add(world, terrain_of({129, 129}, 1, [](int, int row) { return row / 8 == 12 ? 30 : 0; }));
  const NodeId crowd = world.nodes.add(Tree::root);
  for (int i = 0; i < 400; ++i) {
    add(world, Cube{}, {.position = {number(44, 84), 1, number(10, 60)}}, crowd);
  }
  world.camera.position = {65, 2, 125};
  const FramePlan& made = plan();
  EXPECT_EQ(made.instances.size(), 0);
  for (const PatchBlock& block : made.blocks) {
    EXPECT_GE(made.grounds[0].ground->tree->bounds(block).max.z, 80);
  }
  world.nodes.set(crowd, Modes{.depth = DepthMethod::none});
  EXPECT_EQ(plan().instances.size(), 400);
}

TEST_F(Planning, AnAutomaticSphereIsRoundToHalfAPixelWithFewTriangles) {
  settings.skips_hidden = false;
  const NodeId ball = add(world, Sphere{});
  for (const float distance :
       {1.1f, 2.1f, 4.0f, 6.4f, 11.0f, 17.5f, 31.3f, 52.1f, 105.0f, 320.0f, 5000.0f}) {
    world.camera.position.z = distance;
    const Mesh& mesh = plan().batches.at(0).mesh->mesh;
    EXPECT_TRUE(is_closed(mesh)) << distance;
    float sag = 0;
    for (size_t i = 0; i < mesh.triangle_count(); ++i) {
      sag = std::max(sag, 1 - dot(normalize(area_normal(mesh.triangle(i))), mesh.triangle(i)[0]));
    }
    const float radius = 623.5f / std::sqrt(distance * distance - 1);
    EXPECT_LE(sag * radius, 0.5f) << distance;
    EXPECT_LE(mesh.triangle_count(), 20 + 130 * radius) << distance;
  }
  world.nodes.edit<Sphere>(ball).detail = 4;
  EXPECT_EQ(triangles(), 20 * 256);
}

TEST_F(Planning, ATerrainSixteenTimesAsLargeTakesFewMoreTriangles) {
  const NodeId land = world.nodes.add(Tree::root);
  std::vector<size_t> counts;
  for (const int side : {513, 2049}) {
    world.nodes.set(land, terrain_of(ivec2(side), 1, [](int, int) { return 0; }));
    world.camera.position = vec3(side / 2, 2, side / 2);
    counts.push_back(triangles());
  }
  EXPECT_LT(counts[0], 512 * 512 * 2 / 20);
  EXPECT_LT(counts[1], 2 * counts[0]);
}

TEST_F(Planning, AVastFieldOfNeedlesStaysWithinEightMillionTriangles) {
  add(world,
      terrain_of(ivec2(2200), 1, [](int column, int row) { return (column + row) % 2 * 60'000; }));
  world.camera = {.position = {1100, 62'000, 1100}, .rotation = turn_towards(-y_axis)};
  EXPECT_LE(triangles(), 8 << 20);
  EXPECT_GT(triangles(), 0);
}

TEST_F(Planning, ALampLightsLittleMoreGroundThanItReaches) {
  add(world, terrain_of({9, 9}, 10, [](int, int) { return 0; }));
  add(world, Light{.range = 5}, {.position = {30, 1, 30}});
  world.camera = {.position = {40, 90, 40}, .rotation = turn_towards(-y_axis)};
  const FramePlan& made = plan();
  std::array<int, 2> triangles_by_lights{};
  for (const Batch& batch : made.batches) {
    for (const PatchBlock& block : batch.members.in(made.blocks)) {
      triangles_by_lights.at(batch.lights.count) += triangle_count(block);
    }
  }
  EXPECT_EQ(triangles_by_lights, (std::array{120, 8}));
}

TEST(NearPlane, HasItsCornersOnTheCamerasBall) {
  const View view{{.fov = 90, .radius = 3}, {200, 100}};
  EXPECT_NEAR(furthest_near_plane(view), 3 / std::sqrt(1.0 + 1 + 4), 1e-6);
}

TEST(MeshSides, OnlyWatertightOutwardMeshesAreClosed) {
  EXPECT_TRUE(is_closed(make_sphere(2)));
  EXPECT_FALSE(is_closed(make_plane(1)));
  const Mesh cube = make_cube(1, CubeNormals::surface);
  EXPECT_TRUE(is_closed(cube));

  Mesh flawed = cube;
  std::swap(flawed.indices[0], flawed.indices[1]);
  EXPECT_FALSE(is_closed(flawed));

  // A small cube that is inside out, beside a proper one.
  Mesh pair = cube;
  for (const uint32_t index : cube.indices) pair.indices.push_back(index + cube.vertices.size());
  for (const Vertex& vertex : cube.vertices)
    pair.vertices.push_back({vertex.position * -0.1f + 3.0f});
  EXPECT_FALSE(is_closed(pair));
}

}  // namespace
}  // namespace lightwalk
