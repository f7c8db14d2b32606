// The camera's modes, bookmarks and wheel.
#include "game/rules/camera_rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "game/rules/game.hpp"

namespace lightwalk {

void next_camera_mode(Turn& turn) {
  Camera& camera = turn.world.camera;
  const std::vector<std::string_view> modes = choice_names(camera.mode);
  camera.mode = CameraMode((size_t(camera.mode) + 1) % modes.size());
  camera.velocity = vec3(0);
  camera.grounded = false;
  settle_camera(turn.world, turn.simulation);
  turn.say(fmt::format("Camera: {}", modes[size_t(camera.mode)]));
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

Camera camera_at(World world, Simulation& simulation, const Bookmark& bookmark) {
  world.camera = at_bookmark(world.camera, bookmark);
  world.camera.mode = CameraMode::fly;  // A bookmark may be lower than a walker's eye.
  settle_camera(world, simulation);
  return world.camera;
}

}  // namespace lightwalk
