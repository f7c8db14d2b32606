// Turns a player's wishes into the camera's looking, walking and flying.
#pragma once

#include "engine/physics/simulation.hpp"

namespace lightwalk {

constexpr float walking_speed = 4.5f;  ///< m/s
constexpr float running_factor = 2;
constexpr float degrees_per_pixel = 0.1f;
constexpr float arrow_degrees_per_tick = 1.5f;

/// How the keys ask the camera to move, in its own frame: +X is right, +Y up and −Z ahead.
struct Steering {
  vec3 direction{0};  ///< The sum of the held movement keys. Up makes a walker jump.
  vec2 look{0};       ///< Degrees to the left and up.
  float steps = 0;    ///< Units along the view, in lab mode.
  bool run = false;
  float throttle = 1;  ///< The share of full speed, which only a stick makes less.
};

/// One tick of the camera in whichever mode it is. Call it on every tick, after `advance`.
void steer_camera(World& world, Simulation& simulation, Steering steering);

/// Turns the camera about one of its own axes.
void turn_camera(Camera& camera, vec3 axis, float degrees);

/// Whether looking takes the camera around its pivot.
bool orbits(const Camera& camera);

/// The camera's rotation without its pitch and roll.
quat heading_of(const Camera& camera);

}  // namespace lightwalk
