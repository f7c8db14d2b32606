// The pass that fills what no surface covers: the sky, the stars, and the discs of suns and moons.
#pragma once

#include "engine/render/sky_dome.hpp"

namespace lightwalk {

class SkyPass {
 public:
  explicit SkyPass(ShaderLibrary& shaders) : shaders_(shaders) {}

  /// Call it after the surfaces, so that the depth test spares it every pixel that they cover.
  void draw(const Frame& frame);

 private:
  /// A disc in the sky. Its radii are in radians.
  struct Disc {
    vec3 direction, color;
    float radius, halo_radius, halo_strength;
    const char* defines;
    float opacity = 1;
  };

  void draw_plain(const Frame& frame);
  void draw_day(const Frame& frame, const Day& day);
  void draw_disc(const Frame& frame, const Disc& disc);

  ShaderLibrary& shaders_;
  GlVertexArray no_attributes_;
  std::optional<SkyDome> dome_;  ///< Made for the first world with a day.
};

}  // namespace lightwalk
