// Sensors: questions about the world that rules can wait for.
#pragma once

#include "game/rules/turn.hpp"

namespace lightwalk {

/// A node part without state. It is true while all that it asks for holds.
struct Sensor {
  std::optional<vec3> at_least;
  std::optional<vec3> at_most;
  vec3 facing = z_axis;
  std::optional<float> shininess;
  NodeId lights;
  NodeId on;
  NodeId touches;
  NodeId near;
  float within = 1;
  std::optional<float> player_within;
  NodeId held;

  static const Type& fields();
};

/// The diffuse term of the lighting equation for a white surface at a sensor, without shadows.
/// With a `shininess` it is the specular term instead, as the player sees it.
/// It is not clamped, and does not depend on the world's lighting switches.
vec3 light_at(const World& world, NodeId sensor);

/// Why a sensor cannot be meant as it is, and what to do. Empty if it can.
std::string_view doubt_about(const Tree& tree, NodeId sensor);

/// Whether a node has a sensor, and it is true.
bool senses(const World& world, Simulation& simulation, NodeId id);

}  // namespace lightwalk
