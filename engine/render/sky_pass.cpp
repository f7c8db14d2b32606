// Draws the sky and suns on pyramids at infinity, each just large enough for what it shows.
#include "engine/render/sky_pass.hpp"

namespace lightwalk {
namespace {

// In radians. The disc is about five times as wide as the real sun's, which would be a mere dot.
constexpr float disc_radius = 0.025f;
constexpr float halo_radius = 0.3f;
constexpr float halo_strength = 0.55f;

/// See sky.vert for `pyramid` and `base`.
void draw_pyramid(const Frame& frame, Program& program, const mat3& pyramid, float base) {
  program.set("clip_from_relative", frame.clip_from_relative);
  program.set("pyramid", pyramid);
  program.set("base", base);
  glDrawArrays(GL_TRIANGLE_FAN, 0, 6);
  frame.stats.triangles += 4;
  ++frame.stats.draws;
}

}  // namespace

void SkyPass::draw(const Frame& frame) {
  glBindVertexArray(no_attributes_);
  glDisable(GL_CULL_FACE);
  glDepthFunc(GL_GEQUAL);
  glDepthMask(GL_FALSE);
  // Depth 0 for every pixel, whichever way the driver maps clip space to depth.
  glDepthRange(0, 0);
  if (const std::optional<Sky>& sky = frame.world.sky) {
    Program& program = use("sky.frag");
    program.set("zenith", sky->zenith);
    program.set("horizon", sky->horizon);
    draw_pyramid(frame, program, {x_axis, z_axis, y_axis}, 0);
  }
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  for (const SunDisc& sun : frame.plan.suns) draw_sun(frame, sun);
  glDisable(GL_BLEND);
  glDepthRange(0, 1);
  glDepthMask(GL_TRUE);
}

Program& SkyPass::use(const char* fragment_file) const {
  Program& program = shaders_.program({"sky.vert", fragment_file});
  program.use();
  return program;
}

void SkyPass::draw_sun(const Frame& frame, const SunDisc& sun) {
  const bool has_halo = frame.world.sky.has_value();
  Program& program = use("sun.frag");
  program.set("to_sun", sun.to_sun);
  program.set("color", sun.color);
  program.set("disc_radius", disc_radius);
  program.set("halo_radius", halo_radius);
  program.set("halo_strength", has_halo ? halo_strength : 0.0f);
  program.set("pixel_angle", 1 / frame.frustum.focal_length);
  // The corners of a square are √2 times as far out as the circle inside it.
  const float corner = 1.5f * (has_halo ? halo_radius : 2 * disc_radius);
  const quat turn = turn_towards(sun.to_sun);
  draw_pyramid(frame, program, {turn * x_axis * corner, turn * y_axis * corner, sun.to_sun}, 1);
}

}  // namespace lightwalk
