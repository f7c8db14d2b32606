// Lays a page out in units of its text's height, and paints it.
#include "game/app/menu_view.hpp"

#include <algorithm>
#include <utility>

#include "engine/assets/images.hpp"
#include "engine/core/error.hpp"
#include "engine/inspector/panel.hpp"
#include "engine/platform/overlay.hpp"

namespace lightwalk {
namespace {

// In text heights.
constexpr vec2 least_room{29, 19};
constexpr float cover_width = 13;
constexpr float sheet_width = 24;
constexpr float padding = 0.7f;
constexpr float control_width = 6;  ///< Of a bar, or of a value between arrows.
constexpr float number_width = 3.2f;
constexpr float erase_width = 2;
constexpr vec2 picture_size{4.8f, 2.7f};

float unit() {
  return font_of(Typeface::menu).FontSize;
}

float height_of(const MenuRow& row) {
  return std::round((row.picture.empty() ? 1.55f : picture_size.y + 0.5f) * unit());
}

/// The left and right ends of a row's bar or arrows.
vec2 control_span(float right) {
  const float end = right - (padding + number_width) * unit();
  return {end - control_width * unit(), end};
}

/// Paints behind all panels, at one opacity.
struct Brush {
  float opacity = 1;
  ImDrawList& shapes = *ImGui::GetBackgroundDrawList();

  ImU32 color(vec3 rgb, float alpha = 1) const { return packed(rgb, alpha * opacity); }

  void box(vec2 low, vec2 high, vec3 rgb, float alpha = 1) const {
    shapes.AddRectFilled(to_imgui(round(low)), to_imgui(round(high)), color(rgb, alpha));
  }

  /// From one opacity on the left to another on the right.
  void fade(vec2 low, vec2 high, vec3 rgb, float from, float to) const {
    shapes.AddRectFilledMultiColor(to_imgui(round(low)), to_imgui(round(high)), color(rgb, from),
                                   color(rgb, to), color(rgb, to), color(rgb, from));
  }

  static vec2 size_of(Typeface face, const std::string& words, float wrap = 0) {
    const ImFont& font = font_of(face);
    return from_imgui(font.CalcTextSizeA(font.FontSize, FLT_MAX, wrap, words.c_str()));
  }

  /// Returns the size of the text.
  vec2 write(Typeface face, vec2 at, const std::string& words, vec3 rgb, float wrap = 0) const {
    const ImFont& font = font_of(face);
    shapes.AddText(&font, font.FontSize, to_imgui(round(at)), color(rgb), words.c_str(), nullptr,
                   wrap);
    return size_of(face, words, wrap);
  }

  /// One line around the height `at.y`, cut to `width`. With `align` 1 it ends at `at.x`.
  void line(Typeface face, vec2 at, std::string words, vec3 rgb, float width,
            float align = 0) const {
    for (std::string kept = words; !kept.empty() && size_of(face, words).x > width;) {
      while (kept.size() > 1 && (kept.back() & 0xC0) == 0x80) kept.pop_back();
      kept.pop_back();
      words = kept + "…";
    }
    write(face, at - size_of(face, words) * vec2(align, 0.5f), words, rgb);
  }

  void arrow(vec2 tip, float direction, vec3 rgb) const {
    const vec2 base = tip - vec2(direction * 0.36f * unit(), 0);
    const vec2 half(0, direction * 0.24f * unit());
    shapes.AddTriangleFilled(to_imgui(tip), to_imgui(base + half), to_imgui(base - half),
                             color(rgb));
  }
};

/// Darkens the picture behind the page, and lets that fade out to the right.
void draw_shade(const Brush& brush, float right, float height, float darkness) {
  constexpr int bands = 8;
  const float start = right - 3 * unit();
  const float band = 14 * unit() / bands;
  const auto at = [&](int i) {
    return darkness * (1 - glm::smoothstep(0.f, 1.f, float(i) / bands));
  };
  brush.box({0, 0}, {start, height}, ink::backdrop, darkness);
  for (int i = 0; i < bands; ++i) {
    brush.fade({start + float(i) * band, 0}, {start + float(i + 1) * band, height}, ink::backdrop,
               at(i), at(i + 1));
  }
}

/// Returns the height at which the rows start.
float draw_head(const Brush& brush, const MenuPage& page, vec2 at, float width) {
  const float u = unit();
  at.y += brush.write(Typeface::heading, at, page.heading, ink::plain).y + 0.25f * u;
  brush.fade(at, at + vec2(11 * u, std::max(1.0f, 0.06f * u)), ink::key, 0.9f, 0);
  at.y += 0.55f * u;
  if (!page.subtitle.empty())
    at.y += brush.write(Typeface::note, at, page.subtitle, ink::dim, width).y + 0.4f * u;
  if (page.typed) {
    brush.box(at, at + vec2(width, 1.8f * u), ink::plain, 0.1f);
    const vec2 start = at + vec2(0.5f, 0.9f) * u;
    brush.line(Typeface::menu, start, *page.typed, ink::value, width - u);
    const float end = std::min(Brush::size_of(Typeface::menu, *page.typed).x, width - u);
    brush.box(start + vec2(end + 1, -u / 2), start + vec2(end + 3, u / 2), ink::key);
    at.y += 2.1f * u;
  }
  return std::round(at.y + (page.shape == MenuShape::cover ? 0.7f : 0.1f) * u);
}

/// Draws what a row has on its right, and returns where that starts.
float draw_control(const Brush& brush, const MenuRow& row, vec2 right_middle, bool is_selected) {
  const float u = unit();
  const float y = right_middle.y;
  const vec2 end(right_middle.x - padding * u, y);
  const vec2 span = control_span(right_middle.x);
  const vec3 accent = is_selected ? ink::key : ink::dim;
  if (row.slide) {
    const vec2 knob(glm::mix(span[0], span[1], row.level), y);
    const float half = std::max(1.0f, 0.07f * u);
    brush.box({span[0], y - half}, {span[1], y + half}, ink::plain, 0.2f);
    brush.box({span[0], y - half}, {knob.x, y + half}, accent);
    brush.shapes.AddCircleFilled(to_imgui(knob), 0.26f * u, brush.color(accent));
    brush.line(Typeface::note, end, row.value, ink::plain, number_width * u, 1);
    return span[0];
  }
  if (row.adjust) {
    brush.arrow({span[0], y}, -1, accent);
    brush.arrow({end.x, y}, 1, accent);
    brush.line(Typeface::menu, {(span[0] + end.x) / 2, y}, row.value, ink::plain,
               end.x - span[0] - u, 0.5f);
    return span[0];
  }
  if (row.erase) {
    if (is_selected) brush.line(Typeface::menu, end, "×", ink::failure, erase_width * u, 1);
    return right_middle.x - erase_width * u;
  }
  brush.line(Typeface::menu, end, row.value, ink::value, sheet_width * u / 2, 1);
  return end.x - std::min(Brush::size_of(Typeface::menu, row.value).x, sheet_width * u / 2);
}

void draw_row(const Brush& brush, const MenuRow& row, vec2 low, vec2 high, bool is_selected,
              void* picture) {
  const float u = unit();
  if (is_selected) {
    brush.fade(low, high, ink::key, 0.22f, 0.02f);
    brush.box(low, {low.x + std::max(2.0f, 0.12f * u), high.y}, ink::key);
  }
  vec2 at(low.x + padding * u, (low.y + high.y) / 2);
  const float end = draw_control(brush, row, {high.x, at.y}, is_selected) - 0.4f * u;
  if (!row.picture.empty()) {
    const vec2 corner = round(at - vec2(0, picture_size.y * u / 2));
    const vec2 opposite = round(corner + picture_size * u);
    brush.box(corner - 1.0f, opposite + 1.0f, ink::plain, 0.18f);
    if (picture) {
      brush.shapes.AddImage(picture, to_imgui(corner), to_imgui(opposite), {0, 0}, {1, 1},
                            brush.color(vec3(1)));
    }
    at = {opposite.x + padding * u, at.y - 0.5f * u};
    brush.line(Typeface::note, at + vec2(0, 1.1f * u), row.note, ink::dim, end - at.x);
  }
  brush.line(Typeface::menu, at, row.label, is_selected ? ink::key : ink::plain, end - at.x);
}

void draw_hints(const Brush& brush, const MenuView::Hints& hints, vec2 at) {
  for (const auto& [key, does] : hints) {
    at.x += brush.write(Typeface::note, at, key, ink::key).x + 0.35f * unit();
    at.x += brush.write(Typeface::note, at, does, ink::dim).x + 1.1f * unit();
  }
}

}  // namespace

float menu_text_height(ivec2 window, float ui_scale) {
  constexpr float least_legible = 14;
  const vec2 usual = vec2(window) / vec2(44, 30);
  const vec2 most = vec2(window) / least_room;
  const float wished = std::max(std::min(usual.x, usual.y), least_legible) * ui_scale;
  return std::clamp(std::floor(std::min({wished, most.x, most.y})), 8.0f, 96.0f);
}

void MenuView::draw(const MenuPage& page, size_t selected, const Hints& hints, float opacity) {
  const Brush brush{opacity};
  const float u = unit();
  const vec2 window = from_imgui(ImGui::GetIO().DisplaySize);
  const bool is_cover = page.shape == MenuShape::cover;
  left_ = std::round(std::min(0.055f * window.x, 3 * u));
  right_ = left_ + (is_cover ? cover_width : sheet_width) * u;
  const float text_left = left_ + padding * u;
  const float text_width = ((is_cover ? cover_width + 4 : sheet_width) - 2 * padding) * u;
  draw_shade(brush, right_, window.y, is_cover ? 0.78f : 0.88f);

  const float free_height = window.y - (9.5f + 1.55f * float(page.rows.size())) * u;
  const float head = std::max(is_cover ? 0.45f * free_height : 0, 0.045f * window.y);
  const float top = draw_head(brush, page, {text_left, head}, text_width);
  const float bottom = window.y - 4.1f * u;
  scroll_to(page, selected, bottom - top);
  places_.clear();
  float y = top;
  for (size_t i = first_row_; i < page.rows.size(); ++i) {
    const MenuRow& row = page.rows[i];
    const float next = y + height_of(row);
    if (next > bottom && i > selected) break;
    draw_row(brush, row, {left_, y}, {right_, next}, i == selected, picture(row.picture));
    places_.push_back({i, std::exchange(y, next), next});
  }
  if (places_.size() < page.rows.size()) {
    const float per_row = (y - top) / float(page.rows.size());
    const vec2 corner(right_ + 0.3f * u, top);
    const vec2 thumb = corner + vec2(0, per_row * float(first_row_));
    brush.box(corner, {corner.x + 0.15f * u, y}, ink::plain, 0.15f);
    brush.box(thumb, thumb + vec2(0.15f * u, per_row * float(places_.size())), ink::key, 0.8f);
  }
  if (selected < page.rows.size() && page.rows[selected].picture.empty()) {
    brush.write(Typeface::note, {text_left, y + 0.5f * u}, page.rows[selected].note, ink::dim,
                text_width);
  }
  draw_hints(brush, hints, {text_left, window.y - 1.7f * u});
}

void MenuView::scroll_to(const MenuPage& page, size_t selected, float room) {
  first_row_ = std::min(first_row_, selected);
  float needed = 0;
  for (size_t i = std::min(selected + 1, page.rows.size()); i-- > first_row_;) {
    needed += height_of(page.rows[i]);
    if (needed > room) first_row_ = std::min(i + 1, selected);
  }
}

void* MenuView::picture(const Path& file) {
  if (file.empty()) return nullptr;
  const auto [entry, is_new] = pictures_.try_emplace(file);
  try {
    if (is_new) entry->second = std::make_unique<OverlayTexture>(load_image(file));
  } catch (const Error&) {
    return nullptr;  // Its frame stays empty.
  }
  return entry->second ? entry->second->id() : nullptr;
}

std::optional<MenuHit> MenuView::hit(vec2 cursor) const {
  if (cursor.x < left_ || cursor.x > right_) return std::nullopt;
  const vec2 span = control_span(right_);
  for (const Place& place : places_) {
    if (cursor.y < place.top || cursor.y >= place.bottom) continue;
    return MenuHit{place.row, (cursor.x - span[0]) / (span[1] - span[0]),
                   cursor.x > right_ - erase_width * unit()};
  }
  return std::nullopt;
}

}  // namespace lightwalk
