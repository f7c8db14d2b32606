// The guide that shows where lights are, and what they reach.
#pragma once

#include "engine/physics/simulation.hpp"
#include "engine/render/lines.hpp"

namespace lightwalk {

/// Appends the nearest `most` lights, each in its colour, and dim if it is off. A point light is a
/// star within the ball of its range, a spot a star and a cone, and a directional light an arrow.
void add_light_guides(const World& world, Simulation& simulation, size_t most,
                      std::vector<Line>& lines);

}  // namespace lightwalk
