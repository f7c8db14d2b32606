// One tick of the walking camera.
#pragma once

#include "engine/physics/pieces.hpp"

namespace lightwalk {

/// Gives the bodies in the walker's way as much of its velocity as its strength allows.
void push_bodies(World& world, Surroundings& around, vec3 velocity);

/// Strides, climbs and falls. The camera must start in a clear place.
void move_walker(World& world, Surroundings& around, vec3 velocity, bool jump);

}  // namespace lightwalk
