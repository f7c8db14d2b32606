// The player's settings. They have a file of their own, and never reach a World or a recording.
#pragma once

#include <string>

#include "engine/core/fields.hpp"
#include "engine/core/files.hpp"

namespace lightwalk {

/// A key's job, moved to another key.
struct Rebinding {
  std::string usual;
  std::string now;

  void check() const;
  static const Type& fields();
};

/// Whether a key keeps its job whatever the player binds, so that the menus stay within reach.
bool is_fixed_key(std::string_view key);

/// The renderer's presets, in its order.
enum class Preset { low, medium, high };
std::vector<std::string_view> choice_names(Preset);

/// The factors by which the window's text can be scaled.
constexpr float smallest_ui_scale = 0.5f;
constexpr float largest_ui_scale = 3;

/// At this `field_of_view` a camera shows just what its world says.
constexpr float usual_field_of_view = 60;

/// What settings.yaml holds.
struct Preferences {
  float volume = 0.8f;
  std::optional<Preset> quality;
  bool fullscreen = false;
  float field_of_view = usual_field_of_view;
  float ui_scale = 1;
  float mouse_sensitivity = 1;
  float stick_sensitivity = 1;
  float dead_zone = 0.2f;
  bool invert_look = false;
  std::vector<Rebinding> keys;

  static const Type& fields();
};

/// The defaults if there is no such file. Throws an Error with the line for a bad one.
Preferences load_preferences(const Path& file);

/// Writes every setting under a line that explains it.
void save_preferences(const Preferences& preferences, const Path& file);

}  // namespace lightwalk
