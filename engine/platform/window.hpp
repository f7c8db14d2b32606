// A desktop window with an OpenGL 3.3 context, and the player's input as events.
#pragma once

#include <memory>
#include <string>

#include "engine/input/events.hpp"

namespace lightwalk {

/// Its context is current on the creating thread, and must outlive every Renderer that uses it.
class Window {
 public:
  /// Throws an Error if there is no display, or it has no OpenGL 3.3.
  Window(ivec2 size, const std::string& title);
  ~Window();

  /// Appends what happened since the last call. Held keys do not repeat, letters are lower case,
  /// and losing the focus releases every key and the mouse.
  void poll(Script& events);

  /// Whether the player has asked to close it.
  bool is_closed() const;

  ivec2 size() const;

  /// The keys and buttons that are down, by the events so far.
  const std::vector<std::string>& keys_down() const;

  /// While it is captured the cursor is hidden, and the mouse's movement comes as events.
  void capture_mouse(bool captured);
  bool has_mouse() const;

  /// Makes `show` wait, so that there are no more frames in a second than this.
  void limit_frame_rate(int frames_per_second);

  /// Shows what was drawn.
  void show();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace lightwalk
