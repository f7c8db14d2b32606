// The one table of controls. The game, its help and its docs all follow it.
#pragma once

#include <span>

#include "game/rules/turn.hpp"

namespace lightwalk {

/// When a key acts.
enum class Trigger {
  press,   ///< Once, as it goes down.
  repeat,  ///< As it goes down, and again and again while it is held.
  hold,    ///< On every tick that it is down.
};

/// A set of camera modes.
using CameraModes = unsigned;
constexpr CameraModes only(CameraMode mode) {
  return 1U << unsigned(mode);
}
constexpr CameraModes every_mode = ~0U;

/// Keys that belong together, such as a value's up and down.
struct Control {
  std::vector<std::string_view> keys;  ///< Key names, or `mouse` or `wheel`.
  std::string_view help;
  /// Gets the index of the key among `keys`. Null for what the window or the mouse handles.
  void (*act)(Turn& turn, int key) = nullptr;
  /// What the control is set to, for help. May be null.
  std::string (*value)(const World& world) = nullptr;
  Trigger trigger = Trigger::press;
  CameraModes modes = every_mode;
};

/// Controls under one heading of the help.
struct ControlGroup {
  std::string_view title;
  std::vector<Control> controls;
};

/// The key that loads the quick save.
constexpr std::string_view load_key = "f9";

/// The key that runs time backwards.
constexpr std::string_view rewind_key = "home";

/// The whole table, in the order of the help.
std::span<const ControlGroup> control_groups();

/// A key's place in the table.
struct Binding {
  const Control* control = nullptr;
  int key = 0;

  explicit operator bool() const { return control != nullptr; }
};

/// What a key does in any of `modes`, if anything.
Binding binding_of(std::string_view key, CameraModes modes);

/// Whether a key is one of the program's own, which a lesson cannot take over.
bool is_reserved(std::string_view key);

}  // namespace lightwalk
