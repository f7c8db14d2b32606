// The menu behind Escape.
#pragma once

#include <span>
#include <string>

#include "game/rules/open_world.hpp"

namespace lightwalk {

/// What the player chose in this frame.
struct MenuChoice {
  bool resume = false;
  bool quit = false;
  std::string world;
};

/// The factors by which the window's text can be scaled.
constexpr float smallest_ui_scale = 0.5f;
constexpr float largest_ui_scale = 3;

/// Lists the shipped worlds, and sets the size of the text.
MenuChoice draw_menu(ivec2 picture, std::span<const ShippedWorld> worlds, float& ui_scale);

}  // namespace lightwalk
