// Projects as the renderer does, and draws behind all panels.
#include "engine/inspector/scene_marks.hpp"

#include "engine/inspector/panel.hpp"

namespace lightwalk {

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

void mark_arrow(const View& view, vec3 from, vec3 to, std::string_view name, vec3 color) {
  const std::optional<vec2> tail = pixel_of(view, from);
  const std::optional<vec2> tip = pixel_of(view, to);
  if (!tail || !tip) return;
  // One that points at the eye has no direction on screen.
  const bool is_end_on = distance(*tail, *tip) < em() / 2;
  const vec2 along = (is_end_on ? vec2(-0.7f, 0.7f) : normalize(*tip - *tail)) * em();
  const vec2 aside = vec2(-along.y, along.x) * 0.25f;
  const vec2 neck = *tip - along * 0.6f;
  ImDrawList& shapes = *ImGui::GetBackgroundDrawList();
  if (is_end_on) {
    shapes.AddCircleFilled(to_imgui(*tip), em() / 4, packed(color));
  } else {
    shapes.AddLine(to_imgui(*tail), to_imgui(neck), packed(ink::backdrop), em() / 4);
    shapes.AddLine(to_imgui(*tail), to_imgui(neck), packed(color), em() / 7);
    shapes.AddTriangleFilled(to_imgui(*tip), to_imgui(neck + aside), to_imgui(neck - aside),
                             packed(color));
  }
  mark_words(*tip + along, name, color);
}

}  // namespace lightwalk
