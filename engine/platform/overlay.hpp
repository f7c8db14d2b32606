// Text and panels over the picture, through Dear ImGui.
#pragma once

#include <memory>

#include "engine/platform/window.hpp"

struct ImFont;

namespace lightwalk {

/// An opaque ImGui window of this name is drawn anew only when it changes, and otherwise copied.
/// Without a GPU, blending a large panel takes longer than lighting a small scene.
constexpr const char* dock_name = "dock";

/// In pixels. Notes and headings follow the menu's.
struct TextHeights {
  float body = 0;
  float menu = 0;

  bool operator==(const TextHeights&) const = default;
};

/// ImGui's own widgets use `body`. A heading has only ASCII.
enum class Typeface { body, menu, note, heading };
ImFont& font_of(Typeface typeface);

/// Owns ImGui's context and font. Needs a current OpenGL context for all its life.
class Overlay {
 public:
  Overlay();
  ~Overlay();

  /// Starts a frame with text of these heights, and shows ImGui the input. The
  /// presses and wheel turns that its panels take are removed from `input.events`.
  void begin(ivec2 size, const TextHeights& heights, float seconds, WindowInput& input);

  /// Draws the frame's ImGui calls over the window's framebuffer.
  void end();

 private:
  class Dock;
  std::unique_ptr<Dock> dock_;
  TextHeights heights_;
};

}  // namespace lightwalk
