// A page of a menu, as data. It is built anew whenever it is needed, so it never goes stale.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/files.hpp"

namespace lightwalk {

/// One line of a page. Whatever is left empty, the row does not have.
struct MenuRow {
  std::string label;
  std::function<void()> choose;
  std::string note;  ///< Shows while the row is selected; beside a picture, always.
  std::string value;
  std::function<void(int direction)> adjust;
  float level = 0;  ///< How full its bar is, from 0 to 1.
  std::function<void(float level)> slide;
  Path picture;
  std::function<void()> erase;
};

enum class MenuShape {
  cover,  ///< A short list, halfway down.
  sheet,  ///< A wide list that scrolls.
};

struct MenuPage {
  std::string heading;
  std::string subtitle;
  MenuShape shape = MenuShape::sheet;
  std::vector<MenuRow> rows;
  std::optional<std::string> typed;  ///< A line of text that the keys edit.
  /// Gets the next key that is pressed, in place of the menu.
  std::function<void(const std::string& key)> take_key;
};

}  // namespace lightwalk
