// Each glow is a square that faces the eye. The depth test hides it behind hills and walls.
#include "engine/render/glow_pass.hpp"

#include <algorithm>

#include "engine/scene/fireflies.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

constexpr std::array<vec2, 4> square{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

/// A halo's radius as a share of its distance. A larger one would veil the view, and take long.
constexpr float widest_halo = 0.22f;
/// A halo's least radius as a share of the picture's height: 5 pixels of 720. A smaller one would
/// flicker as it crosses them.
constexpr float narrowest_halo = 0.007f;

constexpr float firefly_radius = 0.13f;
constexpr float firefly_sight = 70;  ///< They have faded to nothing at this distance.
constexpr int flame_period = 5 * ticks_per_second;

template <class Corner>
void add_square(std::vector<Corner>& list, const std::array<Corner, 4>& corners) {
  for (const int index : {0, 1, 2, 0, 2, 3}) list.push_back(corners[index]);
}

/// The share of a glow that gets through the fog.
float clarity_at(const World& world, float distance) {
  return world.fog ? std::exp2(-distance / world.fog->distance) : 1;
}

}  // namespace

GlowPass::GlowPass(ShaderLibrary& shaders) : shaders_(shaders) {
  glBindVertexArray(layout_);
  glBindBuffer(GL_ARRAY_BUFFER, buffer_);
  set_attribute(0, 3, sizeof(Corner), offsetof(Corner, position));
  set_attribute(1, 3, sizeof(Corner), offsetof(Corner, place));
  set_attribute(2, 3, sizeof(Corner), offsetof(Corner, color));
  glBindVertexArray(0);
}

void GlowPass::draw(const Frame& frame, const Drawables& drawables) {
  const Tree& tree = frame.world.nodes;
  bool has_halos = false;
  bool has_flames = false;
  for (const NodeId id : drawables.lights()) {
    const Light& light = *tree.find<Light>(id);
    has_halos |= light.glow > 0;
    has_flames |= light.flame > 0;
    if (!light.enabled || light.type == LightType::directional) continue;
    const vec3 position(drawables.matrices()[id][3]);
    // A light that is turned up from nothing brings its halo and flame with it.
    const float strength = std::min(light.intensity, 1.0f);
    const float flame = light.flame * strength;
    if (light.glow > 0) {
      add_halo(frame, position + y_axis * (0.2f * flame), light.glow, light.color * strength, true);
    }
    if (flame > 0) add_flame(frame, position, flame, light.color, drawables.matrices().rank(id));
  }
  if (tree.column<Fireflies>().stamp() != 0) {
    has_halos = true;
    find_nodes_with<Fireflies>(tree, swarms_);
    for (const NodeId id : swarms_) add_swarm(frame, id, drawables.matrices()[id][3]);
  }

  // Halos screen what is behind them: they brighten the dark, and never burn out the bright.
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
  if (has_halos) flush(frame, halos_, "glow.frag");
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  if (has_flames) flush(frame, flames_, "flame.frag");
}

void GlowPass::add_halo(const Frame& frame, vec3 center, float radius, vec3 color,
                        bool nears_ground) {
  const vec3 offset = center - frame.frustum.eye;
  const float away = length(offset);
  const float least = narrowest_halo * float(frame.view.size.y) * away / frame.frustum.focal_length;
  const float shown = std::max(std::min(radius, widest_halo * away), least);
  if (away == 0 || color == vec3(0) || !may_see(frame.frustum, bounds_around(center, vec3(shown))))
    return;
  color *= clarity_at(frame.world, away) * std::min(radius / shown, 1.0f);

  // The square stands in front of the lamp's own housing, and is smaller to make up for that.
  const float nearer = 1 - std::min(0.6f * radius / away, 0.5f);
  const mat3 turn = world_from_camera(frame.view);
  std::array<Corner, 4> corners{};
  for (size_t i = 0; i < 4; ++i) {
    const vec3 position = (offset + turn * vec3(square[i] * shown, 0)) * nearer;
    const vec3 in_world = frame.frustum.eye + position;
    const std::optional<float> ground =
        nears_ground ? ground_height(frame.world.nodes, in_world.x, in_world.z) : std::nullopt;
    const float clearance = ground ? (in_world.y - *ground) / (0.4f * shown) : 1;
    corners[i] = {position, vec3(square[i], clearance), color};
  }
  add_square(halos_, corners);
}

void GlowPass::add_flame(const Frame& frame, vec3 foot, float height, vec3 color, uint32_t rank) {
  const vec3 offset = foot - frame.frustum.eye;
  const vec3 across = unit_or(cross(offset, y_axis), x_axis);
  const float clock = glm::two_pi<float>() * float(frame.world.tick % flame_period) / flame_period +
                      float(rank % 61);
  std::array<Corner, 4> corners{};
  for (size_t i = 0; i < 4; ++i) {
    const vec3 within = across * (0.45f * square[i].x) + y_axis * (0.3f + 0.5f * square[i].y);
    corners[i] = {offset + within * height, vec3(square[i], clock), color};
  }
  add_square(flames_, corners);
}

void GlowPass::add_swarm(const Frame& frame, NodeId id, vec3 origin) {
  const Fireflies& swarm = *frame.world.nodes.find<Fireflies>(id);
  const vec3 eye = frame.frustum.eye;
  const float gap = length(vec2(origin.x - eye.x, origin.z - eye.z)) - swarm.radius;
  if (swarm.brightness == 0 || gap > firefly_sight) return;
  for (int index = 0; index < swarm.count; ++index) {
    const Firefly one = firefly_of(frame.world, id, index);
    const float seen = 1 - glm::smoothstep(0.4f, 1.0f, distance(one.position, eye) / firefly_sight);
    add_halo(frame, one.position, firefly_radius, swarm.color * (1.5f * one.brightness * seen),
             false);
  }
}

void GlowPass::flush(const Frame& frame, std::vector<Corner>& corners, const char* fragment_file) {
  // Drawing an empty triangle makes the driver compile the shader before the first lamp is lit.
  if (corners.empty()) corners.resize(3);
  Program& program = shaders_.program({"glow.vert", fragment_file});
  program.use();
  program.set("clip_from_relative", frame.clip_from_relative);
  fill_buffer(GL_ARRAY_BUFFER, buffer_, corners, GL_STREAM_DRAW);
  glBindVertexArray(layout_);
  glDisable(GL_CULL_FACE);
  glDepthFunc(GL_GEQUAL);
  glDepthMask(GL_FALSE);
  glEnable(GL_BLEND);
  glDrawArrays(GL_TRIANGLES, 0, GLsizei(corners.size()));
  glDisable(GL_BLEND);
  glDepthMask(GL_TRUE);
  frame.stats.triangles += corners.size() / 3;
  ++frame.stats.draws;
  corners.clear();
}

}  // namespace lightwalk
