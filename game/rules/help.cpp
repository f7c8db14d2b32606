// Lays the table of controls out as text.
#include "game/rules/help.hpp"

#include <fmt/core.h>

namespace lightwalk {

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

std::string keys_text(const Control& control) {
  std::string text;
  for (const std::string_view key : control.keys) {
    text.append(text.empty() ? "" : " ").append(key == "mouse_left" ? "click" : key);
  }
  return text;
}

std::string help_text(const World* world) {
  std::string text(introduction);
  const std::string about = world ? about_text(world->about) : "";
  if (!about.empty()) text += '\n' + about;
  for (const ControlGroup& group : control_groups()) {
    text += fmt::format("\n{}\n", group.title);
    for (const Control& control : group.controls) {
      const std::string value = world && control.value ? control.value(*world) : "";
      text += fmt::format("  {:20}{}", keys_text(control), control.help);
      text += value.empty() ? "\n" : fmt::format("  [{}]\n", value);
    }
  }
  return text;
}

}  // namespace lightwalk
