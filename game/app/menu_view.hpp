// Draws a menu's page over the left of the picture, and knows where its rows are.
#pragma once

#include <map>
#include <memory>

#include "engine/core/math.hpp"
#include "engine/platform/overlay_texture.hpp"
#include "game/app/menu_page.hpp"

namespace lightwalk {

/// The height of a menu's text, in pixels: it follows the UI scale for as long as the pages fit.
float menu_text_height(ivec2 window, float ui_scale);

/// What lies under the cursor.
struct MenuHit {
  size_t row = 0;
  float along_control = 0;  ///< From 0 to 1 across the row's bar or arrows.
  bool erases = false;
};

/// Needs the window's OpenGL context.
class MenuView {
 public:
  /// What to press, as pairs of a key and what it does.
  using Hints = std::vector<std::pair<std::string, std::string>>;

  /// Scrolls as far as it must to show the selected row.
  void draw(const MenuPage& page, size_t selected, const Hints& hints, float opacity);

  /// By the page that was last drawn.
  std::optional<MenuHit> hit(vec2 cursor) const;
  bool is_beside_page(vec2 cursor) const { return cursor.x > right_; }

  /// Forgets the scrolling, the rows' places and the pictures.
  void turn_page() { *this = {}; }

 private:
  struct Place {
    size_t row;
    float top, bottom;
  };

  void scroll_to(const MenuPage& page, size_t selected, float room);
  void* picture(const Path& file);

  size_t first_row_ = 0;
  float left_ = 0;
  float right_ = INFINITY;
  std::vector<Place> places_;
  std::map<Path, std::unique_ptr<OverlayTexture>> pictures_;
};

}  // namespace lightwalk
