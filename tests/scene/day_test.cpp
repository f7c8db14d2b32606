// Tests of the day cycle, the sky's colour and fireflies.
#include "engine/scene/day.hpp"

#include "engine/scene/fireflies.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/sky_color.hpp"
#include "engine/scene/terrain.hpp"
#include "tests/support/expect.hpp"

namespace lightwalk {
namespace {

class DayCycle : public testing::Test {
 protected:
  DayCycle() { world.nodes.set(Tree::root, Day{.sun = sun}); }

  NodeId add_light(NodeId parent = Tree::root) {
    const NodeId id = world.nodes.add(parent);
    world.nodes.set(id, Light{.type = LightType::directional});
    return id;
  }
  Day& day() { return world.nodes.edit<Day>(Tree::root); }
  LightSource source_at(float hour, NodeId id) {
    day().hour = hour;
    apply_day(world);
    return place_light(world.nodes, id).source;
  }

  World world;
  NodeId sun = add_light();
};

TEST_F(DayCycle, TheSunSetsWhereItIsToldAndIsHighestAtNoon) {
  EXPECT_TRUE(near(to_sun({.hour = 19, .sunset = {0, 5, -2}}), -z_axis));
  EXPECT_TRUE(near(to_sun({.hour = 19 + 24}), -x_axis));
  EXPECT_NEAR(to_sun({.hour = 5}).y, 0, 1e-6);
  EXPECT_NEAR(to_sun({.hour = 12}).y, std::sqrt(3) / 2, 1e-6);
  EXPECT_GT(to_sun({.hour = 12}).z, 0) << "it sets in the west, so at noon it is in the south";
  EXPECT_TRUE(near(to_moon({.hour = 7}), -x_axis));
}

TEST_F(DayCycle, OneLightIsTheSunByDayAndTheMoonByNight) {
  for (const float hour : {9.0f, 17.5f}) {
    EXPECT_TRUE(near(source_at(hour, sun).direction, -to_sun({.hour = hour})));
  }
  const LightSource night = source_at(23, sun);
  EXPECT_TRUE(near(night.direction, -to_moon({.hour = 23})));
  EXPECT_GT(night.diffuse.b, night.diffuse.r);
}

TEST_F(DayCycle, ANamedMoonLeavesTheSunDarkAndMayHaveATurnedParent) {
  const NodeId moon =
      add_light(world.nodes.add(Tree::root, "", {.rotation = turn_about(x_axis, 70)}));
  day().moon = moon;
  EXPECT_EQ(source_at(1, sun).diffuse, vec3(0));
  EXPECT_TRUE(near(source_at(1, moon).direction, -to_moon({.hour = 1})));
  EXPECT_EQ(source_at(12, moon).diffuse, vec3(0));
}

TEST_F(DayCycle, NothingJumpsInTwoDaysAndTheLightNeverComesFromBelow) {
  const auto lights_at = [&](int minute) {
    const LightSource light = source_at(float(minute) / 60, sun);
    EXPECT_LT(light.direction.y, 0);
    return std::array{light.direction * length(light.diffuse), world.ambient, world.sky->horizon};
  };
  for (int minute = -1440; minute < 1440; ++minute) {
    const auto now = lights_at(minute);
    const auto next = lights_at(minute + 1);
    for (size_t i = 0; i < now.size(); ++i) ASSERT_TRUE(near(now[i], next[i], 0.04f)) << minute;
  }
}

TEST_F(DayCycle, AHeldHourWritesNothingAndASwitchedOffLightStaysOff) {
  world.nodes.edit<Light>(sun).enabled = false;
  apply_day(world);
  const auto stamps = [&] {
    return std::pair(world.nodes.column<Light>().stamp(), world.nodes.column<Day>().stamp());
  };
  const auto before = stamps();
  advance_day(world);
  EXPECT_EQ(stamps(), before);
  source_at(30, sun);
  EXPECT_FALSE(world.nodes.find<Light>(sun)->enabled);
}

TEST_F(DayCycle, TheHourRunsAtItsPace) {
  day().length = 48;
  for (int tick = 0; tick < 4 * 60; ++tick) advance_day(world);
  EXPECT_NEAR(day().hour, 18 + 2, 1e-3);
  EXPECT_TRUE(near(world.ambient, colors_at(20).ambient, 1e-3f));
}

TEST_F(DayCycle, ALampThatIsNamedAsTheSunIsLeftAlone) {
  world.nodes.set(sun, Light{});
  apply_day(world);
  EXPECT_FALSE(world.nodes.find<Light>(sun)->from) << "a save with that would be refused";
}

TEST_F(DayCycle, TheSkyIsWarmOnlyTowardsTheSun) {
  day().hour = 19;
  const DayColors colors = colors_at(19);
  EXPECT_TRUE(near(sky_color(sky_colors_of(world), -x_axis), colors.sunward));
  EXPECT_TRUE(near(sky_color(sky_colors_of(world), x_axis), colors.horizon));
  EXPECT_TRUE(near(sky_color(sky_colors_of(world), y_axis), colors.zenith));
}

TEST(SkyColor, APlainSkyIsACubicGradientAndNoSkyIsTheBackground) {
  World world{.background = {0.1f, 0.2f, 0.3f}};
  const vec3 direction(0.8f, 0.6f, 0);
  EXPECT_TRUE(near(sky_color(sky_colors_of(world), direction), world.background));
  world.sky = Sky{.zenith = z_axis, .horizon = x_axis};
  EXPECT_TRUE(near(sky_color(sky_colors_of(world), direction), {0.064f, 0, 0.936f}));
  EXPECT_TRUE(near(sky_color(sky_colors_of(world), -direction), x_axis));
}

TEST(Swarm, FirefliesDriftSmoothlyWithinTheirBoundsOverASlope) {
  World world;
  const HeightGrid slope{2, 2, {0, 20, 0, 20}};
  world.nodes.set(world.nodes.add(Tree::root),
                  Terrain{.surface = std::make_shared<Heightfield>(slope, 40)});
  const NodeId id = world.nodes.add(Tree::root, "", {.position = {20, 0, 20}});
  world.nodes.set(id, Fireflies{.count = 30, .radius = 5, .height = 2});
  for (int64_t tick = 0; tick < 4000; tick += 97) {
    for (int i = 0; i < 30; ++i) {
      world.tick = tick;
      const vec3 place = firefly_of(world, id, i).position;
      ++world.tick;
      const vec3 next = firefly_of(world, id, i).position;
      EXPECT_LE(distance(vec2(place.x, place.z), vec2(20)), 5);
      EXPECT_NEAR(place.y - place.x / 2, 1, 1.001);
      EXPECT_NE(place, next);
      EXPECT_TRUE(near(place, next, 0.04f));
    }
  }
}

TEST(Swarm, TheFirstFirefliesAreLightsUnlessTheSwarmIsDark) {
  World world{.tick = 500};
  const NodeId id = world.nodes.add(Tree::root);
  world.nodes.set(id, Fireflies{.lights = 3});
  const std::vector<PlacedLight> lights = gather_lights(world);
  ASSERT_EQ(lights.size(), 3U);
  EXPECT_EQ(lights[2].source.position, firefly_of(world, id, 2).position);
  world.nodes.edit<Fireflies>(id).brightness = 0.5f;
  EXPECT_TRUE(near(gather_lights(world)[2].source.diffuse, lights[2].source.diffuse / 2.0f));
  world.nodes.edit<Fireflies>(id).seed = 1;
  EXPECT_NE(gather_lights(world)[2].source.position, lights[2].source.position);
  world.nodes.edit<Fireflies>(id).brightness = 0;
  EXPECT_TRUE(gather_lights(world).empty());
}

}  // namespace
}  // namespace lightwalk
