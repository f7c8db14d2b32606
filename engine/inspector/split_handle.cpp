// Draws the divider, over an invisible button that drags it.
#include "engine/inspector/split_handle.hpp"

#include <algorithm>

#include "engine/inspector/panel.hpp"
#include "engine/inspector/scene_marks.hpp"
#include "engine/scene/split.hpp"

namespace lightwalk {
namespace {

std::string summary_of(const Settings& settings) {
  constexpr size_t most_named = 2;
  std::string words;
  for (size_t i = 0; i < std::min(settings.size(), most_named); ++i) {
    const std::string& path = settings[i].path;
    words += fmt::format("{}{}: {}", i > 0 ? ", " : "", path.substr(path.rfind('.') + 1),
                         settings[i].value);
  }
  return settings.empty() ? "as it is" : words + (settings.size() > most_named ? ", …" : "");
}

}  // namespace

void draw_split_handle(const Editing& editing, ivec2 picture) {
  const auto* split = editing.world.nodes.find<Split>(Tree::root);
  if (!split) return;
  const vec2 size = picture;
  const std::string left = split->left_label.empty() ? summary_of(split->left) : split->left_label;
  const std::string right =
      split->right_label.empty() ? summary_of(split->right) : split->right_label;
  const float words_y = size.y - 4 * em();
  if (split->difference) {
    return mark_words({size.x / 2, words_y},
                      fmt::format("{:g} × the difference of {} and {}", split->gain, left, right),
                      ink::value);
  }
  const float x = std::round(split->divider * size.x);
  const auto half_width = [](const std::string& words) {
    return ImGui::CalcTextSize(words.c_str()).x / 2 + em();
  };
  mark_words({x - half_width(left), words_y}, left, ink::value);
  mark_words({x + half_width(right), words_y}, right, ink::value);
  ImDrawList& shapes = *ImGui::GetBackgroundDrawList();
  shapes.AddLine({x, 0}, {x, size.y}, packed(ink::plain), em() / 10);
  shapes.AddCircleFilled({x, words_y}, em() / 2, packed(ink::plain));

  ImGui::SetNextWindowPos({x - em() / 2, 0});
  ImGui::SetNextWindowSize({em(), size.y});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("divider", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();
  ImGui::InvisibleButton("handle", {em(), size.y});
  if (ImGui::IsItemActive() && ImGui::IsMousePosValid() && ImGui::GetMousePos().x != x) {
    editing.set("split.divider",
                fmt::format("{:.4f}", std::clamp(ImGui::GetMousePos().x / size.x, 0.0f, 1.0f)));
  }
  ImGui::End();
}

}  // namespace lightwalk
