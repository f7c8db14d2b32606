// The parts that say how a node collides, moves and is carried.
#pragma once

#include "engine/core/fields.hpp"
#include "engine/core/math.hpp"

namespace lightwalk {

/// The form in which a node's shape is solid. A node without this part counts as `automatic`.
enum class Collider { automatic, none, sphere, box, mesh };
std::vector<std::string_view> choice_names(Collider);

/// What a body does when it hits something.
enum class Response {
  physics,  ///< Falls, bounces, slides and rolls.
  reverse,  ///< Moves at a steady speed, and turns back the way it came.
  stop,     ///< Moves at a steady speed, and halts.
};
std::vector<std::string_view> choice_names(Response);

/// Makes a node move. Velocities are in the world's frame.
struct Body {
  vec3 velocity{0};
  vec3 angular_velocity{0};
  float mass = 1;
  float restitution = 0.4f;
  float friction = 0.5f;
  Response response = Response::physics;
  int still_ticks = 0;

  static const Type& fields();
};

/// Marks a node that the player can pick up.
struct Carryable {
  static const Type& fields();
};

/// Why a node moves with the camera.
enum class Grip { carried, grabbed };
std::vector<std::string_view> choice_names(Grip);

/// Marks a node that moves with the camera. Meanwhile it and all below it are not solid.
struct Held {
  Grip grip = Grip::carried;
  vec3 offset{0};
  quat rotation = no_rotation;

  static const Type& fields();
};

}  // namespace lightwalk
