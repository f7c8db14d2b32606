// The help on screen.
#pragma once

#include "engine/scene/world.hpp"

namespace lightwalk {

/// Draws the introduction and every control with its value. It fits 80 by 42 text heights.
void draw_help(const World& world);

}  // namespace lightwalk
