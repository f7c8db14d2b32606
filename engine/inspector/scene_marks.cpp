// Projects as the renderer does, and draws behind all panels.
#include "engine/inspector/scene_marks.hpp"

#include <algorithm>

#include "engine/inspector/panel.hpp"

namespace lightwalk {
namespace {

/// Returns one text height in the arrow's direction. One that points at the eye is a dot.
vec2 draw_arrow(vec2 tail, vec2 tip, vec3 color) {
  ImDrawList& shapes = *ImGui::GetBackgroundDrawList();
  if (distance(tail, tip) < em() / 2) {
    shapes.AddCircleFilled(to_imgui(tip), em() / 4, packed(color));
    return vec2(-0.7f, 0.7f) * em();
  }
  const vec2 along = normalize(tip - tail) * em();
  const vec2 aside = vec2(-along.y, along.x) * 0.25f;
  const vec2 neck = tip - along * 0.6f;
  shapes.AddLine(to_imgui(tail), to_imgui(neck), packed(ink::backdrop), em() / 4);
  shapes.AddLine(to_imgui(tail), to_imgui(neck), packed(color), em() / 7);
  shapes.AddTriangleFilled(to_imgui(tip), to_imgui(neck + aside), to_imgui(neck - aside),
                           packed(color));
  return along;
}

}  // namespace

std::optional<vec2> pixel_of(const View& view, vec3 point) {
  const vec4 clip = clip_from_relative(view, 1) * vec4(point - view.camera.position, 1);
  if (clip.w <= 0) return std::nullopt;
  // The renderer's clip space has y downwards already.
  return (vec2(clip) / clip.w + 1.0f) / 2.0f * vec2(view.size);
}

void mark_words(vec2 middle, std::string_view words, vec3 color) {
  if (words.empty()) return;
  const vec2 half = from_imgui(ImGui::CalcTextSize(words.data(), words.end())) / 2.0f;
  const vec2 plate = half + vec2(0.3f, 0.1f) * em();
  ImDrawList& shapes = *ImGui::GetBackgroundDrawList();
  shapes.AddRectFilled(to_imgui(middle - plate), to_imgui(middle + plate),
                       packed(ink::backdrop, 0.65f), 0.3f * em());
  shapes.AddText(to_imgui(round(middle - half)), packed(color), words.data(), words.end());
}

void mark_arrows(const View& view, vec3 origin, float length, std::span<const Arrow> arrows) {
  const auto is_near_picture = [&](const std::optional<vec2>& pixel) {
    return pixel && glm::length(*pixel) < 10 * glm::length(vec2(view.size));
  };
  const std::optional<vec2> tail = pixel_of(view, origin);
  std::vector<std::pair<vec2, const Arrow*>> letters;
  for (const Arrow& arrow : arrows) {
    const std::optional<vec2> tip = pixel_of(view, origin + arrow.direction * length);
    if (!is_near_picture(tail) || !is_near_picture(tip)) continue;
    const vec2 along = draw_arrow(*tail, *tip, arrow.color);
    vec2 place = *tip + along;
    const auto is_taken = [&](const auto& other) {
      return distance(other.first, place) < 1.3f * em();
    };
    while (std::ranges::any_of(letters, is_taken)) place += along / 2.0f;
    letters.emplace_back(place, &arrow);
  }
  for (const auto& [place, arrow] : letters) mark_words(place, arrow->letter, arrow->color);
}

}  // namespace lightwalk
