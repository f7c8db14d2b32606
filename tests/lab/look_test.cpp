// Tests that the probe explains pixels under shadows, tone mapping, haze and ground cover.
#include "engine/lab/studio.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

constexpr ivec2 look_size{96, 64};

World glade(const std::vector<std::string>& settings) {
  return world_from(R"(
day: {hour: 17, sun: sun}
fog: {distance: 60}
tone_mapping: {exposure: 1.5}
shadows: {center: [0, -2, 0], radius: 20, height: 15}
camera: {mode: fly, position: [0, 5, 9], look_at: [0, 1, 0]}
materials: {shiny: {specular: [0.6, 0.6, 0.6], shininess: 20, emissive: [0.1, 0, 0]}}
nodes:
- name: land
  position: [-128, 0, -128]
  terrain:
    cell: 2
    generate: {size: 129, height: 1, paths: [{points: [[-9, 9], [9, -20]]}]}
    tints: [{color: [0.4, 0.6, 0.3]}]
  ground_cover: {}
- {name: sun, light: {type: directional, intensity: 1.4}}
- {name: ball, position: [-2, 2, 2], material: shiny, sphere: {radius: 1.3}}
- {name: wall, position: [3, 2, -3], cube: {size: 3, level: 2}}
- {name: spot, position: [-2, 6, 5], shadow: cast, light: {type: spot, aim: ball, cone: 70, range: 9}}
)",
                    settings, test_format());
}

TEST(Look, TheProbeMatchesThePicture) {
  const OffscreenContext context;
  const std::vector<std::string> cases[] = {
      {}, {"view.shading=gouraud"}, {"view.shading=flat"}, {"view.depth=painter", "day.hour=23"}};
  for (const bool soft : {false, true}) {
    Studio studio(test_format(), {.shadow_size = ivec2(1024), .soft_shadows = soft});
    for (const std::vector<std::string>& settings : std::span(cases).first(soft ? 1 : 4)) {
      const World world = glade(settings);
      std::array<int, 2> shaded{};
      for (int i = 0; i < 120; ++i) {
        const ivec2 pixel(4 + i % 12 * 8, 8 + i / 12 * 6);
        const Probe probe = studio.probe(world, look_size, pixel);
        if (!probe.explanation) continue;
        EXPECT_TRUE(near(probe.drawn, probe.explanation->color, 2.0f / 255))
            << testing::PrintToString(settings) << " at " << pixel.x << ", " << pixel.y;
        for (const int light : {0, 1})
          shaded[light] += probe.explanation->result.lights[light].shadow < 0.9f;
      }
      EXPECT_GT(std::min(shaded[0], shaded[1]), 0) << testing::PrintToString(settings);
    }
  }
}

}  // namespace
}  // namespace lightwalk
