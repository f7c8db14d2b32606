// What the player does, in the one form that the window, scripts and recordings share.
#pragma once

#include <string>
#include <vector>

#include "engine/core/fields.hpp"
#include "engine/core/math.hpp"
#include "engine/core/setting.hpp"
#include "engine/input/operation.hpp"

namespace lightwalk {

/// One entry of a script. Keys have the names that `key_named` returns.
struct InputEvent {
  int64_t tick = 0;
  std::optional<std::string> down;
  std::optional<std::string> up;
  std::optional<std::string> tap;
  std::optional<vec2> mouse;
  std::optional<vec2> stick;
  std::optional<float> wheel;
  std::optional<vec2> cursor;
  Settings set;
  Operations edit;
  std::optional<std::string> load;

  void check() const;
  static const Type& fields();
};

/// Events in the order of their ticks.
using Script = std::vector<InputEvent>;

/// The usual spelling of a key: one character such as `w`, `H` or `+`, or a lower-case word such
/// as `shift`, `f5` or `mouse_left`. Throws if there is no such key.
std::string key_named(std::string_view name);

/// A script that taps the space-separated keys, one on each tick.
Script script_of_taps(std::string_view keys);

}  // namespace lightwalk
