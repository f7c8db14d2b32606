// Turns `on_ground` and `look_at` into positions and rotations.
#pragma once

#include "engine/scene/shapes.hpp"
#include "engine/scene/world.hpp"

namespace lightwalk {

/// A node part that moves its model's origin to the middle of the model's bounds.
struct Centered {
  static const Type& fields();
};

/// A copy of a model with its origin there.
ModelData centered(ModelData model);

/// Carries out a node's Placement and removes it. The terrain and the node's ancestors must be in
/// place. An orbit's centre is what stands on the ground. Throws if there is no ground.
void resolve_placement(Tree& tree, NodeId id, int64_t tick);

/// The same for the camera or a bookmark. One that would be underground is first lifted to
/// `clearance` above it, so that it looks at its target from there.
void resolve_placement(const Tree& tree, Placement& placement, vec3& eye, quat& rotation,
                       float clearance);

}  // namespace lightwalk
