// A swarm of drifting points of light. Each one's place depends only on the seed and the tick.
#pragma once

#include "engine/scene/lighting.hpp"

namespace lightwalk {

/// A swarm around the node's origin, over the terrain or else over the origin's level.
struct Fireflies {
  int count = 40;
  int lights = 2;
  float radius = 8;
  float height = 2.5f;
  vec3 color{0.8f, 1, 0.35f};
  float brightness = 1;
  int seed = 0;

  static const Type& fields();
};

/// How far the light of one firefly reaches, in metres.
constexpr float firefly_range = 2.5f;

/// One of a swarm, in the world.
struct Firefly {
  vec3 position{0};
  float brightness = 0;  ///< It pulses between 0 and the swarm's.
};

/// One firefly of a node's swarm, at the world's tick.
Firefly firefly_of(const World& world, NodeId id, int index);

/// Appends the lights of a node's swarm, unless it is dark.
void add_firefly_lights(const World& world, NodeId id, std::vector<PlacedLight>& lights);

/// How many lights the swarms have, dark or not.
uint32_t firefly_light_count(const Tree& tree);

}  // namespace lightwalk
