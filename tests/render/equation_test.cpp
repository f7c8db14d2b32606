// Pictures against the lighting equation.
#include "tests/render/equation.hpp"

#include <random>

#include "engine/scene/lighting.hpp"

namespace lightwalk {
namespace {

TEST_F(Equation, HoldsForEachLightAloneAndForAllTogether) {
  add_floor();
  add_one_of_each();
  EXPECT_TRUE(floor_is_right());
  const std::vector<PlacedLight> lights = gather_lights(world.nodes);
  for (const PlacedLight& alone : lights) {
    for (const PlacedLight& light : lights) {
      world.nodes.edit<Light>(light.node).enabled = light.node == alone.node;
    }
    EXPECT_TRUE(floor_is_right());
  }
}

TEST_F(Equation, HoldsUnderEverySwitch) {
  add_floor();
  add_one_of_each();
  for (int bits = 0; bits < 16; ++bits) {
    world.lighting = {bool(bits & 1), bool(bits & 2), bool(bits & 4), bool(bits & 8)};
    EXPECT_TRUE(floor_is_right()) << bits;
  }
  world.lighting = {};
  material().half_vector = true;
  EXPECT_TRUE(floor_is_right());
}

TEST_F(Equation, HoldsFromNoShininessToVeryMuch) {
  add_floor();
  add(world, Light{.intensity = 0.6f}, {.position = {0, 1, -1}});
  for (const float shininess : {0.0f, 0.5f, 1.0f, 500.0f}) {
    material().shininess = shininess;
    EXPECT_TRUE(floor_is_right()) << shininess;
  }
}

TEST_F(Equation, ALightBehindTheSurfaceGivesNoHighlight) {
  add_floor();
  material().shininess = 0;
  add(world, Light{}, {.position = {0, -0.1f, -3}});
  const dvec3 unlit = shiny.emissive + world.ambient * shiny.ambient;
  EXPECT_TRUE(shows(draw(), [&](int, int) { return unlit; }));
}

TEST_F(Equation, HoldsForAnyNumberOfLights) {
  size = {48, 36};
  add_floor();
  std::mt19937 random(1);
  std::uniform_real_distribution<float> unit(0, 1);
  int lights = 0;
  for (const int count : {3, 5, 6, 8, 9, 12, 50, 1000}) {
    for (; lights < count; ++lights) {
      const vec3 place = vec3{unit(random), unit(random), unit(random)} * 6.0f - vec3(3, -1, 3);
      const auto type = LightType(lights % 3);
      add(world,
          Light{.type = type,
                .color = {unit(random), unit(random), unit(random)},
                .cone = 120,
                .from = type == LightType::directional ? std::optional(place) : std::nullopt},
          {.position = place, .rotation = turn_towards(-place)});
    }
    for (const PlacedLight& light : gather_lights(world.nodes)) {
      world.nodes.edit<Light>(light.node).intensity = 2.0f / float(count);
    }
    EXPECT_TRUE(floor_is_right()) << count;
  }
}

TEST_F(Equation, HoldsOnStretchedAndMirroredSpheres) {
  add_one_of_each();
  const NodeId ball = paint(world, add(world, Sphere{.detail = 6}), shiny);
  for (const vec3 scale : {vec3(1.5f), vec3(2, 0.7f, 1), vec3(-2, 0.7f, 1), vec3(-1, -1.5f, 1)}) {
    const Transform transform{.rotation = turn_by_angles({20, 30, 10}), .scale = scale};
    world.nodes.set(ball, transform);
    EXPECT_TRUE(ellipsoid_is_right(mat3(parent_from_local(transform)))) << scale.x;
  }
}

TEST_F(Equation, HoldsOnASphereOfAutomaticDetail) {
  size = {640, 480};
  add(world, Light{}, {.position = {4, 6, 5}});
  paint(world, add(world, Sphere{.radius = 2.5f}), shiny);
  EXPECT_TRUE(ellipsoid_is_right(glm::dmat3(2.5)));
}

TEST_F(Equation, APlaneIsLitOnTheSideThatIsSeen) {
  const NodeId floor = paint(world, add(world, Plane{.size = 24, .level = 8}), shiny);
  add(world, Light{.color = {1, 0, 0}, .intensity = 0.7f}, {.position = {1, 4, 0}});
  add(world, Light{.color = {0, 1, 0}, .intensity = 0.7f}, {.position = {-1, -4, 0}});
  for (const Shading shading : {Shading::phong, Shading::gouraud, Shading::flat}) {
    material().shading = shading;
    for (const vec3 scale : {vec3(1), vec3(-1, 1, 1), vec3(1, -1, 1), vec3(1, 0, 1)}) {
      world.nodes.edit<Transform>(floor).scale = scale;
      for (const float side : {1.0f, -1.0f}) {
        look({0, 6 * side, 1}, vec3(0));
        const auto color = [&](int x, int y) { return expected(floor_at(x, y), {0, side, 0}); };
        EXPECT_TRUE(shows(draw(), color, 2)) << int(shading) << ' ' << scale.x << scale.y << side;
      }
    }
  }
}

TEST_F(Equation, GouraudClampsAtTheCornersAndBlendsBetweenThem) {
  paint(world, add(world, Plane{.size = 4}), shiny);
  material().shading = Shading::gouraud;
  add(world, Light{.intensity = 4}, {.position = {-2, 1, 2}});
  const auto corner = [&](double x, double z) {
    return min(expected({x, 0, z}, y_axis).value_or(dvec3(0)), 1.0);
  };
  ASSERT_EQ(corner(-2, 2).r, 1);
  EXPECT_TRUE(shows(draw(), [&](int x, int y) -> std::optional<dvec3> {
    const dvec3 point = floor_at(x, y);
    if (std::max(std::abs(point.x), std::abs(point.z)) > 1.95) return std::nullopt;
    // The quad is cut from (−2, 2) to (2, −2).
    const double side = point.x + point.z > 0 ? 1 : -1;
    const double off = std::abs(point.x + point.z) / 4;
    const double along = (point.x - point.z) / 8;
    return off * corner(2 * side, 2 * side) + ((1 - off) / 2 + along) * corner(2, -2) +
           ((1 - off) / 2 - along) * corner(-2, 2);
  }));
}

TEST_F(Equation, FlatShadingIgnoresTheNormalsOfVertices) {
  add_one_of_each();
  paint(world,
        add(world, Cube{.size = 40, .level = 1, .normals = CubeNormals::vertex},
            {.position = {0, -20, 0}}),
        shiny);
  EXPECT_FALSE(floor_is_right());
  material().shading = Shading::flat;
  EXPECT_TRUE(floor_is_right());
}

TEST_F(Equation, ATextureMultipliesOnlyAmbientAndDiffuse) {
  paint(world, add(world, Plane{.size = 24, .level = 8}), shiny);
  material().image = std::make_shared<Image>(Image{1, 1, {255, 102, 0, 255}});
  add(world, Light{.intensity = 0.8f, .ambient = vec3(0.4f)}, {.position = {0, 6, -4}});
  for (const Shading shading : {Shading::phong, Shading::gouraud, Shading::flat}) {
    material().shading = shading;
    const auto color = [&](int x, int y) { return expected(floor_at(x, y), y_axis, {1, 0.4, 0}); };
    EXPECT_TRUE(shows(draw(), color, 1.5)) << int(shading);
  }
}

TEST_F(Equation, HoldsOnTintedTexturedTerrainInFog) {
  Terrain terrain = terrain_of({301, 301}, 0.1f, [](int, int) { return 0; });
  terrain.tints = {{.color = {0.5f, 1, 1}}};
  paint(world, add(world, terrain, {.position = {-15, 0, -20}}), shiny);
  material().image = std::make_shared<Image>(Image{1, 1, {255, 102, 204, 255}});
  world.background = {0.2f, 0.4f, 0.9f};
  world.fog = Fog{.distance = 20};
  const auto foggy = [&](int x, int y) -> std::optional<dvec3> {
    const std::optional<dvec3> clear = expected(floor_at(x, y), y_axis, {0.5, 0.4, 0.8});
    const double kept = std::exp2(-distance(floor_at(x, y), dvec3(world.camera.position)) / 20);
    if (!clear) return clear;
    return mix(dvec3(world.background), min(*clear, 1.0), kept);
  };
  add(world, Light{.intensity = 0.5f}, {.position = {0, 5, -3}});
  material().shading = Shading::gouraud;
  EXPECT_TRUE(shows(draw(), foggy, 2));

  // This takes every feature of the shader at once.
  for (int i = 0; i < 4; ++i) add_one_of_each();
  for (const Shading shading : {Shading::phong, Shading::flat}) {
    material().shading = shading;
    EXPECT_TRUE(shows(draw(), foggy, 1.5));
  }
}

TEST_F(Equation, HoldsOnCoarseGroundWhoseBlocksHaveDifferentLights) {
  paint(
      world,
      add(world, terrain_of({20, 20}, 2, [](int, int) { return 0; }), {.position = {-15, 0, -21}}),
      shiny);
  add_one_of_each();
  EXPECT_TRUE(floor_is_right());
  EXPECT_GT(renderer.stats().draws, 2);
}

}  // namespace
}  // namespace lightwalk
