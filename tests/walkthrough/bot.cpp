// Steers by whole pixels of the mouse, at a pace that can be watched.
#include "tests/walkthrough/bot.hpp"

#include <fmt/core.h>

#include "engine/scene/motion.hpp"
#include "engine/scene/traversal.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/game.hpp"
#include "game/rules/lesson.hpp"

namespace lightwalk {
namespace {

constexpr int patience = 90 * ticks_per_second;

/// The degrees by which a direction lies to the right of −Z, and below the horizon.
vec2 bearing_of(vec3 way) {
  return {atan2_degrees(way.x, -way.z), atan2_degrees(-way.y, length(vec2(way.x, way.z)))};
}

vec2 turn_needed(const Camera& camera, vec3 target) {
  const vec2 turn = bearing_of(target - camera.position) - bearing_of(forward_of(camera.rotation));
  return {std::remainder(turn.x, 360.0f), turn.y};
}

}  // namespace

Bot::Bot(World world, const WorldFormat& format)
    : format_(format), game_(std::move(world), format) {
  game_.start_recording({});
}

vec3 Bot::place(std::string_view path, vec3 local) const {
  const NodeId id = find_path(world().nodes, path);
  if (!id) throw Error(fmt::format("the world has no node '{}'", path));
  return transform_point(world_from_local(world().nodes, id), local);
}

bool Bot::has_fired(std::string_view rule) const {
  bool fired = false;
  world().nodes.column<Game>().for_each([&](NodeId, const Game& game) {
    for (const GameRule& it : game.rules) fired = fired || (it.fired && it.name == rule);
  });
  return fired;
}

void Bot::tick(const Script& events) {
  const Outcome outcome = game_.tick(events);
  if (!outcome.failures.empty()) throw Error(outcome.failures.front());
}

void Bot::tap(std::string_view keys) {
  for (const InputEvent& event : script_of_taps(keys)) tick({event});
}

void Bot::wait(float seconds) {
  for (int i = 0; i < int(seconds * ticks_per_second); ++i) tick();
}

void Bot::wait_until(std::string_view what, const std::function<bool()>& done) {
  for (int ticks = 0; !done(); ++ticks) {
    if (ticks == patience) throw Error(fmt::format("the bot waited in vain for {}", what));
    tick();
  }
}

void Bot::wait_for(std::string_view rule) {
  wait_until(rule, [&] { return has_fired(rule); });
}

/// Nothing if it is nearly right already, which keeps a recording short.
Script Bot::turn_towards(vec3 target) const {
  constexpr float near_enough = 1;
  constexpr float fastest = 5;
  const vec2 turn = turn_needed(world().camera, target);
  if (length(turn) < near_enough) return {};
  return {{.mouse = round(clamp(turn, -fastest, fastest) / degrees_per_pixel)}};
}

void Bot::look_at(vec3 target) {
  for (int ticks = 0; ticks < patience && !turn_towards(target).empty(); ++ticks)
    tick(turn_towards(target));
}

void Bot::walk_to(vec3 target, float short_by) {
  constexpr float widest_swerve = 30;
  bool is_walking = false;
  for (int ticks = 0;; ++ticks) {
    const vec3 eye = world().camera.position;
    target.y = eye.y;
    if (distance(eye, target) <= short_by) break;
    if (ticks == patience) {
      throw Error(fmt::format("the bot is stuck at ({:.1f}, {:.1f}) on its way to ({:.1f}, {:.1f})",
                              eye.x, eye.z, target.x, target.z));
    }
    Script events = turn_towards(target);
    const bool is_ahead = std::abs(turn_needed(world().camera, target).x) < widest_swerve;
    if (is_ahead && !is_walking) events.push_back({.down = "w"});
    if (!is_ahead && is_walking) events.push_back({.up = "w"});
    is_walking = is_ahead;
    tick(events);
  }
  if (is_walking) tick({{.up = "w"}});
}

void Bot::walk_through(std::string_view path, const std::vector<vec2>& points) {
  for (const vec2 point : points) walk_to(place(path, {point.x, 0, point.y}));
}

void Bot::use(std::string_view path, std::string_view option) {
  walk_to(place(path), 1.8f);
  const auto* usable = world().nodes.find<Usable>(find_path(world().nodes, path));
  const LessonSwitch it = usable ? usable->as_switch() : LessonSwitch{};
  look_at(place(path, usable ? y_axis : vec3(0)));
  if (option.empty()) return tap("e");
  for (size_t presses = 0; presses <= it.options.size(); ++presses) {
    tap("e");
    wait(0.7f);
    const SwitchOption* now = current_option(world(), it, format_);
    if (now && now->label == option) return;
  }
  throw Error(fmt::format("the bot cannot set '{}' to '{}'", path, option));
}

}  // namespace lightwalk
