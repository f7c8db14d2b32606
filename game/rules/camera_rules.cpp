// Turns steering into looking, walking and flying.
#include "game/rules/camera_rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/scene/motion.hpp"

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

}  // namespace

void next_camera_mode(Turn& turn) {
  Camera& camera = turn.world.camera;
  const std::vector<std::string_view> modes = choice_names(camera.mode);
  camera.mode = CameraMode((size_t(camera.mode) + 1) % modes.size());
  camera.velocity = vec3(0);
  camera.grounded = false;
  settle_camera(turn.world, turn.simulation);
  turn.say(fmt::format("Camera: {}", modes[size_t(camera.mode)]));
}

void turn_camera(Turn& turn, vec3 axis, float degrees) {
  quat& rotation = turn.world.camera.rotation;
  rotation = normalize(rotation * turn_about(axis, degrees));
}

void change_fly_speed(Turn& turn, float notches) {
  std::optional<float>& speed = turn.world.camera.fly_speed;
  speed = float(std::clamp(speed.value_or(walking_speed) * power(factor_per_wheel_notch, notches),
                           1e-6, 1e6));
  turn.say(fmt::format("Flying at {:.3g} m/s", *speed));
}

void move_camera(Turn& turn) {
  Camera& camera = turn.world.camera;
  const Steering& steering = turn.steering;
  if (camera.mode == CameraMode::lab) {
    if (steering.look.x != 0) turn_camera(turn, y_axis, steering.look.x);
    if (steering.look.y != 0) turn_camera(turn, x_axis, steering.look.y);
    return glide(turn.world, turn.simulation, forward_of(camera.rotation) * steering.steps);
  }

  if (camera.mode == CameraMode::walk) level_roll(camera);
  if (steering.look != vec2(0)) look(camera, steering.look);
  const float haste = steering.run ? running_factor : 1;
  const vec3 level(steering.direction.x, 0, steering.direction.z);
  if (camera.mode == CameraMode::walk) {
    const vec3 velocity = heading_of(camera) * unit_or(level, vec3(0)) * (walking_speed * haste);
    return walk(turn.world, turn.simulation, velocity, steering.direction.y > 0);
  }
  const vec3 way = unit_or(camera.rotation * level + y_axis * steering.direction.y, vec3(0));
  const float speed = camera.fly_speed.value_or(walking_speed) * haste;
  glide(turn.world, turn.simulation, way * (speed * seconds_per_tick));
}

Camera camera_at(World world, Simulation& simulation, const Bookmark& bookmark) {
  world.camera = at_bookmark(world.camera, bookmark);
  world.camera.mode = CameraMode::fly;  // A bookmark may be lower than a walker's eye.
  settle_camera(world, simulation);
  return world.camera;
}

quat heading_of(const Camera& camera) {
  // Looking straight up or down, only the camera's right still tells which way it faces.
  const vec3 ahead = forward_of(camera.rotation);
  const bool is_vertical = std::abs(ahead.y) > 0.999f;
  return turn_towards(is_vertical ? cross(y_axis, camera.rotation * x_axis)
                                  : vec3(ahead.x, 0, ahead.z));
}

}  // namespace lightwalk
