// What the window shows over the world: the lights, messages, hints and the help.
#pragma once

#include <deque>

#include "engine/platform/overlay.hpp"
#include "game/rules/light_rules.hpp"

namespace lightwalk {

/// Holds nothing that a save would need.
class Hud {
 public:
  /// Shows a line for a few seconds; a failure stands out, and stays longer.
  void say(std::string text, bool is_failure = false);

  bool shows_help = false;

  /// Draws over the window's framebuffer. `seconds` have passed since the last call.
  void draw(const World& world, ivec2 size, bool has_mouse, float seconds);

 private:
  struct Message {
    std::string text;
    bool is_failure;
    float seconds_left;
  };

  void find_lights(const Tree& tree);
  void draw_lights(const World& world) const;
  void draw_hints(const World& world, bool has_mouse) const;
  void draw_messages() const;

  Overlay overlay_;
  std::deque<Message> messages_;
  std::vector<Switch> switches_;
  bool has_light_ = false;
  std::pair<Stamp, Stamp> lights_seen_;
};

}  // namespace lightwalk
