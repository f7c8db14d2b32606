// The pass that fills what no surface covers: the sky's gradient, and the discs of suns.
#pragma once

#include <optional>

#include "engine/render/frame.hpp"
#include "engine/render/program.hpp"

namespace lightwalk {

class SkyPass {
 public:
  explicit SkyPass(Path shader_folder) : shader_folder_(std::move(shader_folder)) {}

  /// Call it after the surfaces, so that the depth test spares it every pixel that they cover.
  void draw(const Frame& frame);

 private:
  Program& use(std::optional<Program>& program, const char* fragment_file) const;
  void draw_sun(const Frame& frame, const SunDisc& sun);

  Path shader_folder_;
  std::optional<Program> sky_, sun_;
  GlVertexArray no_attributes_;
};

}  // namespace lightwalk
