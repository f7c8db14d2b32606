// Lights in world space, and the lighting equation on the CPU. It is the shaders' own code.
#pragma once

#include <span>
#include <vector>

#include "engine/scene/world.hpp"

namespace lightwalk {

#include "data/shaders/lighting_types.glsl"

/// A node's light, placed in the world.
struct PlacedLight {
  NodeId node;
  NodeId affects;  ///< The only subtree that it lights, or none for everything.
  LightSource source{};
};

/// The light of a node that has one, on or off, with `aim`, `from` and `intensity` worked in.
PlacedLight place_light(const Tree& tree, NodeId id);

/// All lights that are on, in file order.
std::vector<PlacedLight> gather_lights(const Tree& tree);

/// Those, and then the lights of fireflies, which move with the clock.
std::vector<PlacedLight> gather_lights(const World& world);

/// Every factor and term of one light at one point.
LightTerms light_terms(LightSource light, SurfacePoint point);

/// A material as the equation sees it: the terms that the world switches off are black.
struct Reflectance {
  vec3 ambient{0};
  vec3 diffuse{0};
  vec3 specular{0};
  bool half_vector = false;
};
Reflectance reflectance_of(const Material& material, const LightingSwitches& switches);

}  // namespace lightwalk
