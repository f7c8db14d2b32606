// Lays the table of controls out as text.
#include "game/rules/help.hpp"

#include <fmt/core.h>

#include "game/rules/lesson.hpp"

namespace lightwalk {
namespace {

std::string line_of(std::string_view keys, std::string_view help, const std::string& value) {
  return fmt::format("  {:20}{}{}\n", keys, help, value.empty() ? "" : "  [" + value + ']');
}

std::string name_of(std::string_view key, const KeyLabel& label) {
  if (label) return label(key);
  return std::string(key == "mouse_left" ? "click" : key == "mouse_right" ? "right-click" : key);
}

}  // namespace

const std::string_view introduction =
    "Lightwalk: walk through a lit landscape, bump into things, and play with its lights.\n"
    "Every light can be switched, a lamp can be moved, and each term of the lighting equation\n"
    "has a key. A capital means Shift and that letter. Close the window to quit.\n";

std::string about_text(const About& about) {
  std::string text;
  const auto add = [&](std::string_view label, const std::string& value) {
    if (!value.empty())
      text += fmt::format("{}{}{}", label, value, value.ends_with('\n') ? "" : "\n");
  };
  add("", about.title);
  add("", about.description);
  add("Author: ", about.author);
  add("Course: ", about.course);
  add("Project: ", about.project);
  add("Date: ", about.date);
  return text;
}

std::string keys_text(const Control& control, const KeyLabel& label) {
  std::string text;
  for (const std::string_view key : control.keys)
    text.append(text.empty() ? "" : " ").append(name_of(key, label));
  return text;
}

std::string help_text(const World* world, const WorldFormat& format, const KeyLabel& label) {
  std::string text(introduction);
  const std::string about = world ? about_text(world->about) : "";
  if (!about.empty()) text += '\n' + about;
  if (const Lesson* lesson = world ? lesson_of(*world) : nullptr) {
    text += fmt::format("\n{}{}", lesson->caption, lesson->caption.ends_with('\n') ? "" : "\n");
    for (const LessonSwitch& it : lesson->switches) {
      const SwitchOption* option = current_option(*world, it, format);
      text += line_of(name_of(it.key.value_or("mouse_right"), label), it.label,
                      option ? option->label : "");
    }
  }
  for (const ControlGroup& group : control_groups()) {
    text += fmt::format("\n{}\n", group.title);
    for (const Control& control : group.controls) {
      const std::string value = world && control.value ? control.value(*world) : "";
      text += line_of(keys_text(control, label), control.help, value);
    }
  }
  return text;
}

}  // namespace lightwalk
