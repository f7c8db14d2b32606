// Picks things up, keeps them out of walls, and puts them down.
#include "game/rules/holding.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/scene/motion.hpp"
#include "engine/scene/route.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/traversal.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/lesson.hpp"

namespace lightwalk {
namespace {

/// The box around a node's origin and every shape from it down.
Bounds extent_of(const Tree& tree, NodeId top) {
  Bounds bounds;
  bounds.include(origin_of(tree, top));
  const auto include = [&](NodeId id) {
    bounds.include(transformed(shape_bounds(tree, id), world_from_local(tree, id)));
  };
  include(top);
  for_each_below(tree, top, include);
  return bounds;
}

void move_to(Tree& tree, NodeId id, vec3 world_point) {
  const vec3 position = position_for(tree, id, world_point);
  tree.edit<Transform>(id).position = position;
}

/// The frame in which a rotation is held. What is carried stays upright.
quat holding_frame(const Camera& camera, Grip grip) {
  return grip == Grip::carried ? heading_of(camera) : camera.rotation;
}

/// An orbit would snatch the node back as soon as it was let go, so it ends here.
void hold(World& world, NodeId id, Grip grip, vec3 offset) {
  const quat rotation =
      inverse(holding_frame(world.camera, grip)) * world_rotation(world.nodes, id);
  world.nodes.erase<Orbit>(id);
  world.nodes.set(id, Held{grip, offset, normalize(rotation)});
}

/// The point `offset` from the eye, or the nearest on the way that is `margin` short of a solid.
vec3 reach_out(Turn& turn, vec3 offset, float margin) {
  const vec3 eye = turn.world.camera.position;
  const float span = length(offset);
  const vec3 way = unit_or(offset, -z_axis);
  const auto hit = cast_ray(turn.world, turn.simulation, {eye, way}, span + margin);
  return hit ? eye + way * std::max(hit->distance - margin, std::min(hit->distance / 2, span))
             : eye + offset;
}

/// Of the nodes with a `Part` that are within reach, the one most nearly ahead, if the cosine of
/// its angle from the view is at least `least_alignment`.
template <class Part>
NodeId most_ahead(const World& world, float least_alignment) {
  const Tree& tree = world.nodes;
  const Camera& camera = world.camera;
  NodeId best;
  float best_alignment = least_alignment;
  tree.column<Part>().for_each([&](NodeId id, const Part&) {
    const Bounds extent = extent_of(tree, id);
    if (distance_squared(extent, camera.position) > arms_reach * arms_reach) return;
    const float alignment =
        dot(unit_or(extent.center() - camera.position, vec3(0)), forward_of(camera.rotation));
    if (alignment < best_alignment || !std::isfinite(length(extent.size()))) return;
    best = alignment == best_alignment ? earlier_of(tree, best, id) : id;
    best_alignment = alignment;
  });
  return best;
}

bool is_behind_something(Turn& turn, NodeId id) {
  const vec3 eye = turn.world.camera.position;
  const Bounds extent = extent_of(turn.world.nodes, id);
  const vec3 offset = clamp(eye, extent.min, extent.max) - eye;
  const auto hit = cast_ray(turn.world, turn.simulation, {eye, offset}, 0.9f * length(offset));
  return hit.has_value();
}

/// Whether a node, or one above it, moves by itself.
bool is_under_way(const Tree& tree, NodeId id) {
  for (; id; id = tree.parent(id)) {
    if (tree.find<Route>(id) || tree.find<Orbit>(id)) return true;
  }
  return false;
}

void put_down(Turn& turn, NodeId id) {
  Tree& tree = turn.world.nodes;
  const Camera& camera = turn.world.camera;
  const Bounds extent = extent_of(tree, id);
  const float radius = length(extent.size()) / 2;
  const vec3 ahead = forward_of(heading_of(camera)) * (camera.radius + radius + 0.8f);
  const vec3 above = reach_out(turn, ahead, radius);
  const auto floor =
      cast_ray(turn.world, turn.simulation, {above, -y_axis}, camera.eye_height + arms_reach);
  if (floor && !tree.find<Body>(id) && is_under_way(tree, floor->node)) {
    return turn.say(fmt::format("The {} would be left behind here", label_of(tree, id)));
  }
  if (floor) {
    const vec3 foot(extent.center().x, extent.min.y, extent.center().z);
    move_to(tree, id, floor->point + origin_of(tree, id) - foot);
  }
  let_go(turn, id);
  turn.say(fmt::format("Put down {}", label_of(tree, id)));
}

}  // namespace

NodeId held_with(const Tree& tree, Grip grip) {
  NodeId found;
  tree.column<Held>().for_each([&](NodeId id, const Held& held) {
    if (held.grip == grip) found = earlier_of(tree, found, id);
  });
  return found;
}

NodeId carryable_in_reach(const World& world) {
  return most_ahead<Carryable>(world, -2);
}

NodeId usable_in_reach(const World& world) {
  return most_ahead<Usable>(world, 0.6f);
}

void carry(World& world, NodeId id) {
  const Bounds extent = extent_of(world.nodes, id);
  // Low on the right, and far enough that all of it shows.
  const vec3 middle = vec3(0.62f, -0.36f, -1) * (0.55f + length(extent.size()));
  const float origin_height = origin_of(world.nodes, id).y - extent.center().y;
  hold(world, id, Grip::carried, middle + y_axis * origin_height);
}

void use_or_carry(Turn& turn) {
  const Tree& tree = turn.world.nodes;
  if (const NodeId usable = usable_in_reach(turn.world))
    return next_option(turn, tree.find<Usable>(usable)->as_switch());
  if (const NodeId carried = held_with(tree, Grip::carried)) return put_down(turn, carried);
  const NodeId near = carryable_in_reach(turn.world);
  if (!near || is_behind_something(turn, near)) return turn.say("There is nothing within reach");
  carry(turn.world, near);
  turn.say(fmt::format("Picked up {}", label_of(tree, near)));
}

void grab(Turn& turn, NodeId id) {
  const Camera& camera = turn.world.camera;
  const vec3 offset =
      inverse(camera.rotation) * (origin_of(turn.world.nodes, id) - camera.position);
  const bool in_view = -offset.z > length(offset) * float(cos_degrees(camera.fov * 0.75));
  hold(turn.world, id, Grip::grabbed, in_view ? offset : vec3(0, 0, -8 * camera.radius));
  if (!in_view) turn.world.nodes.edit<Held>(id).rotation = no_rotation;
}

void let_go(Turn& turn, NodeId id) {
  Tree& tree = turn.world.nodes;
  tree.erase<Held>(id);
  if (!tree.find<Body>(id)) return;
  Body& body = tree.edit<Body>(id);
  body.velocity = body.angular_velocity = vec3(0);
  body.still_ticks = 0;
}

void change_held_distance(Turn& turn, NodeId id, float notches) {
  const Camera& camera = turn.world.camera;
  // From where it really is, which a wall may have made nearer than its offset.
  const double now = distance(origin_of(turn.world.nodes, id), camera.position);
  const auto wished = float(std::clamp(now * power(factor_per_wheel_notch, notches),
                                       2.0 * camera.radius, 2.0 * camera.radius + 1e6));
  vec3& offset = turn.world.nodes.edit<Held>(id).offset;
  offset = unit_or(offset, -z_axis) * wished;
  turn.say(fmt::format("{} is {} m away", label_of(turn.world.nodes, id), rounded(wished)));
}

void follow_camera(Turn& turn) {
  Tree& tree = turn.world.nodes;
  const Camera& camera = turn.world.camera;
  for (const Grip grip : {Grip::carried, Grip::grabbed}) {
    const NodeId id = held_with(tree, grip);
    if (!id) continue;
    const Held held = *tree.find<Held>(id);
    move_to(tree, id, reach_out(turn, camera.rotation * held.offset, camera.radius / 2));
    const quat parent = world_rotation(tree, tree.parent(id));
    tree.edit<Transform>(id).rotation =
        normalize(inverse(parent) * holding_frame(camera, grip) * held.rotation);
  }
}

}  // namespace lightwalk
