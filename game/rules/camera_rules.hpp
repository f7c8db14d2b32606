// How the keys and the mouse move the camera in each mode.
#pragma once

#include "game/rules/turn.hpp"

namespace lightwalk {

constexpr float walking_speed = 4.5f;  ///< m/s
constexpr float running_factor = 2;
constexpr float degrees_per_pixel = 0.1f;
constexpr float arrow_degrees_per_tick = 1.5f;
constexpr float factor_per_wheel_notch = 1.25f;

/// Walk, then fly, then lab.
void next_camera_mode(Turn& turn);

/// Turns the lab camera about one of its own axes.
void turn_camera(Turn& turn, vec3 axis, float degrees);

/// Zooms if the camera has a pivot, and otherwise sets the flying speed.
void turn_wheel(Turn& turn, float notches);

/// Whether the mouse takes the camera around its pivot.
bool orbits(const Camera& camera);

void go_to_bookmark(Turn& turn, const Bookmark& bookmark);

/// Goes to the bookmark after the one that the camera is at, or else to the first.
void next_bookmark(Turn& turn);

/// Carries out the turn's steering. Called on every tick.
void move_camera(Turn& turn);

/// The camera at a bookmark, moved out of anything solid that is there.
Camera camera_at(World world, Simulation& simulation, const Bookmark& bookmark);

/// The camera's rotation without its pitch and roll.
quat heading_of(const Camera& camera);

}  // namespace lightwalk
