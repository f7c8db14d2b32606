// Panels and text on Dear ImGui.
#include "game/app/panel.hpp"

#include <imgui.h>

namespace lightwalk {

Panel::Panel(const char* id, vec2 anchor, vec2 offset, float opacity) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowRounding = 0.4f * em();
  style.WindowBorderSize = 0;
  style.WindowMinSize = {1, 1};
  style.WindowPadding = {0.7f * em(), 0.45f * em()};
  style.ItemSpacing = {0.5f * em(), std::round(0.2f * em())};
  style.Colors[ImGuiCol_WindowBg] = {0.04f, 0.05f, 0.09f, opacity};
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const vec2 at = anchor * vec2(window.x, window.y) + offset * em();
  ImGui::SetNextWindowPos({at.x, at.y}, ImGuiCond_Always, {anchor.x, anchor.y});
  ImGui::Begin(id, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                   ImGuiWindowFlags_AlwaysAutoResize);
}

Panel::~Panel() {
  ImGui::End();
}

float em() {
  return ImGui::GetFontSize();
}

void text(std::string_view words, vec3 color, float width) {
  ImGui::PushStyleColor(ImGuiCol_Text, {color.r, color.g, color.b, 1});
  ImGui::PushTextWrapPos(width > 0 ? ImGui::GetCursorPosX() + width * em() : -1);
  ImGui::TextUnformatted(words.data(), words.data() + words.size());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

}  // namespace lightwalk
