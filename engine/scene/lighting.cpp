// Places lights in the world, and compiles the shaders' lighting function as C++.
#include "engine/scene/lighting.hpp"

#include "engine/scene/fireflies.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

using glm::inversesqrt;
using glm::max;
using glm::min;

/// Stands in for GLSL's, and gives the same bits on every processor.
float pow(float base, float exponent) {
  return float(power(base, exponent));
}

vec3 shining_direction(const Tree& tree, NodeId id, const Light& light, const mat4& matrix) {
  vec3 direction = unit_or(-vec3(matrix[2]), vec3(0));
  if (direction == vec3(0)) direction = forward_of(world_rotation(tree, id));
  if (light.from) {
    direction = unit_or(
        mat3(world_from_local(tree, tree.parent(id))) * -vec3(normalize(glm::dvec3(*light.from))),
        direction);
  }
  if (tree.contains(light.aim)) {
    direction = unit_or(origin_of(tree, light.aim) - vec3(matrix[3]), direction);
  }
  return direction;
}

}  // namespace

#include "data/shaders/lighting.glsl"

PlacedLight place_light(const Tree& tree, NodeId id) {
  const Light& light = *tree.find<Light>(id);
  const mat4 matrix = world_from_local(tree, id);
  const Attenuation& fading = light.attenuation;
  const bool is_confined = tree.contains(light.affects) && light.affects != Tree::root;
  return {.node = id,
          .affects = is_confined ? light.affects : NodeId{},
          .source = {.is_directional = light.type == LightType::directional,
                     .is_spot = light.type == LightType::spot,
                     .position = vec3(matrix[3]),
                     .direction = shining_direction(tree, id, light, matrix),
                     .ambient = light.ambient * light.intensity,
                     .diffuse = light.color * light.intensity,
                     .specular = light.specular.value_or(light.color) * light.intensity,
                     .attenuation = {fading.constant, fading.linear, fading.quadratic},
                     .inverse_range = light.range ? 1 / *light.range : 0,
                     .cos_half_cone = float(cos_degrees(light.cone / 2)),
                     .exponent = light.exponent}};
}

std::vector<PlacedLight> gather_lights(const Tree& tree) {
  std::vector<PlacedLight> lights;
  for (const NodeId id : nodes_with<Light>(tree)) {
    if (tree.find<Light>(id)->enabled) lights.push_back(place_light(tree, id));
  }
  return lights;
}

std::vector<PlacedLight> gather_lights(const World& world) {
  std::vector<PlacedLight> lights = gather_lights(world.nodes);
  for (const NodeId id : nodes_with<Fireflies>(world.nodes)) add_firefly_lights(world, id, lights);
  return lights;
}

Reflectance reflectance_of(const Material& material, const LightingSwitches& switches) {
  return {.ambient = switches.ambient ? material.ambient : vec3(0),
          .diffuse = switches.diffuse ? material.diffuse : vec3(0),
          .specular = switches.specular ? material.specular : vec3(0),
          .half_vector = switches.half_vector || material.half_vector};
}

}  // namespace lightwalk
