// The divider of a split view.
#pragma once

#include "engine/inspector/field_widgets.hpp"

namespace lightwalk {

/// If the world is split, says what differs on each side and lets the mouse drag the divider.
void draw_split_handle(const Editing& editing, ivec2 picture);

}  // namespace lightwalk
