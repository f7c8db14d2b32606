// Panels and text on Dear ImGui.
#include "engine/inspector/panel.hpp"

#include <fmt/core.h>

namespace lightwalk {
namespace {

void wrapped_text(std::string_view words, vec3 color, float wrap_position) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
  ImGui::PushTextWrapPos(wrap_position);
  ImGui::TextUnformatted(words.empty() ? "" : words.data(), words.empty() ? nullptr : words.end());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

}  // namespace

void apply_style() {
  ImGuiStyle& style = ImGui::GetStyle();
  const auto ems = [](float x, float y) { return to_imgui(round(vec2(x, y) * em())); };
  style.WindowRounding = style.PopupRounding = 0.4f * em();
  style.FrameRounding = style.GrabRounding = style.TabRounding = 0.2f * em();
  style.WindowBorderSize = 0;
  style.WindowMinSize = {1, 1};
  style.WindowPadding = ems(0.6f, 0.45f);
  style.FramePadding = ems(0.3f, 0.12f);
  style.ItemSpacing = ems(0.45f, 0.2f);
  style.IndentSpacing = std::round(0.7f * em());
  style.ScrollbarSize = std::round(0.6f * em());
  const auto paint = [&](std::initializer_list<ImGuiCol> parts, vec3 color) {
    for (const ImGuiCol part : parts) style.Colors[part] = {color.r, color.g, color.b, 1};
  };
  paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg}, ink::backdrop);
  paint({ImGuiCol_Text}, ink::plain);
  paint({ImGuiCol_FrameBg, ImGuiCol_Tab}, {0.14f, 0.16f, 0.24f});
  paint({ImGuiCol_Button, ImGuiCol_Header}, {0.19f, 0.24f, 0.38f});
  paint({ImGuiCol_FrameBgHovered, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
         ImGuiCol_TabHovered, ImGuiCol_TabActive},
        {0.26f, 0.35f, 0.56f});
  paint({ImGuiCol_CheckMark, ImGuiCol_PlotLines}, ink::key);
}

float em() {
  return ImGui::GetFontSize();
}

Panel::Panel(const char* id, ivec2 picture, const PanelLayout& layout) {
  const vec2 at = layout.anchor * vec2(picture) + layout.offset * em();
  ImGui::SetNextWindowPos(to_imgui(at), ImGuiCond_Always, to_imgui(layout.anchor));
  const float width = layout.width * em();
  ImGui::SetNextWindowSizeConstraints(
      {width, 0}, {width > 0 ? width : FLT_MAX, float(picture.y) - 1.6f * em()});
  ImGui::SetNextWindowBgAlpha(layout.opacity);
  ImGui::Begin(
      id, nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
          ImGuiWindowFlags_AlwaysAutoResize |
          (layout.takes_input ? 0 : ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoScrollbar));
}

Panel::~Panel() {
  ImGui::End();
}

void text(std::string_view words, vec3 color, float width) {
  wrapped_text(words, color, width > 0 ? ImGui::GetCursorPosX() + width * em() : -1);
}

void paragraph(std::string_view words, vec3 color) {
  wrapped_text(words, color, 0);
}

void caption_item(std::string_view words, vec3 color) {
  const vec2 low = from_imgui(ImGui::GetItemRectMin());
  const vec2 at = low + vec2(0.25f * em(), (ImGui::GetItemRectSize().y - em()) / 2);
  ImGui::GetWindowDrawList()->AddText(to_imgui(at), packed(color), words.data(), words.end());
}

void swatch(vec3 color) {
  ImGui::Dummy({em(), em()});
  ImDrawList& shapes = *ImGui::GetWindowDrawList();
  shapes.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), packed(color));
  shapes.AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), packed(ink::dim));
}

void explain_item(std::string_view help) {
  if (help.empty() || !ImGui::IsItemHovered()) return;
  // Help that came at once would cover whatever the cursor is on its way to.
  constexpr double seconds_to_rest = 0.5;
  static vec2 resting_at;
  static double since = 0;
  const vec2 cursor = from_imgui(ImGui::GetMousePos());
  if (distance(cursor, resting_at) > em() / 2 || ImGui::IsAnyMouseDown()) {
    resting_at = cursor;
    since = ImGui::GetTime();
  }
  if (ImGui::GetTime() - since < seconds_to_rest) return;
  ImGui::BeginTooltip();
  text(help, ink::plain, 20);
  ImGui::EndTooltip();
}

std::string triple(vec3 numbers) {
  const vec3 shown = round(numbers * 1000.0f) / 1000.0f + 0.0f;  // Adding 0 drops the sign of −0.
  return fmt::format("({:g}, {:g}, {:g})", shown.x, shown.y, shown.z);
}

}  // namespace lightwalk
