// Pages on top of each other, worked by the keyboard, the mouse or a gamepad.
#pragma once

#include "engine/platform/window.hpp"
#include "game/app/menu_view.hpp"
#include "game/rules/hands.hpp"

namespace lightwalk {

/// Knows nothing of what its pages are for.
class MenuStack {
 public:
  using Builder = std::function<MenuPage()>;

  /// How the first page behaves.
  struct Manner {
    bool can_close = true;
    bool stops_world = true;
    float fade_seconds = 0;  ///< It takes no input while it fades in.
  };

  /// Replaces all pages.
  void open(Builder page, const Manner& manner);
  void push(Builder page);
  void pop();
  void close() { pages_.clear(); }

  bool is_open() const { return !pages_.empty(); }
  bool stops_world() const { return is_open() && manner_.stops_world; }
  bool awaits_key() const { return is_open() && pages_.back().build().take_key; }

  /// What the player has typed for a page that asks for it. The first letter replaces `suggestion`.
  const std::string& typed() const { return typed_; }
  void suggest(std::string suggestion);

  void take_input(const WindowInput& input, float seconds, const Hands& hands);
  void draw(bool on_pad);

 private:
  struct Level {
    Builder build;
    size_t selected = 0;
  };

  void press(const std::string& key, const Hands& hands, bool is_repeat);
  void type(std::u32string_view letters);
  void follow_cursor(const WindowInput& input);
  void click();
  void move_selection(int rows, bool wraps);
  void back();

  std::vector<Level> pages_;
  Manner manner_;
  MenuView view_;
  float age_ = 0;
  std::string typed_;
  bool is_suggestion_ = false;
  std::string held_;  ///< The last key that was pressed, while it is down.
  float seconds_to_repeat_ = 0;
  std::optional<vec2> cursor_;
  bool is_sliding_ = false;
};

}  // namespace lightwalk
