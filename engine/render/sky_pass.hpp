// The pass that fills what no surface covers: the sky's gradient, and the discs of suns.
#pragma once

#include "engine/render/frame.hpp"
#include "engine/render/shader_library.hpp"

namespace lightwalk {

class SkyPass {
 public:
  explicit SkyPass(ShaderLibrary& shaders) : shaders_(shaders) {}

  /// Call it after the surfaces, so that the depth test spares it every pixel that they cover.
  void draw(const Frame& frame);

 private:
  Program& use(const char* fragment_file) const;
  void draw_sun(const Frame& frame, const SunDisc& sun);

  ShaderLibrary& shaders_;
  GlVertexArray no_attributes_;
};

}  // namespace lightwalk
