// Tests of the day's sky, lakes, halos and fireflies, in pictures.
#include <algorithm>

#include "engine/render/lake.hpp"
#include "engine/scene/day.hpp"
#include "engine/scene/fireflies.hpp"
#include "engine/scene/modes.hpp"
#include "engine/scene/sky_color.hpp"
#include "engine/scene/water.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/lit_color.hpp"

namespace lightwalk {
namespace {

class Outdoors : public Stage {
 protected:
  void set_day(const Day& day) {
    world.nodes.set(Tree::root, day);
    apply_day(world);
  }

  /// Ground of one colour, 64 m wide around the origin.
  void add_ground(vec3 color, const std::function<double(int, int)>& height) {
    const auto centered = [&](int column, int row) { return height(column - 32, row - 32); };
    paint(world, add(world, terrain_of({65, 65}, 1, centered), {.position = {-32, 0, -32}}),
          glowing(color));
  }

  /// Red ground that is under water where x < 0, and 1 m deeper for every 4 m.
  NodeId add_shore(const Water& water) {
    add_ground(x_axis, [](int x, int) { return x / 4.0; });
    return add(world, water);
  }

  vec3 seen_at(vec3 point) { return color_at(draw(), pixel_of(point)); }
};

TEST_F(Outdoors, AClearSkyFollowsItsFormulaAwayFromTheSun) {
  set_day({.hour = 18, .clouds = 0});
  look({0, 0, 0}, {-1, 0.6f, -1.5f});
  const SkyColors sky = sky_colors_of(world);
  const auto expected = [&](int x, int y) -> std::optional<dvec3> {
    const vec3 ray = ray_through(x, y);
    if (ray.y < 0 || distance(ray, sky.to_sun) < 0.31f) return std::nullopt;
    return sky_color(sky, ray);
  };
  EXPECT_TRUE(shows(draw(), expected, 4));
}

TEST_F(Outdoors, TheSunAndMoonShowWhereTheyStandUnlessSwitchedOff) {
  const NodeId light = add(world, Light{.type = LightType::directional});
  for (const Day& day : {Day{.hour = 17, .sun = light}, Day{.hour = 24, .sun = light}}) {
    set_day(day);
    const vec3 place = 100.0f * (day.hour < 19 ? to_sun(day) : to_moon(day));
    look(vec3(0), place + 9.0f * y_axis);
    world.nodes.edit<Light>(light).enabled = true;
    EXPECT_GT(seen_at(place).g, 0.8f);
    world.nodes.edit<Light>(light).enabled = false;
    EXPECT_LT(seen_at(place).g, 0.75f);
  }
}

TEST_F(Outdoors, StarsComeOutAtNightAndKeepTheirLightAsTheViewTurns) {
  size = {480, 360};
  const auto starlight = [&](float hour, float turn) {
    look(vec3(0), {turn, 2, -1});
    world.camera.fov = 25;
    set_day({.hour = hour, .clouds = 0, .stars = 0});
    const Image without = draw();
    set_day({.hour = hour, .clouds = 0});
    const Image with = draw();
    double sum = 0;
    for (size_t i = 0; i < with.rgba.size(); ++i) sum += with.rgba[i] - without.rgba[i];
    return sum;
  };
  EXPECT_EQ(starlight(12, 0), 0);
  const double still = starlight(24, 0);
  EXPECT_GT(still, 1000);
  EXPECT_NEAR(starlight(24, 0.0006f) / still, 1, 0.03);
}

TEST_F(Outdoors, LeavingOutTheSkyBehindHillsChangesNoPixel) {
  set_day({.clouds = 0.5f});
  add_ground(x_axis, [](int x, int z) { return (x * x + z * z) / 60.0 + 3 * std::sin(x * 0.3); });
  Renderer thorough = renderer_with({.skips_hidden = false});
  for (int turn = 0; turn < 12; ++turn) {
    look({3, 5, 0}, vec3(3, 2 + turn, 0) + 10.0f * vec3(std::cos(turn), 0, std::sin(turn)));
    EXPECT_EQ(differing_pixels(draw(), draw(thorough)), 0) << turn;
    EXPECT_LT(renderer.stats().triangles + 10, thorough.stats().triangles);
  }
}

TEST_F(Outdoors, LeavingOutTheBedOfDeepWaterChangesNoPixel) {
  add_shore({.clarity = 2});
  world.background = y_axis;
  look({3, 6, 0}, {-6, 0, 0});
  Renderer thorough = renderer_with({.skips_hidden = false});
  EXPECT_EQ(differing_pixels(draw(), draw(thorough), 1), 0);
}

TEST_F(Outdoors, ALakeKnowsItsDepthAndLeavesOutDryTriangles) {
  add_shore({});
  const Lake lake = make_lake(world.nodes, vec3(0), 20);
  for (const vec4 corner : lake.corners) {
    if (length(vec2(corner)) > 12) continue;
    EXPECT_NEAR(corner.z, -corner.x / 4, 1e-4);
    EXPECT_NEAR(corner.w, -corner.x, 1e-3);
  }
  ASSERT_FALSE(lake.indices.empty());
  for (const uint32_t index : lake.indices) EXPECT_LE(lake.corners[index].x, 0);
  EXPECT_NEAR(lake.skyline[0].y / lake.skyline[0].x, 0.25, 1e-3);
}

TEST_F(Outdoors, TheBedShowsNearTheShoreAndNotInTheDeep) {
  world.ambient = vec3(1);
  const NodeId lake = add_shore({.color = z_axis, .shallow_color = z_axis, .clarity = 2});
  look({-3, 20, 0}, {-3, 0, 0});
  EXPECT_EQ(seen_at({1, 0.25f, 0}), x_axis);
  EXPECT_NEAR(seen_at({-2, 0, 0}).r, 0.4, 0.15);
  EXPECT_EQ(seen_at({-10, 0, 0}).r, 0);
  EXPECT_NEAR(seen_at({-10, 0, 0}).b, 0.7 * (1 - 0.16), 0.01) << "lit, less what is mirrored";

  world.nodes.edit<Transform>(lake).position.y = -3;
  EXPECT_EQ(seen_at({-10, -2.5f, 0}), x_axis) << "the shore follows the level";
}

TEST_F(Outdoors, StillWaterMirrorsTheSkyByFresnelsTerm) {
  world.ambient = vec3(0);
  world.sky = Sky{y_axis * 0.8f, y_axis * 0.8f};
  add(world, Water{.color = vec3(0), .shallow_color = vec3(0), .ripples = 0});
  look({0, 3, 0}, {0, 0, -6});
  const auto expected = [&](int x, int y) -> std::optional<dvec3> {
    const double cosine = -ray_through(x, y).y;
    if (cosine < 0.2) return std::nullopt;
    return dvec3(0, 1.15 * 0.8 * (0.16 + 0.8 * std::pow(1 - cosine, 3)), 0);
  };
  EXPECT_TRUE(shows(draw(), expected));
}

TEST_F(Outdoors, ALampGlintsAtItsMirrorImageAndRipplesMoveWithTheTick) {
  const NodeId lake = add(world, Water{.ripples = 0});
  add(world, Light{.color = x_axis, .glow = 1}, {.position = {0, 2, -10}});
  look({0, 2, 0}, {0, 0, -8});
  EXPECT_GT(seen_at({0, 0, -5}).r, 0.9f);
  EXPECT_LT(seen_at({1, 0, -5}).r, 0.1f);

  world.nodes.edit<Water>(lake).ripples = 1;
  const Image first = draw();
  world.tick = 30;
  EXPECT_GT(differing_pixels(first, draw()), 0);
  world.tick = 0;
  EXPECT_EQ(differing_pixels(first, draw()), 0);
}

TEST_F(Outdoors, AHaloHasItsRadiusAndGoesOutWithItsLamp) {
  const NodeId lamp = add(world, Light{.color = y_axis, .glow = 2});
  look({0, 0, 10}, vec3(0));
  const auto expected = [&](int x, int y) -> std::optional<dvec3> {
    const dvec3 ray = ray_through(x, y);
    const double squared = (ray.x * ray.x + ray.y * ray.y) / (ray.z * ray.z) * 25;
    const double halo = std::pow(std::max(1 - squared, 0.0), 2) / (1 + 16 * squared);
    return min((dvec3(0, 1, 0) + 0.4 * halo * halo) * halo, 1.0);
  };
  EXPECT_TRUE(shows(draw(), expected));
  world.nodes.edit<Light>(lamp).enabled = false;
  EXPECT_EQ(seen_at(vec3(0)), vec3(0));
}

TEST_F(Outdoors, AHillHidesHalosAndFlames) {
  add_ground(vec3(0), [](int, int z) { return z == 8 ? 6 : 0; });
  look({0, 1, 16}, y_axis);
  const Image dark = draw();
  add(world, Light{.glow = 2, .flame = 1}, {.position = y_axis});
  EXPECT_EQ(differing_pixels(dark, draw()), 0);
  look({0, 1, -16}, y_axis);
  EXPECT_GT(seen_at(y_axis).r, 0.9f);
}

TEST_F(Outdoors, AHaloFadesIntoTheGroundWithNoEdge) {
  size = {320, 240};
  add_ground(vec3(0), [](int, int) { return 0; });
  add(world, Light{.glow = 2}, {.position = {0, 0.1f, 0}});
  look({0, 1, 10}, vec3(0));
  const Image picture = draw();
  float brightest = 0;
  for (int y = 1; y < size.y; ++y) {
    const float here = color_at(picture, {size.x / 2, y}).g;
    EXPECT_NEAR(here, color_at(picture, {size.x / 2, y - 1}).g, 0.15) << y;
    brightest = std::max(brightest, here);
  }
  EXPECT_GT(brightest, 0.4f);
}

TEST_F(Outdoors, AFireflyLightsTheGroundByTheEquation) {
  world.ambient = vec3(0);
  const Material white{.diffuse = vec3(1), .specular = vec3(0)};
  const NodeId floor = paint(world, add(world, Plane{.size = 30}), white);
  const NodeId swarm = add(world, Fireflies{.count = 1, .lights = 1});
  const vec3 below = firefly_of(world, swarm, 0).position * vec3(1, 0, 1);
  look(below + vec3(0, 2, 4), below);
  const vec3 point = floor_at(size.x / 2, size.y / 2 + 3);
  const vec3 lit = lit_color(world, gather_lights(world), white, {floor, point});
  EXPECT_GT(lit.g, 0.1f);
  EXPECT_TRUE(near(seen_at(point), lit, two_levels));
}

TEST_F(Outdoors, AWireframeShowsNoneOfThem) {
  world.nodes.set(Tree::root, Modes{.wireframe = true});
  look({0, 2, 9}, vec3(0));
  const Image empty = draw();
  set_day({});
  add(world, Water{});
  add(world, Fireflies{});
  add(world, Light{.glow = 1, .flame = 1});
  EXPECT_EQ(differing_pixels(empty, draw()), 0);
}

}  // namespace
}  // namespace lightwalk
