// The look that all text and panels in the window share.
#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

#include "engine/core/math.hpp"

namespace lightwalk {

namespace ink {
constexpr vec3 plain{0.96f, 0.95f, 0.92f};
constexpr vec3 dim{0.68f, 0.7f, 0.76f};
constexpr vec3 key{1.0f, 0.82f, 0.45f};
constexpr vec3 value{0.55f, 0.85f, 1.0f};
constexpr vec3 failure{1.0f, 0.6f, 0.52f};
constexpr vec3 backdrop{0.05f, 0.06f, 0.1f};
}  // namespace ink

/// Sets ImGui's colours, and its spacing for the present font. Call it at the start of a frame.
void apply_style();

/// The height of the text in pixels, the unit for all spacing.
float em();

inline ImVec2 to_imgui(vec2 point) {
  return {point.x, point.y};
}
inline vec2 from_imgui(ImVec2 point) {
  return {point.x, point.y};
}
inline ImU32 packed(vec3 color, float opacity = 1) {
  return ImColor(color.r, color.g, color.b, opacity);
}

/// Where a panel goes, and how it looks.
struct PanelLayout {
  vec2 anchor{0};   ///< This point of the panel and of the picture meet; (1, 1) is bottom right.
  vec2 offset{0};   ///< Moves it from there, in text heights.
  float width = 0;  ///< In text heights; 0 fits the content.
  float opacity = 0.6f;
  bool takes_input = false;
};

/// A dark, rounded box over a picture of the given size, around whatever is drawn while it lives.
class Panel {
 public:
  Panel(const char* id, ivec2 picture, const PanelLayout& layout);
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
  ~Panel();
};

/// Draws text as it is, never as a format string. It wraps at `width` text heights, if given.
void text(std::string_view words, vec3 color = ink::plain, float width = 0);

/// The same, wrapped at the edge of a panel that has a fixed width.
void paragraph(std::string_view words, vec3 color = ink::plain);

/// Draws text over the last item, whose own label is empty. ImGui would cut a user's text at `##`.
void caption_item(std::string_view words, vec3 color = ink::plain);

/// A square of a colour, as high as the text.
void swatch(vec3 color);

/// Shows `help` while the cursor rests on the last item.
void explain_item(std::string_view help);

/// Three numbers in brackets, to three decimals or so.
std::string triple(vec3 numbers);

}  // namespace lightwalk
