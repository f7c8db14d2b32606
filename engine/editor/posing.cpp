// Takes offsets and directions from the world into a parent's frame.
#include "engine/editor/posing.hpp"

#include <algorithm>

#include "engine/scene/light.hpp"
#include "engine/scene/lighting.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {
namespace {

mat3 inverse_frame(const Tree& tree, NodeId id) {
  const glm::dmat3 frame{mat3(world_from_local(tree, id))};
  if (determinant(frame) != 0) return mat3(inverse(frame));
  throw Error(fmt::format("'{}' is scaled flat; give it a scale without a 0", path_of(tree, id)));
}

bool is_steered(const Tree& tree, NodeId id) {
  const auto* light = tree.find<Light>(id);
  return light && (light->from || tree.contains(light->aim));
}

quat rotation_towards(const Tree& tree, NodeId id, vec3 direction) {
  const float mirror = tree.transform(id).scale.z < 0 ? -1 : 1;
  return turn_towards(parent_from_world(tree, id) * direction * mirror);
}

Settings rotating(const Tree& tree, NodeId id, quat rotation) {
  const std::string node = path_of(tree, id);
  Settings settings{node_setting(node, "rotation", spelled_rotation(normalize(rotation)))};
  if (is_steered(tree, id))
    settings.push_back(node_setting(node, "light", "{aim: null, from: none}"));
  return settings;
}

}  // namespace

Setting node_setting(std::string_view node, std::string_view key, std::string value) {
  const std::string path = fmt::format("nodes.{}.{}", node, key);
  return {.path = path, .value = std::move(value), .where = {path}};
}

std::string spelled_rotation(quat rotation) {
  return fmt::format("[{}, {}, {}, {}]", shortest(rotation.x), shortest(rotation.y),
                     shortest(rotation.z), shortest(rotation.w));
}

mat3 parent_from_world(const Tree& tree, NodeId id) {
  return inverse_frame(tree, tree.parent(id));
}

Settings moving(const Tree& tree, NodeId id, vec3 offset) {
  const vec3 shift = parent_from_world(tree, id) * offset;
  const std::string node = path_of(tree, id);
  if (const auto* orbit = tree.find<Orbit>(id))
    return {node_setting(node, "orbit.center", shortest(orbit->center + shift))};
  return {node_setting(node, "position", shortest(tree.transform(id).position + shift))};
}

Settings turning(const Tree& tree, NodeId id, vec3 axis, float degrees) {
  const quat start = is_steered(tree, id)
                         ? rotation_towards(tree, id, place_light(tree, id).source.direction)
                         : tree.transform(id).rotation;
  return rotating(tree, id, turn_about(axis, degrees) * start);
}

Settings aiming(const Tree& tree, NodeId id, vec3 direction) {
  return rotating(tree, id, rotation_towards(tree, id, direction));
}

Transform transform_under(const Tree& tree, NodeId id, NodeId parent) {
  const mat3 from_world = inverse_frame(tree, parent);
  const mat3 axes = from_world * mat3(world_from_local(tree, id));
  Transform under{.position = from_world * (origin_of(tree, id) - origin_of(tree, parent)),
                  .scale = {length(axes[0]), length(axes[1]), length(axes[2])}};
  // Rounding must not turn a scale of 1 into 1.0000001.
  const vec3 own = abs(tree.transform(id).scale);
  under.scale = mix(under.scale, own, lessThan(abs(under.scale - own), own * 1e-5f));
  if (determinant(axes) == 0) {
    under.rotation = inverse(world_rotation(tree, parent)) * world_rotation(tree, id);
    return under;
  }
  if (determinant(axes) < 0) under.scale.x *= -1;
  const vec3 z = normalize(axes[2]);
  const vec3 x = normalize(cross(axes[1], z));
  under.rotation = normalize(quat_cast(mat3(x, cross(z, x), z)));
  return under;
}

Bounds subtree_bounds(const Tree& tree, NodeId id) {
  Bounds bounds;
  const auto include = [&](NodeId it) {
    bounds.include(shape_bounds(tree, it, world_from_local(tree, it)));
  };
  include(id);
  for_each_below(tree, id, include);
  if (bounds.empty()) bounds.include(origin_of(tree, id));
  return bounds;
}

std::vector<NodeId> topmost(const Tree& tree, std::span<const NodeId> nodes) {
  std::vector<NodeId> tops;
  for (const NodeId id : nodes) {
    const auto is_above = [&](NodeId other) { return other != id && is_within(tree, id, other); };
    if (tree.contains(id) && std::ranges::none_of(nodes, is_above)) tops.push_back(id);
  }
  return tops;
}

}  // namespace lightwalk
