// Lessons: captions, steps and switches that a world file holds.
#pragma once

#include "engine/core/setting.hpp"
#include "game/rules/turn.hpp"

namespace lightwalk {

/// One position of a switch.
struct SwitchOption {
  std::string label;
  Settings set;

  static const Type& fields();
};

/// It has no state of its own: it stands at the first option whose values the world has.
struct LessonSwitch {
  std::optional<std::string> key;
  std::string label;
  std::vector<SwitchOption> options;
  Settings then;

  /// All that choosing one of its options does.
  Settings settings_of(const SwitchOption& option) const;

  void check() const;
  static const Type& fields();
};

/// A node part: a switch that the player works by hand.
struct Usable {
  std::string label;
  std::vector<SwitchOption> options;
  Settings then;

  LessonSwitch as_switch() const { return {{}, label, options, then}; }
  void check() const { as_switch().check(); }
  static const Type& fields();
};

/// Something to look at or to try.
struct LessonStep {
  std::string text;
  std::optional<std::string> bookmark;
  Settings set;

  static const Type& fields();
};

/// A live display that a lesson can ask for.
enum class LessonPanel { statistics, tree, shader, direction, attenuation };
std::vector<std::string_view> choice_names(LessonPanel);

/// A part of the whole world; or of a node, which makes that an exhibit.
struct Lesson {
  std::string caption;
  std::vector<LessonPanel> panels;
  std::vector<LessonSwitch> switches;
  Settings baseline;
  std::vector<LessonStep> steps;
  int step = 0;
  float radius = 6;

  void check() const;
  static const Type& fields();
};

/// Words that the window shows at a node's origin.
struct Label {
  std::string text;
  std::optional<float> range;

  static const Type& fields();
};

/// A node part: what becomes the world's selection when the player walks up to its exhibit.
using Selection = std::vector<NodeId>;

/// Notes which exhibit the player is at. Called on every tick.
void visit_exhibits(World& world);

/// Moves a switch to its next option.
void next_option(Turn& turn, const LessonSwitch& it);

/// The lesson of the exhibit that the player is at, or else the world's, or null.
const Lesson* lesson_of(const World& world);

/// The option at which a switch stands, or null if the world matches none.
const SwitchOption* current_option(const World& world, const LessonSwitch& it,
                                   const WorldFormat& format);

/// Whether one of the lesson's switches has that key.
bool has_switch(const World& world, std::string_view key);

/// Moves the switch with that key to its next option.
void press_switch(Turn& turn, std::string_view key);

/// Goes to the next (+1) or the previous (−1) step.
void change_step(Turn& turn, int direction);

/// Throws if a step names a bookmark that the world lacks.
void check_bookmarks(const World& world);

/// What `--set switch.NAME=OPTION` stands for. NAME is a switch's key or its label.
Settings settings_of_option(const World& world, const Setting& choice);

}  // namespace lightwalk
