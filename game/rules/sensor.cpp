// Measures light with the shaders' own function, and contact with the physics' own shapes.
#include "game/rules/sensor.hpp"

#include "engine/core/field_table.hpp"
#include "engine/physics/volumes.hpp"
#include "engine/scene/body.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/lighting.hpp"
#include "engine/scene/modes.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

/// What a sensor adds up.
struct Measure {
  std::span<const PlacedLight> lights;
  vec3 eye;
  std::optional<float> shininess;
};

vec3 light_on(const Measure& measure, const mat4& matrix, const Vertex& local) {
  const vec3 normal = unit_or(transpose(inverse(mat3(matrix))) * local.normal, y_axis);
  const vec3 place = transform_point(matrix, local.position);
  const SurfacePoint point{place, normal, unit_or(measure.eye - place, normal),
                           measure.shininess.value_or(0), false};
  vec3 sum(0);
  for (const PlacedLight& light : measure.lights) {
    const LightTerms terms = light_terms(light.source, point);
    sum += measure.shininess ? terms.specular : terms.diffuse;
  }
  return sum;
}

/// As a cube is drawn at the point of it that is nearest to `place`.
vec3 light_on_cube(const World& world, NodeId id, vec3 place, const Measure& measure) {
  const Cube& cube = *world.nodes.find<Cube>(id);
  const mat4 matrix = world_from_local(world.nodes, id) * mat4(mat3(cube.size));
  const Facet facet =
      facet_of_cube(cube.level, cube.normals, transform_point(inverse(matrix), place));
  const Material* material = named_material(world, id);
  const Shading shading = inherited<Modes>(world.nodes, id)
                              .shading.value_or(material ? material->shading : Shading::phong);
  Vertex point;
  vec3 blend(0);
  for (int i = 0; i < 3; ++i) {
    point.position += facet.weights[i] * facet.corners[i].position;
    point.normal += facet.weights[i] * facet.corners[i].normal;
    blend += facet.weights[i] * light_on(measure, matrix, facet.corners[i]);
  }
  return shading == Shading::gouraud ? blend : light_on(measure, matrix, point);
}

}  // namespace

const Type& Sensor::fields() {
  constexpr Rule as_light{.range = not_negative};
  constexpr Rule as_distance{.range = positive, .unit = "m"};
  static const Type type = record<Sensor>(
      field<&Sensor::at_least>("at_least", "The red, green and blue light that must fall on it",
                               as_light),
      field<&Sensor::at_most>("at_most", "The most of each that may", as_light),
      field<&Sensor::facing>("facing", "Its normal, in its own frame", {.style = Style::direction}),
      field<&Sensor::shininess>("shininess", "Measures the highlight that the player sees instead",
                                as_light),
      field<&Sensor::lights>("lights", "Only lights at or below this node count"),
      field<&Sensor::on>("on", "A cube whose shading it measures, at the nearest point of it"),
      field<&Sensor::touches>("touches", "A body that must touch this node's shape"),
      field<&Sensor::near>("near", "A node that must be `within` a distance"),
      field<&Sensor::within>("within", "That distance", as_distance),
      field<&Sensor::player_within>("player_within", "The eye must be this near", as_distance),
      field<&Sensor::held>("held", "A node that the player must be holding"));
  return type;
}

vec3 light_at(const World& world, NodeId sensor) {
  const Tree& tree = world.nodes;
  const Sensor& part = *tree.find<Sensor>(sensor);
  const bool is_on_cube = tree.find<Cube>(part.on) != nullptr;
  thread_local std::vector<NodeId> lamps;
  thread_local std::vector<PlacedLight> lights;
  lamps.clear();
  tree.column<Light>().for_each([&](NodeId id, const Light& light) {
    const auto passes = [&](NodeId it, NodeId top) {
      return !tree.contains(top) || is_within(tree, it, top);
    };
    if (id == Tree::root || !light.enabled || !passes(id, part.lights)) return;
    if (passes(is_on_cube ? part.on : sensor, light.affects)) lamps.push_back(id);
  });
  sort_in_file_order(tree, lamps);
  lights.clear();
  for (const NodeId id : lamps) lights.push_back(place_light(tree, id));
  const Measure measure{lights, world.camera.position, part.shininess};
  if (is_on_cube) return light_on_cube(world, part.on, origin_of(tree, sensor), measure);
  return light_on(measure, world_from_local(tree, sensor), {.normal = part.facing});
}

std::string_view doubt_about(const Tree& tree, NodeId sensor) {
  const Sensor& it = *tree.find<Sensor>(sensor);
  if (!it.at_least && !it.at_most && !it.touches && !it.near && !it.player_within && !it.held) {
    return "this sensor is always true; give it 'at_least', 'at_most', 'touches', 'near', "
           "'player_within' or 'held'";
  }
  if (it.at_least && it.at_most && any(greaterThan(*it.at_least, *it.at_most)))
    return "this sensor's 'at_least' is above its 'at_most', so it is never true; swap them";
  if (it.on && !tree.find<Cube>(it.on)) return "this sensor's 'on' is ignored; name a cube";
  if (it.touches && shape_count(tree, sensor) == 0)
    return "this sensor has no shape to be touched; give its node one";
  return "";
}

bool senses(const World& world, Simulation& simulation, NodeId id) {
  const Tree& tree = world.nodes;
  const auto* sensor = tree.find<Sensor>(id);
  if (!sensor) return false;
  const vec3 place = origin_of(tree, id);
  if (sensor->player_within && distance(place, world.camera.position) > *sensor->player_within)
    return false;
  if (tree.contains(sensor->near) &&
      distance(place, origin_of(tree, sensor->near)) > sensor->within)
    return false;
  if (tree.contains(sensor->held) && !tree.find<Held>(sensor->held)) return false;
  if (tree.contains(sensor->touches) && !is_touching(world, simulation, sensor->touches, id))
    return false;
  if (!sensor->at_least && !sensor->at_most) return true;
  const vec3 light = light_at(world, id);
  return all(greaterThanEqual(light, sensor->at_least.value_or(vec3(0)))) &&
         all(lessThanEqual(light, sensor->at_most.value_or(light)));
}

}  // namespace lightwalk
