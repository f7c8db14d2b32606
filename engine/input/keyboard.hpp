// Turns a tick's events into presses, repeats and held keys.
#pragma once

#include <span>

#include "engine/input/events.hpp"

namespace lightwalk {

/// A key that is down. Letters are lower case, and `shift` is a key of its own.
struct HeldKey {
  std::string key;
  int64_t ticks = 0;

  static const Type& fields();
};

/// The keys that are down between two ticks. It belongs in the world, so that saves hold it.
struct Keyboard {
  std::vector<HeldKey> down;

  static const Type& fields();
};

/// A held key first repeats after this many ticks, and then at the interval.
constexpr int repeat_delay_ticks = 20;
constexpr int repeat_interval_ticks = 2;

/// A key going down, or repeating.
struct KeyPress {
  std::string key;
  bool shifted = false;
  bool repeated = false;
};

/// All that the player does in one tick.
struct TickInput {
  std::vector<KeyPress> presses;
  std::vector<std::string> active;  ///< Held, or pressed however briefly.
  vec2 mouse{0};
  vec2 stick{0};
  float wheel = 0;

  bool is_active(std::string_view key) const;

  /// Whether the key went down on this tick. A repeat does not count.
  bool was_pressed(std::string_view key) const;
};

/// Applies one tick's events to the keyboard. A capital stands for Shift and that letter. An
/// `earlier` result only lends its memory.
TickInput take_events(Keyboard& keyboard, std::span<const InputEvent> events,
                      TickInput earlier = {});

}  // namespace lightwalk
