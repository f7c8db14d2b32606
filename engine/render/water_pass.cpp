// Keeps each lake's surface while its basin stays the same, and tells the shader of the light.
#include "engine/render/water_pass.hpp"

#include <algorithm>

#include "engine/render/lake.hpp"
#include "engine/render/sky_dome.hpp"
#include "engine/scene/body.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/scene/water.hpp"

namespace lightwalk {
namespace {

/// So many lamps glint on a lake; water_varyings.glsl has the same number.
constexpr size_t glinting_lamps = 3;

/// Every ripple has a whole number of periods in this many ticks.
constexpr int ripple_period = 120 * ticks_per_second;

/// At this share of its clarity, water.frag lets less than half a level of 255 through.
constexpr float opaque_share = 0.95f;

/// The light on level ground, and the brightest directional light.
void set_daylight(Program& program, const Frame& frame) {
  vec3 daylight = frame.world.ambient;
  LightSource brightest{.direction = -y_axis};
  for (const PlacedLight& light : frame.plan.lights) {
    const LightSource& sun = light.source;
    if (!sun.is_directional || light.affects) continue;
    daylight += sun.ambient + sun.diffuse * std::max(-sun.direction.y, 0.0f);
    if (length(sun.specular) > length(brightest.specular)) brightest = sun;
  }
  program.set("daylight", min(daylight, 1.0f));
  program.set("to_sun", -brightest.direction);
  program.set("sun_color", brightest.specular);
}

/// The glowing lamps nearest to a lake's middle. The choice does not depend on the eye, so walking
/// never makes a glint jump.
void set_lamps(Program& program, const Frame& frame, const Drawables& drawables, vec3 center,
               float radius, std::vector<NodeId>& lamps) {
  const Tree& tree = frame.world.nodes;
  const auto place_of = [&](NodeId id) { return vec3(drawables.matrices()[id][3]); };
  lamps.clear();
  for (const NodeId id : drawables.lights()) {
    const Light& light = *tree.find<Light>(id);
    const bool shows = light.glow + light.flame > 0 && !tree.contains(light.affects);
    if (shows && light.enabled && light.intensity > 0 && light.type != LightType::directional &&
        !tree.find<Held>(id)) {
      lamps.push_back(id);
    }
  }
  std::ranges::sort(lamps, {}, [&](NodeId id) {
    return std::pair(distance(place_of(id), center), drawables.matrices().rank(id));
  });
  std::array<vec4, 2 * glinting_lamps> rows{};
  for (size_t slot = 0; slot < std::min(lamps.size(), glinting_lamps); ++slot) {
    const Light& light = *tree.find<Light>(lamps[slot]);
    const vec3 place = place_of(lamps[slot]);
    const float nearness = 1 - glm::smoothstep(1.3f, 2.0f, distance(place, center) / radius);
    const float size = std::min(light.glow + light.flame, 1.0f);
    rows[2 * slot] = vec4(place - frame.frustum.eye, 0);
    rows[2 * slot + 1] = vec4(light.color * (std::min(light.intensity, 1.0f) * size * nearness), 0);
  }
  program.set("lamps", rows);
}

}  // namespace

void WaterPass::catch_up(Surface& surface, const Tree& tree, const Drawables& drawables,
                         NodeId id) {
  Basin& basin = basin_;
  basin.center = drawables.matrices()[id][3];
  basin.radius = tree.find<Water>(id)->radius;
  basin.grounds.clear();
  for (const NodeId ground : drawables.grounds()) {
    basin.grounds.emplace_back(tree.find<Terrain>(ground)->surface, drawables.matrices()[ground]);
  }
  if (surface.basin == basin) return;
  const Lake lake = make_lake(tree, basin.center, basin.radius);
  surface.basin = basin;
  surface.least_depths = lake.least_depths;
  glBindVertexArray(surface.layout);
  fill_buffer(GL_ARRAY_BUFFER, surface.corners, lake.corners, GL_STATIC_DRAW);
  fill_buffer(GL_ELEMENT_ARRAY_BUFFER, surface.indices, lake.indices, GL_STATIC_DRAW);
  set_attribute(0, 4, sizeof(vec4), 0);
  glBindTexture(GL_TEXTURE_2D, surface.skyline);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RG32F, GLsizei(lake.skyline.size()), 1, 0, GL_RG, GL_FLOAT,
               lake.skyline.data());
}

void WaterPass::draw_deepest(Program& program, const Frame& frame, const Surface& surface,
                             size_t triangles) {
  program.set("center", surface.basin.center - frame.frustum.eye);
  glBindVertexArray(surface.layout);
  glDrawElements(GL_TRIANGLES, GLsizei(3 * triangles), GL_UNSIGNED_INT, nullptr);
  frame.stats.triangles += triangles;
  ++frame.stats.draws;
}

void WaterPass::update(const Tree& tree, const Drawables& drawables) {
  if (surfaces_.empty() && tree.column<Water>().stamp() == 0) return;
  find_nodes_with<Water>(tree, lakes_);
  surfaces_.resize(lakes_.size());
  for (size_t i = 0; i < lakes_.size(); ++i) catch_up(surfaces_[i], tree, drawables, lakes_[i]);
}

void WaterPass::hide_beds(const Frame& frame) {
  if (lakes_.empty()) return;
  Program& program = shaders_.program("water.vert", "depth_only.frag", "");
  program.use();
  program.set("clip_from_relative", frame.clip_from_relative);
  glDisable(GL_CULL_FACE);
  glDepthFunc(GL_GREATER);
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  for (size_t i = 0; i < lakes_.size(); ++i) {
    const Surface& surface = surfaces_[i];
    const float opaque = opaque_share * frame.world.nodes.find<Water>(lakes_[i])->clarity;
    const auto end = std::ranges::lower_bound(surface.least_depths, opaque, std::greater());
    draw_deepest(program, frame, surface, end - surface.least_depths.begin());
  }
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void WaterPass::draw(const Frame& frame, const Drawables& drawables) {
  const World& world = frame.world;
  if (lakes_.empty()) return;

  Program& program = shaders_.program({"water.vert", "water.frag"});
  program.use();
  program.set("clip_from_relative", frame.clip_from_relative);
  program.set("clock", float(world.tick % ripple_period) / ripple_period);
  program.set("focal_length", frame.frustum.focal_length);
  program.set("fog_density", world.fog ? 1 / world.fog->distance : 0);
  set_sky_colors(program, sky_colors_of(world));
  set_daylight(program, frame);
  glDisable(GL_CULL_FACE);
  glDepthFunc(GL_GEQUAL);
  glDepthMask(GL_FALSE);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  for (size_t i = 0; i < lakes_.size(); ++i) {
    const Water& water = *world.nodes.find<Water>(lakes_[i]);
    const Surface& surface = surfaces_[i];
    program.set("deep_color", water.color);
    program.set("shallow_color", water.shallow_color);
    program.set("clarity", water.clarity);
    program.set("ripples", water.ripples);
    set_lamps(program, frame, drawables, surface.basin.center, water.radius, lamps_);
    glBindTexture(GL_TEXTURE_2D, surface.skyline);
    draw_deepest(program, frame, surface, surface.least_depths.size());
  }
  glDisable(GL_BLEND);
  glDepthMask(GL_TRUE);
}

}  // namespace lightwalk
