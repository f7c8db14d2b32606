// Stands things on the ground and turns them to their targets.
#include "engine/scene/placement.hpp"

#include "engine/core/field_table.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

float ground_below(const Tree& tree, vec3 point) {
  if (const std::optional<float> height = ground_height(tree, point.x, point.z)) return *height;
  throw Error(fmt::format(
      "'on_ground' finds no terrain at x = {:.6g}, z = {:.6g}; move it over one, or remove "
      "'on_ground'",
      point.x, point.z));
}

quat turn_from(vec3 position, vec3 target) {
  if (position == target) throw Error("'look_at' is its own position; choose another point");
  return turn_towards(target - position);
}

/// Where a node's origin must be, in its parent's frame, for the lowest point of its shape to be
/// `wish.y` above the ground.
vec3 stand_on_ground(const Tree& tree, NodeId id, vec3 wish) {
  const mat4 world_from_parent = world_from_local(tree, tree.parent(id));
  vec3 origin = transform_point(world_from_parent, {wish.x, 0, wish.z});
  const Bounds shape = shape_bounds(tree, id, mat4(mat3(world_from_local(tree, id))));
  origin.y = ground_below(tree, origin) + wish.y - (shape.empty() ? 0 : shape.min.y);
  return position_for(tree, id, origin);
}

}  // namespace

const Type& Centered::fields() {
  static const Type type = record<Centered>();
  return type;
}

ModelData centered(ModelData model) {
  const vec3 middle = model.bounds.center();
  model.bounds = {model.bounds.min - middle, model.bounds.max - middle};
  for (ModelData::Piece& piece : model.pieces) {
    for (Vertex& vertex : piece.mesh.vertices) vertex.position -= middle;
  }
  return model;
}

void resolve_placement(Tree& tree, NodeId id, int64_t tick) {
  if (!tree.find<Placement>(id)) return;
  const Placement placement = *tree.find<Placement>(id);
  tree.erase<Placement>(id);
  if (placement.on_ground && tree.find<Terrain>(id)) {
    throw Error("a terrain is the ground; remove its 'on_ground'");
  }
  const bool orbits = tree.find<Orbit>(id) != nullptr;
  const auto stand = [&](vec3 position) {
    if (orbits) tree.edit<Orbit>(id).center = position;
    tree.edit<Transform>(id).position =
        orbits ? position_at(*tree.find<Orbit>(id), tick) : position;
  };
  // Turning changes the lowest point, and standing changes the direction: a few rounds settle both.
  const vec3 wish = orbits ? tree.find<Orbit>(id)->center : tree.transform(id).position;
  const int rounds = placement.on_ground && placement.look_at ? 4 : 1;
  for (int round = 0; round < rounds; ++round) {
    if (placement.on_ground) stand(stand_on_ground(tree, id, wish));
    if (!placement.look_at) continue;
    const quat rotation = turn_from(tree.transform(id).position, *placement.look_at);
    tree.edit<Transform>(id).rotation = rotation;
  }
}

void resolve_placement(const Tree& tree, Placement& placement, vec3& eye, quat& rotation,
                       float clearance) {
  if (placement.on_ground) eye.y += ground_below(tree, eye);
  if (placement.look_at) {
    const std::optional<float> ground = ground_height(tree, eye.x, eye.z);
    if (ground && eye.y <= *ground) eye.y = *ground + clearance;
    rotation = turn_from(eye, *placement.look_at);
  }
  placement = {};
}

}  // namespace lightwalk
