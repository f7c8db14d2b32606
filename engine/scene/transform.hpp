// Where a node is, relative to its parent.
#pragma once

#include "engine/core/fields.hpp"
#include "engine/core/math.hpp"

namespace lightwalk {

/// Scales, then rotates, then moves. Every node has one.
struct Transform {
  vec3 position{0};
  quat rotation = no_rotation;
  vec3 scale{1};

  static const Type& fields();
};

/// The matrix that takes a node's own points to its parent's frame.
inline mat4 parent_from_local(const Transform& transform) {
  const mat3 turn = mat3_cast(transform.rotation);
  return {vec4(turn[0] * transform.scale.x, 0), vec4(turn[1] * transform.scale.y, 0),
          vec4(turn[2] * transform.scale.z, 0), vec4(transform.position, 1)};
}

/// Wishes for a node, camera or bookmark, which `resolve_placements` turns into numbers once.
struct Placement {
  std::optional<vec3> look_at;
  bool on_ground = false;

  static const Type& fields();
};

}  // namespace lightwalk
