// A gamepad's state, and what it means apart from any game.
#pragma once

#include <string>
#include <vector>

#include "engine/core/math.hpp"

namespace lightwalk {

/// What a pad's driver reports. The defaults are a pad at rest, or none at all.
struct PadState {
  vec2 left_stick{0};           ///< To the right and down, from −1 to 1.
  vec2 right_stick{0};          ///< The same.
  vec2 cross{0};                ///< The same for the directional pad.
  vec2 triggers{-1};            ///< The left and the right, from −1 at rest to 1.
  uint32_t buttons = 0;         ///< A bit for each, in the driver's order.
  bool is_playstation = false;  ///< Those pads number their buttons differently.
  bool is_connected = false;
};

/// What is down, under the names of an Xbox pad: `pad_a`, `pad_lb`, `pad_rt`, `pad_up`,
/// `pad_start` and so on. A left stick that is well off centre is also `stick_up` or the like.
std::vector<std::string> pad_keys(const PadState& pad);

/// Whether a name is one of those.
bool is_pad_key(std::string_view key);

/// Zero within `dead_zone` of the centre, and from there growing evenly to a length of 1.
vec2 past_dead_zone(vec2 stick, float dead_zone);

}  // namespace lightwalk
