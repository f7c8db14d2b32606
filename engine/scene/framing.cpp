// Chooses where a camera starts.
#include "engine/scene/framing.hpp"

#include <algorithm>

#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

/// A ball of radius r fills a view of angle a from r / sin(a/2); this leaves a margin.
float framing_distance(float radius, float fov) {
  return 1.1f * radius / float(sin_degrees(fov / 2));
}

/// The highest sample, or of equally high ones the nearest to the middle.
vec3 summit_of(const Heightfield& surface) {
  const vec3 middle = surface.bounds().center();
  vec3 summit(std::numeric_limits<float>::infinity());
  for (int row = 0; row < surface.rows(); ++row) {
    for (int column = 0; column < surface.columns(); ++column) {
      if (surface.height(column, row) < surface.bounds().max.y) continue;
      const vec3 point = surface.point(column, row);
      if (distance(point, middle) < distance(summit, middle)) summit = point;
    }
  }
  return summit;
}

/// How good a place is to look at `target` from: the more that shows above the foreground, the
/// better. Each hill in the way, and steep footing, count against it.
float merit_of(const Tree& tree, vec3 eye, vec3 target, float eye_height) {
  constexpr int samples = 48;
  constexpr float foreground = 0.1f;
  const auto ground = [&](vec3 point) {
    return ground_height(tree, point.x, point.z).value_or(eye.y - eye_height);
  };
  float merit = 0;
  float open_slope = 0.5f;  // How far the foreground falls away below the line of sight.
  for (int i = 1; i < samples; ++i) {
    const float share = float(i * i) / (samples * samples);  // Near hills hide the most.
    const vec3 point = mix(eye, target, share);
    const float clearance = point.y - ground(point);
    if (clearance < 0) merit -= 1;
    if (share < foreground) open_slope = std::min(open_slope, clearance / distance(eye, point));
  }
  const float stride = eye_height / 2;
  const vec2 rise{ground(eye + x_axis * stride) - ground(eye),
                  ground(eye + z_axis * stride) - ground(eye)};
  return merit + 10 * open_slope - 4 * std::max(length(rise) / stride - 0.5f, 0.0f);
}

/// Tries places on rings about the target, from the +Z side round to the far side.
vec3 place_to_stand(const World& world, vec3 target, float distance, vec3 fallback) {
  constexpr int directions = 72;
  const float eye_height = world.camera.eye_height;
  vec3 best = fallback + y_axis * eye_height;
  float best_merit = std::numeric_limits<float>::lowest();
  for (const float share : {1.0f, 1.1f, 1.2f, 1.3f, 1.4f, 1.5f, 1.6f, 0.8f, 0.5f, 0.25f}) {
    for (int i = 0; i < directions; ++i) {
      const int steps_round = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
      const double angle = 360.0 * steps_round / directions;
      vec3 eye = target + distance * share * vec3(sin_degrees(angle), 0, cos_degrees(angle));
      const std::optional<float> ground = ground_height(world.nodes, eye.x, eye.z);
      if (!ground) continue;
      eye.y = *ground + eye_height;
      const float merit = merit_of(world.nodes, eye, target, eye_height) - 3 * std::abs(1 - share);
      if (merit <= best_merit) continue;
      best_merit = merit;
      best = eye;
    }
  }
  return best;
}

Viewpoint view_on_terrain(const World& world, NodeId terrain, const Bounds& things) {
  const Heightfield& surface = *world.nodes.find<Terrain>(terrain)->surface;
  const mat4 matrix = world_from_local(world.nodes, terrain);
  const vec3 size = transformed(surface.bounds(), matrix).size();
  const float widest_ring = std::min(size.x, size.z) * 0.45f;
  const vec3 summit = transform_point(matrix, summit_of(surface));
  const vec3 head = y_axis * world.camera.eye_height;

  Viewpoint view{.target = summit + head, .subject_radius = length(size) / 2};
  float distance = std::max(2.5f * size.y, widest_ring / 2);
  if (!things.empty()) {
    view.target = things.center();
    distance = framing_distance(length(things.size()) / 2, world.camera.fov) + 2 * head.y;
  }
  view.eye = place_to_stand(world, view.target, std::min(distance, widest_ring), summit);
  // A summit belongs in the upper half of the picture.
  if (things.empty()) view.target.y = glm::mix(view.eye.y, view.target.y, 0.5f);
  if (view.eye == view.target) view.target -= z_axis * view.subject_radius;
  return view;
}

}  // namespace

Viewpoint first_viewpoint(const World& world) {
  const Tree& tree = world.nodes;
  NodeId terrain;
  Bounds things;
  for_each_below(tree, Tree::root, [&](NodeId id) {
    if (!tree.find<Terrain>(id)) {
      things.include(transformed(shape_bounds(tree, id), world_from_local(tree, id)));
    } else if (!terrain) {
      terrain = id;
    }
  });
  if (terrain) return view_on_terrain(world, terrain, things);
  if (things.empty()) return {};
  // Far from the origin, a smaller step would be lost in rounding.
  const float radius =
      std::max({length(things.size()) / 2, 1e-5f * length(things.center()), 1e-12f});
  const vec3 direction = normalize(vec3(0.35f, 0.35f, 1));
  return {things.center() + direction * framing_distance(radius, world.camera.fov), things.center(),
          radius};
}

float fly_speed_for(const World& world) {
  constexpr float brisk_walk = 5;
  Bounds bounds = scene_bounds(world.nodes);
  bounds.include(world.camera.position);
  const float across = length(bounds.size());
  // Three seconds across a room, half a minute across a landscape.
  return across > 0 ? std::max(std::min(across / 3, brisk_walk), across / 30) : brisk_walk;
}

}  // namespace lightwalk
