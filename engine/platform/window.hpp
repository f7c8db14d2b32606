// A desktop window with an OpenGL 3.3 context, and the player's input as events.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "engine/input/events.hpp"
#include "engine/input/gamepad.hpp"

namespace lightwalk {

/// What happened to a window since the last look.
struct WindowInput {
  Script events;                  ///< Held keys do not repeat, and letters are lower case.
  std::vector<std::string> down;  ///< The keys and buttons that are down after them.
  std::optional<vec2> cursor;     ///< From the top left; nothing while the mouse is captured.
  std::u32string typed;
  PadState pad;  ///< Its buttons are also among the events, under the names of `pad_keys`.
  /// Whether a text field should hand in what it holds, as when the window is asked to close.
  bool ends_typing = false;
};

/// Its context is current on the creating thread, and must outlive every Renderer that uses it.
class Window {
 public:
  /// Throws an Error if there is no display, or it has no OpenGL 3.3.
  Window(ivec2 size, const std::string& title);
  Window(Window&& other) noexcept;
  ~Window();

  /// Losing the focus releases every key and the mouse.
  WindowInput poll();

  /// Whether the player has asked to close it.
  bool is_closed() const;

  /// Turns that request down.
  void stay_open();

  bool has_focus() const;

  /// The names of the keys where a US keyboard has W, A, S and D.
  std::array<std::string, 4> walking_keys() const;

  void set_fullscreen(bool fullscreen);
  ivec2 size() const;
  void set_title(const std::string& title);

  /// The keys and buttons that are down, by the events so far.
  const std::vector<std::string>& keys_down() const;

  /// While it is captured the cursor is hidden, and the mouse's movement comes as events. It
  /// reappears where it was.
  void capture_mouse(bool captured);
  bool has_mouse() const;

  /// Makes `show` wait, so that there are no more frames in a second than this. With 0 it never
  /// waits.
  void limit_frame_rate(int frames_per_second);

  /// Shows what was drawn.
  void show();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace lightwalk
