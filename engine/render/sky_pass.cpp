// Draws a plain sky and the discs on pyramids at infinity, each just large enough for what it
// shows.
#include "engine/render/sky_pass.hpp"

#include "engine/scene/light.hpp"

namespace lightwalk {
namespace {

// In radians. The disc is about five times as wide as the real sun's, which would be a mere dot.
constexpr float sun_radius = 0.025f;
constexpr float sun_halo_radius = 0.3f;
constexpr float sun_halo_strength = 0.55f;

constexpr const char* as_marker = "";
constexpr const char* sets_at_the_horizon = "#define SETS\n";
constexpr const char* as_moon = "#define SETS\n#define MOON\n";

/// See sky.vert for `pyramid` and `base`.
void draw_pyramid(const Frame& frame, Program& program, const mat3& pyramid, float base) {
  program.set("clip_from_relative", frame.clip_from_relative);
  program.set("pyramid", pyramid);
  program.set("base", base);
  glDrawArrays(GL_TRIANGLE_FAN, 0, 6);
  frame.stats.triangles += 4;
  ++frame.stats.draws;
}

/// 0 if the node has a light that is switched off, and otherwise 1.
float share_shown(const Tree& tree, NodeId id) {
  const Light* light = tree.find<Light>(id);
  return light && !light->enabled ? 0 : 1;
}

}  // namespace

void SkyPass::draw(const Frame& frame) {
  glDisable(GL_CULL_FACE);
  glDepthFunc(GL_GEQUAL);
  glDepthMask(GL_FALSE);
  // Depth 0 for every pixel, whichever way the driver maps clip space to depth.
  glDepthRange(0, 0);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  if (const Day* day = frame.world.nodes.find<Day>(Tree::root)) {
    draw_day(frame, *day);
  } else {
    draw_plain(frame);
  }
  glDisable(GL_BLEND);
  glDepthRange(0, 1);
  glDepthMask(GL_TRUE);
}

void SkyPass::draw_plain(const Frame& frame) {
  glBindVertexArray(no_attributes_);
  const std::optional<Sky>& sky = frame.world.sky;
  if (sky) {
    Program& program = shaders_.program({"sky.vert", "sky.frag"});
    program.use();
    program.set("zenith", sky->zenith);
    program.set("horizon", sky->horizon);
    draw_pyramid(frame, program, {x_axis, z_axis, y_axis}, 0);
  }
  glEnable(GL_BLEND);
  for (const SunDisc& sun : frame.plan.suns) {
    draw_disc(frame, {sun.to_sun, sun.color, sun_radius, sky ? sun_halo_radius : 2 * sun_radius,
                      sky ? sun_halo_strength : 0, as_marker});
  }
}

void SkyPass::draw_day(const Frame& frame, const Day& day) {
  if (!dome_) dome_.emplace(shaders_);
  dome_->draw_dome(frame, day);
  glBindVertexArray(no_attributes_);
  glEnable(GL_BLEND);
  dome_->draw_stars(frame, day);
  const Tree& tree = frame.world.nodes;
  const DayColors colors = colors_at(day.hour);
  draw_disc(frame, {to_sun(day), colors.sunward, 1.2f * sun_radius, sun_halo_radius,
                    sun_halo_strength, sets_at_the_horizon, share_shown(tree, day.sun)});
  const float moon = share_shown(tree, tree.contains(day.moon) ? day.moon : day.sun) *
                     std::min(0.25f + colors.starlight, 1.0f);
  draw_disc(frame, {to_moon(day),
                    {0.6f, 0.72f, 1},
                    1.4f * sun_radius,
                    0.22f,
                    0.45f * colors.starlight,
                    as_moon,
                    moon});
}

void SkyPass::draw_disc(const Frame& frame, const Disc& disc) {
  Program& program = shaders_.program("sky.vert", "sun.frag", disc.defines);
  program.use();
  program.set("to_sun", disc.direction);
  program.set("color", disc.color);
  program.set("disc_radius", disc.radius);
  program.set("halo_radius", disc.halo_radius);
  program.set("halo_strength", disc.halo_strength);
  program.set("opacity", disc.opacity);
  program.set("pixel_angle", 1 / frame.frustum.focal_length);
  // The corners of a square are √2 times as far out as the circle inside it.
  const float corner = 1.5f * disc.halo_radius;
  const quat turn = turn_towards(disc.direction);
  draw_pyramid(frame, program, {turn * x_axis * corner, turn * y_axis * corner, disc.direction}, 1);
}

}  // namespace lightwalk
