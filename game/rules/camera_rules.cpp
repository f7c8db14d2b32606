// Turns steering into looking, walking and flying.
#include "game/rules/camera_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/scene/motion.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"
#include "game/rules/game.hpp"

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

void take_step(Turn& turn, vec3 velocity, bool jump) {
  World& world = turn.world;
  Camera& camera = world.camera;
  // A walker that was only just put in place has yet to find the ground.
  if (jump && !camera.grounded && camera.velocity == vec3(0))
    walk(world, turn.simulation, vec3(0), false);
  const float start = camera.position.y;
  walk(world, turn.simulation, velocity, jump);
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

bool orbits(const Camera& camera) {
  return camera.pivot && camera.mode != CameraMode::walk;
}

void go_to_bookmark(Turn& turn, const Bookmark& bookmark) {
  Camera& camera = turn.world.camera;
  camera = at_bookmark(camera, bookmark);
  camera.velocity = vec3(0);
  camera.grounded = false;
  settle_camera(turn.world, turn.simulation);
}

void next_bookmark(Turn& turn) {
  const std::vector<Bookmark>& all = turn.world.bookmarks;
  if (all.empty()) return turn.say("This world has no bookmarks");
  if (turn.world.camera.mode == CameraMode::walk && current_goal(turn.world)) {
    return turn.say("Bookmarks wait until the game is won, or you fly");
  }
  // A walker may have dropped from where the bookmark put them.
  const Camera& camera = turn.world.camera;
  const auto here = std::ranges::find_if(all, [&](const Bookmark& it) {
    const vec3 away = it.position - camera.position;
    return it.rotation == camera.rotation && length(vec2(away.x, away.z)) < camera.radius;
  });
  const Bookmark& next = here == all.end() || here + 1 == all.end() ? all.front() : here[1];
  go_to_bookmark(turn, next);
  turn.say("Bookmark: " + next.name);
}

void turn_wheel(Turn& turn, float notches) {
  const Camera& camera = turn.world.camera;
  if (orbits(camera)) {
    const double share_left = std::clamp(power(factor_per_wheel_notch, -notches), 0.01, 100.0);
    return glide(turn.world, turn.simulation,
                 (*camera.pivot - camera.position) * float(1 - share_left));
  }
  if (camera.mode != CameraMode::fly) return;
  std::optional<float>& speed = turn.world.camera.fly_speed;
  speed = float(std::clamp(speed.value_or(walking_speed) * power(factor_per_wheel_notch, notches),
                           1e-6, 1e6));
  turn.say(fmt::format("Flying at {} m/s", rounded(*speed)));
}

void move_camera(Turn& turn) {
  Camera& camera = turn.world.camera;
  Steering& steering = turn.steering;
  if (orbits(camera) && steering.look != vec2(0))
    orbit(camera, std::exchange(steering.look, vec2(0)));
  if (camera.mode == CameraMode::lab) {
    if (steering.look.x != 0) turn_camera(turn, y_axis, steering.look.x);
    if (steering.look.y != 0) turn_camera(turn, x_axis, steering.look.y);
    return glide(turn.world, turn.simulation, forward_of(camera.rotation) * steering.steps);
  }

  if (camera.mode == CameraMode::walk) level_roll(camera);
  if (steering.look != vec2(0)) look(camera, steering.look);
  const float haste = (steering.run ? running_factor : 1) * steering.throttle;
  const vec3 level(steering.direction.x, 0, steering.direction.z);
  if (camera.mode == CameraMode::walk) {
    const vec3 velocity = heading_of(camera) * unit_or(level, vec3(0)) * (walking_speed * haste);
    return take_step(turn, velocity, steering.direction.y > 0);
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
