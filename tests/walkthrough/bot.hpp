// A player that finds its way about a world with the keyboard and the mouse alone.
#pragma once

#include <functional>

#include "game/rules/playthrough.hpp"

namespace lightwalk {

/// Each action plays ticks until it is done, and throws if it cannot be.
class Bot {
 public:
  Bot(World world, const WorldFormat& format);

  const World& world() const { return game_.world(); }
  Script recording() const { return game_.recording(); }

  /// Where a point in the frame of the node at a path is in the world.
  vec3 place(std::string_view path, vec3 local = vec3(0)) const;
  bool has_fired(std::string_view rule) const;

  void tick(const Script& events = {});
  void tap(std::string_view keys);
  void wait(float seconds);
  void wait_until(std::string_view what, const std::function<bool()>& done);
  void wait_for(std::string_view rule);

  void look_at(vec3 target);

  /// Walks straight there, and stops `short_by` before it. Its height does not count.
  void walk_to(vec3 target, float short_by = 0.15f);

  /// Walks through (x, z) points in the frame of a node.
  void walk_through(std::string_view path, const std::vector<vec2>& points);

  /// Walks up to a node, and presses `e` once, or else until it stands at the given option.
  void use(std::string_view path, std::string_view option = {});

 private:
  Script turn_towards(vec3 target) const;

  const WorldFormat& format_;
  Playthrough game_;
};

}  // namespace lightwalk
