// One tick of the game.
#pragma once

#include <span>

#include "engine/input/events.hpp"
#include "game/rules/turn.hpp"

namespace lightwalk {

/// Applies a tick's events, advances the world and moves the camera. The same world and events
/// always give the same bits.
Outcome step(World& world, Simulation& simulation, std::span<const InputEvent> events,
             const WorldFormat& format);

/// By how many ticks the keys ask time to run backwards, with these events. Usually 0.
int ticks_to_rewind(const World& world, std::span<const InputEvent> events);

/// A tick in which only the program's own keys act, such as those for help and saving.
Outcome stand_still(World& world, Simulation& simulation, std::span<const InputEvent> events,
                    const WorldFormat& format);

/// The events that bring a loaded world's keys in line with those that are really down, without
/// setting off any key that acts when pressed.
Script events_to_match(const World& world, std::span<const std::string> really_down);

}  // namespace lightwalk
