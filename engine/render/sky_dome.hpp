// The sky of a world with a day: a dome with a gradient and clouds, and the stars.
#pragma once

#include "engine/render/frame.hpp"
#include "engine/render/shader_library.hpp"
#include "engine/scene/day.hpp"
#include "engine/scene/sky_color.hpp"

namespace lightwalk {

/// Sets the uniform `sky` of a program that includes sky_color.glsl.
void set_sky_colors(Program& program, const SkyColors& sky);

/// Both draw at infinity, under the state that SkyPass has set.
class SkyDome {
 public:
  explicit SkyDome(ShaderLibrary& shaders);

  void draw_dome(const Frame& frame, const Day& day);
  void draw_stars(const Frame& frame, const Day& day);

 private:
  Program& use(Program& program, const Frame& frame, const Day& day);
  void list_open_sky(const FramePlan& plan);

  ShaderLibrary& shaders_;
  std::vector<vec3> directions_;  ///< The dome's corners, ring by ring.
  std::vector<uint32_t> open_;    ///< The triangles that hills do not hide.
  GlVertexArray layout_;
  GlBuffer corners_, indices_;
  GlTexture cloud_map_;
};

}  // namespace lightwalk
