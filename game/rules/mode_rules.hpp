// The keys that step through view modes, mistakes and the pace of time.
#pragma once

#include "game/rules/turn.hpp"

namespace lightwalk {

/// Each goes to the next setting, and after the last one back to the ordinary picture.
void next_wireframe(Turn& turn);
void next_depth_method(Turn& turn);
void next_culling(Turn& turn);
void next_bounds(Turn& turn);
void next_mistake(Turn& turn);

/// Each says what its key has set.
std::string wireframe_text(const World& world);
std::string depth_text(const World& world);
std::string culling_text(const World& world);
std::string bounds_text(const World& world);
std::string mistake_text(const World& world);
std::string pace_text(const World& world);

void toggle_pause(Turn& turn);

/// Pauses, and lets the world advance by this one tick.
void single_step(Turn& turn);

/// Full speed, a quarter, a sixteenth.
void next_pace(Turn& turn);

/// Whether the world advances in this tick. Counts the ticks that slow motion leaves out.
bool takes_tick(Turn& turn);

}  // namespace lightwalk
