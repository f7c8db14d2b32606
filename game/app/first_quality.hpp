// Chooses a preset for this machine.
#pragma once

#include "engine/lab/studio.hpp"
#include "game/rules/preferences.hpp"

namespace lightwalk {

/// Times a few frames of a world in a studio that is set to `low`, and returns the best preset
/// that should still run smoothly.
Preset measure_quality(Studio& studio, const World& world);

}  // namespace lightwalk
