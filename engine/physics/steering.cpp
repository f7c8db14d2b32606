// Looking, walking and flying.
#include "engine/physics/steering.hpp"

#include <algorithm>
#include <utility>

#include "engine/scene/motion.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {
namespace {

float pitch_of(const Camera& camera) {
  const vec3 ahead = forward_of(camera.rotation);
  return float(atan2_degrees(ahead.y, length(vec2(ahead.x, ahead.z))));
}

void level_roll(Camera& camera) {
  constexpr float level = 1e-4f;
  const bool is_rolled =
      std::abs((camera.rotation * x_axis).y) > level || (camera.rotation * y_axis).y < -level;
  if (is_rolled) camera.rotation = turn_towards(forward_of(camera.rotation));
}

/// Turns about the world's vertical, so that the horizon stays level, and stops short of straight
/// up and down.
void look(Camera& camera, vec2 degrees) {
  constexpr float steepest = 89;
  const float pitch = pitch_of(camera);
  const float wished =
      std::clamp(pitch + degrees.y, std::min(pitch, -steepest), std::max(pitch, steepest));
  camera.rotation = normalize(turn_about(y_axis, degrees.x) * camera.rotation *
                              turn_about(x_axis, wished - pitch));
}

/// Takes the camera around its pivot, as if the mouse were dragging the scene.
void orbit(Camera& camera, vec2 degrees) {
  constexpr float orbit_gain = 3;
  const vec3 offset = inverse(camera.rotation) * (camera.position - *camera.pivot);
  look(camera, degrees * orbit_gain);
  camera.position = *camera.pivot + camera.rotation * offset;
}

void take_step(World& world, Simulation& simulation, vec3 velocity, bool jump) {
  Camera& camera = world.camera;
  // A walker that was only just put in place has yet to find the ground.
  if (jump && !camera.grounded && camera.velocity == vec3(0))
    walk(world, simulation, vec3(0), false);
  const float start = camera.position.y;
  walk(world, simulation, velocity, jump);
  if (camera.grounded || ground_height(world.nodes, camera.position.x, camera.position.z)) return;
  // Without a terrain, there is an unseen floor at the foot of the scene.
  const Bounds scene = scene_bounds(world.nodes);
  const float lowest = std::min(start, scene.empty() ? start : scene.min.y + camera.eye_height);
  if (camera.position.y > lowest) return;
  camera.position.y = lowest;
  camera.velocity.y = 0;
  camera.grounded = true;
}

}  // namespace

void steer_camera(World& world, Simulation& simulation, Steering steering) {
  Camera& camera = world.camera;
  if (orbits(camera) && steering.look != vec2(0))
    orbit(camera, std::exchange(steering.look, vec2(0)));
  if (camera.mode == CameraMode::lab) {
    if (steering.look.x != 0) turn_camera(camera, y_axis, steering.look.x);
    if (steering.look.y != 0) turn_camera(camera, x_axis, steering.look.y);
    return glide(world, simulation, forward_of(camera.rotation) * steering.steps);
  }

  if (camera.mode == CameraMode::walk) level_roll(camera);
  if (steering.look != vec2(0)) look(camera, steering.look);
  const float haste = (steering.run ? running_factor : 1) * steering.throttle;
  const vec3 level(steering.direction.x, 0, steering.direction.z);
  if (camera.mode == CameraMode::walk) {
    const vec3 velocity = heading_of(camera) * unit_or(level, vec3(0)) * (walking_speed * haste);
    return take_step(world, simulation, velocity, steering.direction.y > 0);
  }
  const vec3 way = unit_or(camera.rotation * level + y_axis * steering.direction.y, vec3(0));
  const float speed = camera.fly_speed.value_or(walking_speed) * haste;
  glide(world, simulation, way * (speed * seconds_per_tick));
}

void turn_camera(Camera& camera, vec3 axis, float degrees) {
  camera.rotation = normalize(camera.rotation * turn_about(axis, degrees));
}

bool orbits(const Camera& camera) {
  return camera.pivot && camera.mode != CameraMode::walk;
}

quat heading_of(const Camera& camera) {
  // Looking straight up or down, only the camera's right still tells which way it faces.
  const vec3 ahead = forward_of(camera.rotation);
  const bool is_vertical = std::abs(ahead.y) > 0.999f;
  return turn_towards(is_vertical ? cross(y_axis, camera.rotation * x_axis)
                                  : vec3(ahead.x, 0, ahead.z));
}

}  // namespace lightwalk
