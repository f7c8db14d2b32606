// How far moving solids carry or push the camera in a tick.
#pragma once

#include "engine/physics/pieces.hpp"

namespace lightwalk {

/// What the walker stands on, and where that was before the tick.
struct Platform {
  NodeId node;
  mat4 before{1};
  bool is_body = false;  ///< Then only its travel counts.
};

/// The solid under the walker's feet, if it may move; during a jump, if it is driven. Call it
/// before anything moves.
std::optional<Platform> find_platform(Surroundings& around, const Camera& camera);

/// How far a platform has taken the walker's feet, now that it has moved.
vec3 carried_by(const Platform& platform, const World& world);

/// Turns the camera about the vertical as far as a platform has turned.
void turn_with(const Platform& platform, World& world);

/// `ride` plus whatever keeps the camera ahead of the solids that were driven in this tick.
vec3 with_pushes(Surroundings& around, const Camera& camera, vec3 ride);

/// Moves the camera by its `ride`, as far as fixed solids allow, and clears that.
void take_ride(Surroundings& around, Camera& camera, bool walks);

}  // namespace lightwalk
