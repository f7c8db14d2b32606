// Turns a body's motion in the world into a change of its node's transform.
#pragma once

#include "engine/physics/solids.hpp"

namespace lightwalk {

/// Moves a body's centre by `travel` and turns it there by `turn`, in radians about each world
/// axis. Nodes above it must have been placed already, and `solids` must not have seen that yet.
void place_body(Transform& transform, const Tree& tree, const Solids& solids, NodeId id,
                const vec3& travel, const vec3& turn);

}  // namespace lightwalk
