// The help on screen.
#pragma once

#include "engine/scene/world.hpp"

namespace lightwalk {

/// The room that the help needs, in text heights.
constexpr vec2 help_size{80, 48};

/// Draws the introduction and every control with its value.
void draw_help(const World& world, ivec2 picture);

}  // namespace lightwalk
