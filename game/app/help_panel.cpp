// Lays the table of controls out in two columns.
#include "game/app/help_panel.hpp"

#include "engine/inspector/panel.hpp"
#include "game/app/key_labels.hpp"
#include "game/rules/help.hpp"
#include "game/rules/lesson.hpp"

namespace lightwalk {
namespace {

constexpr float column_width = 37;
constexpr float keys_width = 9;

/// Text that is to be wrapped anew, with `joint` where its lines ended.
std::string unbroken(std::string_view lines, std::string_view joint) {
  std::string joined;
  for (const char letter : lines.substr(0, lines.find_last_not_of('\n') + 1)) {
    joined += letter == '\n' ? joint : std::string_view(&letter, 1);
  }
  return joined;
}

void draw_column(std::span<const ControlGroup> groups, const World& world) {
  ImGui::BeginGroup();
  for (const ControlGroup& group : groups) {
    ImGui::Dummy({column_width * em(), 0.2f * em()});
    text(group.title, ink::dim);
    for (const Control& control : group.controls) {
      text(keys_text(control, key_label), ink::key);
      ImGui::SameLine(keys_width * em());
      text(control.help);
      if (!control.value) continue;
      ImGui::SameLine();
      text(control.value(world), ink::value,
           column_width - keys_width - ImGui::GetItemRectSize().x / em() - 1);
    }
  }
  ImGui::EndGroup();
}

/// A lesson's own keys, run together.
void draw_switches(const World& world) {
  if (!lesson_of(world)) return;
  std::string keys;
  for (const LessonSwitch& it : lesson_of(world)->switches) {
    if (it.key) keys += (keys.empty() ? "" : "  ·  ") + *it.key + ": " + it.label;
  }
  if (keys.empty()) return;
  text("This lesson", ink::dim);
  text(keys, ink::key, column_width);
}

}  // namespace

void draw_help(const World& world, ivec2 picture) {
  const Panel panel("help", picture, {.anchor = vec2(0.5f), .opacity = 0.9f});
  text(unbroken(introduction, " "), ink::plain, 2 * column_width);
  const std::string about = about_text(world.about);
  if (!about.empty()) text(unbroken(about, "  ·  "), ink::value, 2 * column_width);
  const std::span<const ControlGroup> groups = control_groups();
  const size_t on_the_left = (groups.size() + 1) / 2;
  draw_column(groups.first(on_the_left), world);
  ImGui::SameLine();
  ImGui::BeginGroup();
  draw_column(groups.subspan(on_the_left), world);
  draw_switches(world);
  ImGui::EndGroup();
}

}  // namespace lightwalk
