// Turns what the player really does into events in the default keys and sensitivity, so that
// recordings mean the same for everyone.
#pragma once

#include <array>
#include <span>

#include "engine/input/events.hpp"
#include "engine/input/gamepad.hpp"
#include "engine/input/key_map.hpp"
#include "game/rules/preferences.hpp"

namespace lightwalk {

/// The keys that a keyboard has in the places of W, A, S and D.
using WalkingKeys = std::array<std::string, 4>;

/// One player's bindings and sensitivity.
class Hands {
 public:
  explicit Hands(const Preferences& preferences = {},
                 const WalkingKeys& walking = {"w", "a", "s", "d"});

  /// Without one, the pad's button for a lesson's previous step is free, and rewinds.
  bool has_lesson = false;

  /// The default key whose job a real key or a pad's button has. Empty if it has none.
  std::string usual_key(const std::string& real) const;

  /// A window's events in default terms.
  Script translate(std::span<const InputEvent> real) const;

  /// What the sticks, and the keys that turn the wheel, add to each tick. `down` holds real keys.
  std::optional<InputEvent> held(const PadState& pad, std::span<const std::string> down) const;

  /// What to tell the player to press for a default key. On a pad, its button if it has one.
  /// `walking` and `looking` stand for all that does those jobs.
  std::string label(std::string_view usual, bool on_pad = false) const;

  /// The preferences' `keys` once `real` has the job of `usual`.
  std::vector<Rebinding> rebound(const std::string& usual, const std::string& real) const;

 private:
  Preferences preferences_;
  KeyMap layout_;
  KeyMap keys_;
};

/// A pad's button, and the default key that it stands for.
struct PadButton {
  std::string_view key, label, usual;
};
std::span<const PadButton> pad_buttons();

/// The button that lists the switches, as a right click does.
constexpr std::string_view pad_switches_key = "pad_back";

/// A stick that is pushed all the way turns the view this fast, in degrees a second.
constexpr float stick_turning_speed = 150;

}  // namespace lightwalk
