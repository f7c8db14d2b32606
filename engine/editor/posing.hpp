// The settings that move, turn and aim a node by amounts in the world, whatever its parents do.
#pragma once

#include <span>

#include "engine/core/setting.hpp"
#include "engine/geometry/bounds.hpp"
#include "engine/scene/tree.hpp"

namespace lightwalk {

/// A setting for one of the keys of the node at a path. `value` is YAML.
Setting node_setting(std::string_view node, std::string_view key, std::string value);

/// A rotation as YAML that reads back exactly.
std::string spelled_rotation(quat rotation);

/// The matrix that takes directions in the world to the frame of a node's parent. Throws if that is
/// scaled flat.
mat3 parent_from_world(const Tree& tree, NodeId id);

/// Moves a node, and any orbit of its own, by an offset in the world.
Settings moving(const Tree& tree, NodeId id, vec3 offset);

/// Turns a node about an axis in its parent's frame. A light stops following its `aim` or `from`,
/// and turns on from where that had pointed it.
Settings turning(const Tree& tree, NodeId id, vec3 axis, float degrees);

/// Points a node's −Z, and so its light, along a direction in the world.
Settings aiming(const Tree& tree, NodeId id, vec3 direction);

/// The transform that leaves a node where it is under another parent. Where that would take a
/// shear, it keeps its place, its −Z and the lengths of its axes.
Transform transform_under(const Tree& tree, NodeId id, NodeId parent);

/// The box in the world around a node's shape and all below it, or else around its origin.
Bounds subtree_bounds(const Tree& tree, NodeId id);

/// Those of some nodes that are in the tree, and are not below another of them.
std::vector<NodeId> topmost(const Tree& tree, std::span<const NodeId> nodes);

}  // namespace lightwalk
