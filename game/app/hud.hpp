// What the window shows over the world: the lights, labels, hints and messages.
#pragma once

#include <deque>

#include "engine/render/view.hpp"
#include "game/rules/light_rules.hpp"

namespace lightwalk {

/// Holds nothing that a save would need.
class Hud {
 public:
  /// Shows a line for a few seconds; a failure stands out, and stays longer.
  void say(std::string text, bool is_failure = false);

  /// Shows what the level says, in place of what it said before.
  void announce(std::string text);

  /// Lets time pass for the messages.
  void age(float seconds);

  /// Each shows for as long as it is not empty.
  std::string shader_error, file_error;

  /// While time runs backwards, the seconds that are left.
  std::optional<float> rewinding;

  /// The list of lights, the nodes' labels, and the keys that matter now.
  void draw(const World& world, const View& view, bool has_mouse, bool is_inspecting);

  /// Only the first two, which is all that the editor leaves room for.
  void draw_lights_and_labels(const World& world, const View& view);

  /// What was said, and how to recognise each mistake that is on.
  void draw_messages(const World& world, ivec2 picture) const;

 private:
  struct Message {
    std::string text;
    bool is_failure;
    float seconds_left;
  };

  void draw_announcement(ivec2 picture) const;
  void find_lights(const Tree& tree);
  void draw_lights(const World& world, ivec2 picture) const;

  std::deque<Message> messages_;
  Message announcement_{};
  std::vector<Switch> switches_;
  bool has_light_ = false;
  std::pair<Stamp, Stamp> lights_seen_;
};

}  // namespace lightwalk
