// The help on screen.
#pragma once

#include "engine/scene/world.hpp"

namespace lightwalk {

/// The height of the help's text in a window: as large as lets all of it show, if that is legible.
float help_text_height(ivec2 window);

/// Draws the introduction and every control with its value, scrolled down by `page` screenfuls.
/// Returns whether more follows.
bool draw_help(const World& world, ivec2 picture, int page);

}  // namespace lightwalk
