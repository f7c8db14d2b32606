// Follows the point under the walker's feet, and sweeps the camera in each driven solid's frame.
#include "engine/physics/ride.hpp"

#include <utility>

#include "engine/physics/footing.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {

std::optional<Platform> find_platform(Surroundings& around, const Camera& camera) {
  if (camera.mode != CameraMode::walk || !camera.grounded) return std::nullopt;
  const Figure figure(camera, true);
  const float hovering = std::max(figure.radius - figure.height, 0.0f);
  const auto footing =
      find_footing(around, figure, camera.position, figure.step / 2, figure.step / 2 + hovering);
  if (!footing) return std::nullopt;
  const Solid& solid = *footing->solid;
  if (solid.role == Role::fixed && !around.solids.has_moving_parent(solid.node))
    return std::nullopt;
  return Platform{solid.node, around.solids.matrices()[solid.node], solid.is_body()};
}

vec3 carried_by(const Platform& platform, const World& world) {
  const mat4 after = world_from_local(world.nodes, platform.node);
  const vec3 travel = after[3] - platform.before[3];
  const glm::dmat3 before = mat3(platform.before);
  if (platform.is_body || mat3(after) == mat3(before) || determinant(before) == 0) return travel;
  const glm::dvec3 arm =
      world.camera.position - world.camera.eye_height * y_axis - vec3(platform.before[3]);
  return travel + vec3(glm::dmat3(mat3(after)) * (inverse(before) * arm) - arm);
}

vec3 with_pushes(Surroundings& around, const Camera& camera, vec3 ride) {
  const Figure figure(camera, camera.mode == CameraMode::walk);
  const Sweep sweep{figure.hull_at(camera.position), ride, figure.skin(camera.position)};
  const auto pieces = around.pieces_in(sweep, {.fixed = false, .asleep = false, .awake = false});
  const std::optional<Hit> hit = first_hit(sweep.hull, ride, pieces, sweep.margin / 2);
  if (!hit) return ride;
  const vec3 normal = hit->touch.gap.normal;
  const float depth = dot(hit->piece->shift - ride, normal) * (1 - hit->touch.time);
  return ride + (depth + sweep.margin / 2) * normal;
}

void take_ride(Surroundings& around, Camera& camera, bool walks) {
  const vec3 ride = std::exchange(camera.ride, vec3(0));
  if (ride == vec3(0)) return;
  const Figure figure(camera, walks);
  SlideRule rule = figure.rule(camera.position, ride);
  rule.roles = {.driven = false, .awake = false};
  const vec3 to = camera.position + slide(around, figure.hull_at(camera.position), ride, rule);
  camera.position = walks ? kept_on_terrain(around.solids, figure, camera.position, to) : to;
}

}  // namespace lightwalk
