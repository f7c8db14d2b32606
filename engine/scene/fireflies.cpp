// Each firefly wanders about a home of its own, on sine waves of unrelated periods.
#include "engine/scene/fireflies.hpp"

#include <algorithm>

#include "engine/core/field_table.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/noise.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

/// Those that are lights keep this low, so that their light reaches the ground.
constexpr float highest_light = 0.45f * firefly_range;

/// A firefly's offset from the swarm's origin, with y measured from the ground.
Firefly wander(const Fireflies& swarm, int index, double seconds) {
  uint32_t state = scramble(uint32_t(swarm.seed)) + uint32_t(index);
  const auto random = [&] { return (state = scramble(state + 0x9e3779b9)) / 4294967296.0; };
  const auto wave = [&](double period) {
    const double phase = random();
    return float(sin_degrees(360 * (phase + seconds / (period * (0.7 + 0.6 * random())))));
  };
  // Two waves on each of two axes stray by at most 1.3·√2 times the longer one's reach.
  const float stray = std::min(swarm.radius / 4, 1.2f);
  const double bearing = 360 * random();
  const double away = (swarm.radius - 1.84f * stray) * std::sqrt(random());
  vec3 offset(away * cos_degrees(bearing), 0, away * sin_degrees(bearing));
  for (const int axis : {0, 2}) {
    offset[axis] += stray * wave(19);
    offset[axis] += 0.3f * stray * wave(6);
  }
  const bool is_light = index < swarm.lights;
  const float top = is_light ? std::min(swarm.height, highest_light) : swarm.height;
  offset.y = top * (0.6f + 0.4f * wave(15));
  const float pulse = glm::smoothstep(-0.7f, 0.6f, wave(4));
  return {offset, swarm.brightness * glm::mix(is_light ? 0.5f : 0.08f, 1.0f, pulse)};
}

}  // namespace

const Type& Fireflies::fields() {
  static const Type type = record<Fireflies>(
      field<&Fireflies::count>("count", "How many there are", {.range = {0, 10000}}),
      field<&Fireflies::lights>("lights", "How many of them light what is near",
                                {.range = {0, 64}}),
      field<&Fireflies::radius>("radius", "How far they spread",
                                {.range = not_negative, .unit = "m"}),
      field<&Fireflies::height>("height", "How high they fly above the ground",
                                {.range = not_negative, .unit = "m"}),
      field<&Fireflies::color>("color", "Their colour", as_color),
      field<&Fireflies::brightness>("brightness", "At 0 they are gone", {.range = not_negative}),
      field<&Fireflies::seed>("seed", "Another number gives another swarm"));
  return type;
}

Firefly firefly_of(const World& world, NodeId id, int index) {
  const vec3 origin(world_from_local(world.nodes, id)[3]);
  Firefly one =
      wander(*world.nodes.find<Fireflies>(id), index, double(world.tick) / ticks_per_second);
  vec3& place = one.position;
  place += vec3(origin.x, 0, origin.z);
  place.y += ground_height(world.nodes, place.x, place.z).value_or(origin.y);
  return one;
}

void add_firefly_lights(const World& world, NodeId id, std::vector<PlacedLight>& lights) {
  const Fireflies& swarm = *world.nodes.find<Fireflies>(id);
  if (swarm.brightness == 0) return;
  for (int index = 0; index < std::min(swarm.lights, swarm.count); ++index) {
    const Firefly one = firefly_of(world, id, index);
    lights.push_back({.node = id,
                      .source = {.position = one.position,
                                 .direction = -y_axis,
                                 .diffuse = swarm.color * (0.65f * one.brightness),
                                 .attenuation = x_axis,
                                 .inverse_range = 1 / firefly_range}});
  }
}

uint32_t firefly_light_count(const Tree& tree) {
  uint32_t count = 0;
  tree.column<Fireflies>().for_each(
      [&](NodeId, const Fireflies& swarm) { count += std::min(swarm.lights, swarm.count); });
  return count;
}

}  // namespace lightwalk
