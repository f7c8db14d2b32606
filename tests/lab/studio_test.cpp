// Tests of the pixel probe and the split view.
#include "engine/lab/studio.hpp"

#include "engine/platform/offscreen_context.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/modes.hpp"
#include "engine/scene/water.hpp"
#include "engine/serial/edit.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

constexpr ivec2 size{65, 49};
constexpr float two_levels = 2.0f / 255;

float largest_difference(vec3 a, vec3 b) {
  const vec3 apart = abs(a - b);
  return std::max({apart.r, apart.g, apart.b});
}

class Lab : public testing::Test {
 protected:
  Image picture(const World& world) {
    studio.draw(world, size);
    return studio.renderer().picture();
  }

  OffscreenContext context;
  Studio studio{test_format(), settings_for(Quality::low)};
};

/// The middle pixel shows the origin, from straight above. The lamp is 5 m away, at 3-4-5.
const std::string floor_and_lamp = R"(
camera: {position: [0, 6, 0], look_at: [0, 0, 0]}
materials: {m: {ambient: [0.5, 0.5, 0.5], diffuse: [0.8, 0.4, 0], specular: [0, 0, 1], emissive: [0.1, 0, 0], shininess: 2}}
nodes:
- {name: floor, position: [0.5, 0, 1], plane: {size: 6}, material: m}
- {name: elsewhere, position: [0, 1, 0], light: {affects: lamp}}
- name: lamp
  position: [3, 4, 0]
  look_at: [3, 0, 0]
  light: {type: spot, cone: 120, exponent: 1, ambient: [0, 0.2, 0], attenuation: {linear: 0.2}}
)";

TEST_F(Lab, TheProbeGivesEachVectorFactorAndTerm) {
  const Probe probe = studio.probe(world_from(floor_and_lamp), size, size / 2);
  const Evaluation& at = probe.explanation.value().result;
  ASSERT_EQ(at.lights.size(), 1U);
  const LightShare& lamp = at.lights[0];
  EXPECT_TRUE(near(at.point.position, vec3(0), 1e-3f));
  EXPECT_TRUE(near(lamp.factors.to_light, {0.6f, 0.8f, 0}, 1e-3f));
  EXPECT_TRUE(near(lamp.mirror, {-0.6f, 0.8f, 0}, 1e-3f));
  EXPECT_TRUE(near(lamp.half, normalize(vec3(1, 3, 0)), 1e-3f));
  EXPECT_TRUE(
      near({lamp.factors.distance, lamp.factors.reach, lamp.factors.spot}, {5, 0.5f, 0.8f}, 1e-3f));
  // reach · spot is 0.4, and both N·L and R·V are 0.8.
  EXPECT_TRUE(near(lamp.ambient, {0, 0.04f, 0}, 1e-3f));
  EXPECT_TRUE(near(lamp.diffuse, {0.256f, 0.128f, 0}, 1e-3f));
  EXPECT_TRUE(near(lamp.specular, {0, 0, 0.256f}, 1e-3f));
  EXPECT_TRUE(near(probe.explanation->color, {0.456f, 0.268f, 0.356f}, 1e-3f));
  EXPECT_LE(largest_difference(probe.drawn, probe.explanation->color), two_levels);
  EXPECT_FALSE(studio.probe(world_from(floor_and_lamp), size, {0, 0}).explanation);
}

TEST_F(Lab, UnderGouraudItGivesThreeCornersAndTheirWeights) {
  const Probe probe =
      studio.probe(world_from(floor_and_lamp, {"view.shading=gouraud"}), size, size / 2);
  vec3 position(0);
  vec3 color(0);
  ASSERT_EQ(probe.explanation.value().corners.size(), 3U);
  for (const Evaluation& corner : probe.explanation->corners) {
    EXPECT_TRUE(near(abs(corner.point.position - vec3(0.5f, 0, 1)), {3, 0, 3}, 1e-4f));
    position += corner.weight * corner.point.position;
    color += corner.weight * corner.color;
  }
  EXPECT_TRUE(near(position, vec3(0), 1e-3f));
  EXPECT_LE(largest_difference(probe.drawn, color), two_levels);
}

TEST_F(Lab, TheSumIsTheDrawnPixelAcrossTheValley) {
  World valley = load_world(data_folder / "worlds/valley.yaml", test_format());
  // Water, halos and wireframes lie over the surfaces, and are no part of the equation.
  for (const NodeId id : nodes_with<Water>(valley.nodes)) valley.nodes.erase<Water>(id);
  for (const NodeId id : nodes_with<Modes>(valley.nodes)) valley.nodes.erase<Modes>(id);
  for (const NodeId id : nodes_with<Light>(valley.nodes)) valley.nodes.edit<Light>(id).glow = 0;
  for (const auto* shading : {"none", "gouraud", "flat"}) {
    const World world = edited(valley, {{"view.shading", shading}}, test_format());
    int surfaces = 0;
    for (int i = 0; i < 60; ++i) {
      const Probe probe = studio.probe(world, size, {i * 37 % size.x, 12 + i * 11 % (size.y - 12)});
      if (!probe.explanation) continue;
      ++surfaces;
      EXPECT_LE(largest_difference(probe.drawn, probe.explanation->color), two_levels)
          << shading << " at " << probe.pixel.x << ' ' << probe.pixel.y;
    }
    EXPECT_GT(surfaces, 40);
  }
}

TEST_F(Lab, AMistakeShowsAsADifferenceFromTheEquation) {
  const Probe probe =
      studio.probe(world_from(floor_and_lamp, {"mistakes.mixed_spaces=true"}), size, size / 2);
  EXPECT_GT(largest_difference(probe.drawn, probe.explanation.value().color), 0.1f);
}

TEST_F(Lab, EachSideOfASplitIsThatSettingsPicture) {
  const Image left = picture(world_from(floor_and_lamp, {"lighting.diffuse=false"}));
  const Image right = picture(world_from(floor_and_lamp, {"nodes.floor.scale=0.5"}));
  const World split =
      world_from(floor_and_lamp, {"split.left.lighting.diffuse=false",
                                  "split.right.nodes.floor.scale=0.5", "split.divider=0.6"});
  const Image both = picture(split);
  const Image difference =
      picture(edited(split, {{"split", "{difference: true, gain: 2}"}}, test_format()));
  for (int i = 0; i < 3 * size.x * size.y; ++i) {
    const size_t byte = i / 3 * 4 + i % 3;
    ASSERT_EQ(both.rgba[byte], (i / 3 % size.x < 39 ? left : right).rgba[byte]) << i;
    ASSERT_NEAR(difference.rgba[byte],
                std::min(2 * std::abs(left.rgba[byte] - right.rgba[byte]), 255), 1)
        << i;
  }
  EXPECT_EQ(studio.probe(split, size, {38, 24}).explanation.value().result.lights[0].diffuse,
            vec3(0));
  EXPECT_GT(studio.probe(split, size, {39, 24}).explanation.value().result.lights[0].diffuse.r,
            0.2f);
}

}  // namespace
}  // namespace lightwalk
