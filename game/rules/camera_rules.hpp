// What keys and the wheel do to the camera, besides steering it.
#pragma once

#include "game/rules/turn.hpp"

namespace lightwalk {

constexpr float factor_per_wheel_notch = 1.25f;

/// Walk, then fly, then lab.
void next_camera_mode(Turn& turn);

/// Zooms if the camera has a pivot, and otherwise sets the flying speed.
void turn_wheel(Turn& turn, float notches);

void go_to_bookmark(Turn& turn, const Bookmark& bookmark);

/// Goes to the bookmark after the one that the camera is at, or else to the first.
void next_bookmark(Turn& turn);

/// The camera at a bookmark, moved out of anything solid that is there.
Camera camera_at(World world, Simulation& simulation, const Bookmark& bookmark);

}  // namespace lightwalk
