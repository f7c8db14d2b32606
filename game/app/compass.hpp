// Tells the player what to do next, and where.
#pragma once

#include "engine/render/view.hpp"
#include "engine/scene/world.hpp"

namespace lightwalk {

/// The current goal's line, with a needle and the distance along the way to its target, and a mark
/// on the target when the way leads straight there. Draws nothing if there is no goal.
void draw_compass(const World& world, const View& view);

}  // namespace lightwalk
