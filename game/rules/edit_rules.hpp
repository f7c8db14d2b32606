// Applies the edits that arrive as input, and refuses those that would break a level.
#pragma once

#include "engine/input/events.hpp"
#include "game/rules/turn.hpp"

namespace lightwalk {

/// Carries out an event's `edit` and then its `set`. What is refused changes nothing, and is among
/// the turn's failures.
void apply_edits(Turn& turn, const InputEvent& event);

/// Ends any stroke of the brush. Called before the world advances.
void settle_terrains(Turn& turn);

}  // namespace lightwalk
