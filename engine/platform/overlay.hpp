// Text and panels over the picture, through Dear ImGui.
#pragma once

#include <memory>

#include "engine/platform/window.hpp"

namespace lightwalk {

/// An opaque ImGui window of this name is drawn anew only when it changes, and otherwise copied.
/// Without a GPU, blending a large panel takes longer than lighting a small scene.
constexpr const char* dock_name = "dock";

/// Owns ImGui's context and font. Needs a current OpenGL context for all its life.
class Overlay {
 public:
  Overlay();
  ~Overlay();

  /// Starts a frame with text that is `text_height` pixels high, and shows ImGui the input. The
  /// presses and wheel turns that its panels take are removed from `input.events`.
  void begin(ivec2 size, float text_height, float seconds, WindowInput& input);

  /// Draws the frame's ImGui calls over the window's framebuffer.
  void end();

 private:
  class Dock;
  std::unique_ptr<Dock> dock_;
  float text_height_ = 0;
};

}  // namespace lightwalk
