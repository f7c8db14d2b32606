// Placing lights, and the equation on the CPU, against values worked out on paper.
#include "engine/scene/lighting.hpp"

#include "engine/scene/light.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/lit_color.hpp"

namespace lightwalk {
namespace {

NodeId add_light(Tree& tree, const Light& light, const Transform& transform = {},
                 NodeId parent = Tree::root) {
  const NodeId id = tree.add(parent, "", transform);
  tree.set(id, light);
  return id;
}

LightSource source_of(const Light& light, const Transform& transform = {}) {
  Tree tree;
  return place_light(tree, add_light(tree, light, transform)).source;
}

/// The origin of a floor, seen from straight above.
constexpr SurfacePoint floor_point{vec3(0), y_axis, y_axis, 2, false};

TEST(PlacedLight, FollowsItsParentsButKeepsWorldMetres) {
  Tree tree;
  const NodeId arm = tree.add(Tree::root, "", {{1, 2, 3}, turn_about(y_axis, 90), vec3(2)});
  const NodeId id = add_light(tree, {.range = 4}, {.position = x_axis}, arm);
  const LightSource light = place_light(tree, id).source;
  EXPECT_TRUE(near(light.position, {1, 2, 1}));
  EXPECT_TRUE(near(light.direction, -x_axis));
  EXPECT_EQ(light.inverse_range, 0.25f);
}

TEST(PlacedLight, AimWinsOverFromWhileItsNodeExists) {
  Tree tree;
  const NodeId arm = tree.add(Tree::root, "", {.rotation = turn_about(z_axis, 90)});
  const NodeId target = tree.add(Tree::root, "", {.position = {0, 0, 9}});
  const NodeId id =
      add_light(tree, {.type = LightType::directional, .from = vec3(5, 0, 0), .aim = target},
                {.rotation = turn_about(x_axis, 33)}, arm);
  EXPECT_TRUE(near(place_light(tree, id).source.direction, z_axis));
  tree.remove(target);
  EXPECT_TRUE(near(place_light(tree, id).source.direction, -y_axis));
}

TEST(PlacedLight, IntensityMultipliesAllThreeColours) {
  const LightSource light =
      source_of({.color = {1, 0.5f, 0}, .intensity = 2, .ambient = vec3(0.1f)});
  EXPECT_TRUE(near(light.ambient, vec3(0.2f)));
  EXPECT_TRUE(near(light.diffuse, {2, 1, 0}));
  EXPECT_TRUE(near(light.specular, {2, 1, 0}));
  EXPECT_TRUE(near(source_of({.intensity = 2, .specular = z_axis}).specular, {0, 0, 2}));
}

TEST(PlacedLight, OnlyThoseThatAreOnAreGathered) {
  Tree tree;
  const NodeId first = add_light(tree, {});
  const NodeId last = add_light(tree, {});
  const NodeId off = add_light(tree, {.enabled = false}, {}, first);
  const NodeId middle = add_light(tree, {}, {}, off);
  std::vector<NodeId> gathered;
  for (const PlacedLight& light : gather_lights(tree)) gathered.push_back(light.node);
  EXPECT_EQ(gathered, std::vector({first, middle, last}));
}

TEST(LightTerms, OfASpotAtTheTipOfAThreeFourFiveTriangle) {
  const Light spot{.type = LightType::spot,
                   .attenuation = {1, 0.1f, 0.02f},
                   .range = 10,
                   .cone = 74,
                   .exponent = 2};
  const Transform pointing_down{{3, 4, 0}, turn_towards(-y_axis)};
  const LightTerms terms = light_terms(source_of(spot, pointing_down), floor_point);
  EXPECT_TRUE(near(terms.to_light, {0.6f, 0.8f, 0}));
  EXPECT_NEAR(terms.distance, 5, 1e-5);
  EXPECT_NEAR(terms.reach, 0.5 * (15.0 / 16) * (15.0 / 16), 1e-6);
  EXPECT_NEAR(terms.spot, 0.64, 1e-6);
  EXPECT_NEAR(terms.lambert, 0.8, 1e-6);
  EXPECT_NEAR(terms.highlight, 0.64, 1e-6);

  // The point is 36.87° off the axis.
  Light narrower = spot;
  narrower.cone = 73;
  EXPECT_EQ(light_terms(source_of(narrower, pointing_down), floor_point).spot, 0);
}

TEST(LightTerms, TheHalfVectorHalvesTheAngle) {
  SurfacePoint point = floor_point;
  point.half_vector = true;
  // cos²(θ/2) = (1 + cos θ) / 2
  EXPECT_NEAR(light_terms(source_of({}, {{3, 4, 0}}), point).highlight, 0.9, 1e-6);
}

TEST(LightTerms, ZeroToThePowerZeroIsOneButOnlyOnTheLitSide) {
  const SurfacePoint grazing{vec3(0), y_axis, {0.8f, 0.6f, 0}, 0, false};
  EXPECT_EQ(light_terms(source_of({}, {{4, 3, 0}}), grazing).highlight, 1);
  EXPECT_EQ(light_terms(source_of({}, {{-4, -3, 0}}), grazing).highlight, 0);
}

TEST(LightTerms, AreFiniteAtTheLightItself) {
  const LightTerms terms = light_terms(source_of({.attenuation = {0, 0, 1}}), floor_point);
  EXPECT_EQ(terms.ambient + terms.diffuse + terms.specular, vec3(0));
}

TEST(LitColor, SumsClampsAndObeysSwitchesAndAffects) {
  World world;
  const NodeId inside = world.nodes.add(Tree::root);
  const NodeId outside = world.nodes.add(Tree::root);
  add_light(world.nodes, {.color = {1, 1, 0}, .affects = inside}, {{0, 2, 0}});
  const Material material{.diffuse = {0.5f, 1, 1}, .specular = vec3(0.25f), .emissive = vec3(0.1f)};
  const auto color = [&](NodeId node, vec3 texture) {
    return lit_color(world, gather_lights(world.nodes), material,
                     {node, vec3(0), y_axis, y_axis, texture});
  };
  EXPECT_TRUE(near(color(inside, vec3(1)), {0.89f, 1, 0.14f}));
  EXPECT_TRUE(near(color(inside, vec3(0)), {0.35f, 0.35f, 0.1f}));
  EXPECT_TRUE(near(color(outside, vec3(1)), vec3(0.14f)));
  world.lighting = {.ambient = false, .specular = false};
  EXPECT_TRUE(near(color(inside, vec3(1)), {0.6f, 1, 0.1f}));
}

}  // namespace
}  // namespace lightwalk
