// Text and panels over the picture, through Dear ImGui.
#pragma once

#include "engine/core/math.hpp"

namespace lightwalk {

/// Owns ImGui's context and font. Needs a current OpenGL context for all its life.
class Overlay {
 public:
  Overlay();
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;
  ~Overlay();

  /// ImGui calls go between these two, and are drawn over the bound framebuffer. The font is
  /// `text_height` pixels high.
  void begin(ivec2 size, float text_height);
  void end();

 private:
  float text_height_ = 0;
};

}  // namespace lightwalk
