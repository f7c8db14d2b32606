// Follows the point under the walker's feet, and sweeps the camera in each driven solid's frame.
#include "engine/physics/ride.hpp"

#include <utility>

#include "engine/physics/footing.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

/// Metres above a driven solid within which it carries a walker in the air; more than a jump.
constexpr float carrying_height = 1.5f;

}  // namespace

std::optional<Platform> find_platform(Surroundings& around, const Camera& camera) {
  if (camera.mode != CameraMode::walk) return std::nullopt;
  const Figure figure(camera, true);
  const float hovering = std::max(figure.radius - figure.height, 0.0f);
  const float below = hovering + (camera.grounded ? figure.step / 2 : carrying_height);
  const auto footing = find_footing(around, figure, camera.position, figure.step / 2, below);
  if (!footing) return std::nullopt;
  const Solid& solid = *footing->solid;
  // A ball that rolled under the feet would take the walker away with it.
  if (solid.is_body() && solid.form == Form::ball) return std::nullopt;
  if (!camera.grounded && solid.role != Role::driven) return std::nullopt;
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

void turn_with(const Platform& platform, World& world) {
  const glm::dmat3 before = mat3(platform.before);
  const glm::dmat3 after = mat3(world_from_local(world.nodes, platform.node));
  if (platform.is_body || after == before || determinant(before) == 0) return;
  const glm::dmat3 turn = after * inverse(before);
  const double degrees = atan2_degrees(turn[2].x - turn[0].z, turn[0].x + turn[2].z);
  if (!std::isfinite(degrees)) return;
  world.camera.rotation = normalize(turn_about(y_axis, degrees) * world.camera.rotation);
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
