// The words of the help, for the screen, the terminal and the head of the main file.
#pragma once

#include <functional>
#include <string>

#include "game/rules/controls.hpp"

namespace lightwalk {

/// What Lightwalk is, in a few lines.
extern const std::string_view introduction;

/// A world's `about`, a line for each thing that it says.
std::string about_text(const About& about);

/// What to call a default key.
using KeyLabel = std::function<std::string(std::string_view usual)>;

/// A control's keys as the player knows them, with spaces between.
std::string keys_text(const Control& control, const KeyLabel& label = {});

/// The introduction and every control. With a world, also its `about`, its lesson and the current
/// values.
std::string help_text(const World* world = nullptr, const WorldFormat& format = {},
                      const KeyLabel& label = {});

}  // namespace lightwalk
