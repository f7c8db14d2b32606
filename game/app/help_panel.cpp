// Lays the table of controls out in two columns, or in one where the window is narrow.
#include "game/app/help_panel.hpp"

#include <algorithm>

#include "engine/inspector/panel.hpp"
#include "game/app/key_labels.hpp"
#include "game/rules/help.hpp"
#include "game/rules/lesson.hpp"

namespace lightwalk {
namespace {

/// In text heights.
constexpr float widest_column = 37;
constexpr float keys_width = 9;
constexpr float margins = 3;
constexpr vec2 whole_size{2 * widest_column + 2 * margins, 50};

/// In pixels.
constexpr float smallest_legible = 11;

/// Text that is to be wrapped anew, with `joint` where its lines ended.
std::string unbroken(std::string_view lines, std::string_view joint) {
  std::string joined;
  for (const char letter : lines.substr(0, lines.find_last_not_of('\n') + 1)) {
    joined += letter == '\n' ? joint : std::string_view(&letter, 1);
  }
  return joined;
}

float width_of_item() {
  return ImGui::GetItemRectSize().x / em();
}

void draw_column(std::span<const ControlGroup> groups, const World& world, float width) {
  ImGui::BeginGroup();
  for (const ControlGroup& group : groups) {
    ImGui::Dummy({width * em(), 0.2f * em()});
    text(group.title, ink::dim);
    for (const Control& control : group.controls) {
      text(keys_text(control, key_label), ink::key);
      const float indent = std::max(std::min(keys_width, width / 3), width_of_item() + 0.5f);
      ImGui::SameLine(indent * em());
      text(control.help, ink::plain, width - indent);
      if (!control.value) continue;
      const float used = indent + width_of_item() + 1;
      const bool fits_beside = width - used > 4;
      if (fits_beside) ImGui::SameLine();
      if (!fits_beside) ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent * em());
      text(control.value(world), ink::value, width - (fits_beside ? used : indent));
    }
  }
  ImGui::EndGroup();
}

/// A lesson's own keys, run together.
void draw_switches(const World& world, float width) {
  if (!lesson_of(world)) return;
  std::string keys;
  for (const LessonSwitch& it : lesson_of(world)->switches) {
    if (it.key) keys += (keys.empty() ? "" : "  ·  ") + key_label(*it.key) + ": " + it.label;
  }
  if (keys.empty()) return;
  text("This lesson", ink::dim);
  text(keys, ink::key, width);
}

void draw_content(const World& world, float room) {
  const int columns = room > 2 * widest_column ? 2 : 1;
  const float width = std::min(room, widest_column);
  text(unbroken(introduction, " "), ink::plain, float(columns) * width);
  const std::string about = about_text(world.about);
  if (!about.empty()) text(unbroken(about, "  ·  "), ink::value, float(columns) * width);
  const std::span<const ControlGroup> groups = control_groups();
  const size_t in_first = columns == 1 ? groups.size() : (groups.size() + 1) / 2;
  ImGui::BeginGroup();
  draw_switches(world, width);
  draw_column(groups.first(in_first), world, width);
  ImGui::EndGroup();
  if (columns == 2) ImGui::SameLine();
  draw_column(groups.subspan(in_first), world, width);
}

}  // namespace

float help_text_height(ivec2 window) {
  const vec2 fitting = vec2(window) / whole_size;
  return std::max(std::min(fitting.x, fitting.y), smallest_legible);
}

bool draw_help(const World& world, ivec2 picture, int page) {
  bool has_more = false;
  {
    const Panel panel("help", picture, {.anchor = vec2(0.5f), .opacity = 0.9f});
    draw_content(world, std::max(float(picture.x) / em() - margins, 6.0f));
    // Pages overlap, since the note below covers the last lines.
    const float scroll = float(page) * std::max(ImGui::GetWindowHeight() - 5 * em(), em());
    ImGui::SetScrollY(scroll);
    has_more = scroll < ImGui::GetScrollMaxY();
  }
  if (has_more) {
    const Panel panel("more", picture, {.anchor = {0.5f, 1}, .offset = {0, -0.3f}, .opacity = 1});
    text(with_key_labels("`h` shows more"), ink::key);
  }
  return has_more;
}

}  // namespace lightwalk
