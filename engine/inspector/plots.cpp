// Draws the charts with ImGui's lines. Their values come from the shaders' own lighting function.
#include "engine/inspector/plots.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "engine/inspector/panel.hpp"

namespace lightwalk {
namespace {

/// A drawing area across the panel, with y upwards.
class Chart {
 public:
  explicit Chart(float height_in_ems)
      : corner_(from_imgui(ImGui::GetCursorScreenPos())),
        size_(ImGui::GetContentRegionAvail().x, height_in_ems * em()) {
    ImGui::Dummy(to_imgui(size_));
    shapes_.AddRectFilled(to_imgui(corner_), to_imgui(corner_ + size_),
                          packed({0.1f, 0.11f, 0.17f}));
  }

  vec2 size() const { return size_; }

  /// Draws a curve through `point(t)`, in pixels from the bottom left, for t from 0 to 1.
  template <class Point>
  void curve(int segments, vec3 color, Point point) const {
    for (int i = 0; i <= segments; ++i)
      shapes_.PathLineTo(on_screen(point(float(i) / float(segments))));
    shapes_.PathStroke(packed(color), 0, em() / 10);
  }

  void line(vec2 from, vec2 to, vec3 color) const {
    shapes_.AddLine(on_screen(from), on_screen(to), packed(color));
  }

  void label(vec2 middle, const std::string& words, vec3 color) const {
    const vec2 half = from_imgui(ImGui::CalcTextSize(words.c_str())) / 2.0f;
    shapes_.AddText(on_screen(clamp(middle, half, max(size_ - half, half)) + vec2(-half.x, half.y)),
                    packed(color), words.c_str());
  }

 private:
  ImVec2 on_screen(vec2 point) const {
    return to_imgui(corner_ + vec2(point.x, size_.y - point.y));
  }

  vec2 corner_;
  vec2 size_;
  ImDrawList& shapes_ = *ImGui::GetWindowDrawList();
};

std::string counted(size_t count, std::string_view thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

float reach_at(LightSource light, float distance) {
  light.position = vec3(0);
  return light_terms(light, {x_axis * distance, y_axis, y_axis, 0, false}).reach;
}

/// The next of 1, 2, 5, 10, 20 and so on.
float rounded_up(float distance) {
  const float decade = std::pow(10.0f, std::floor(std::log10(std::max(distance, 1e-3f))));
  return decade * (distance <= decade       ? 1
                   : distance <= 2 * decade ? 2
                   : distance <= 5 * decade ? 5
                                            : 10);
}

}  // namespace

void plot_lobes(const Evaluation& point, const LightShare& light, float shininess) {
  const Chart chart(8.5f);
  const vec2 origin(chart.size().x / 2, 0.3f * em());
  const float radius = std::min(chart.size().y, origin.x) - 1.6f * em();
  // The chart's plane: N is up, and the light is on the left.
  const vec3 normal = point.point.normal;
  const vec3 to_light = light.factors.to_light;
  const vec3 across = unit_or(normal * dot(normal, to_light) - to_light, vec3(0));
  const auto flat = [&](vec3 direction) {
    return vec2(dot(direction, across), dot(direction, normal));
  };

  const LightSource sun{.is_directional = true, .direction = vec3(-flat(to_light), 0)};
  for (const bool half_vector : {true, false}) {
    chart.curve(360, half_vector ? ink::value : ink::key, [&](float t) {
      const vec3 view(cos_degrees(180 * t), sin_degrees(180 * t), 0);
      return origin +
             vec2(view) * radius *
                 light_terms(sun, {vec3(0), y_axis, view, shininess, half_vector}).highlight;
    });
  }
  chart.line({0, origin.y}, {chart.size().x, origin.y}, ink::dim);
  for (const auto& [name, direction] :
       {std::pair{"N", normal}, {"L", to_light}, {"R", light.mirror}, {"V", point.to_eye}}) {
    const vec2 way(unit_or(vec3(flat(direction), 0), y_axis));
    if (way.y < 0) continue;
    chart.line(origin, origin + way * radius, ink::dim);
    chart.label(origin + way * (radius + 0.7f * em()), name, ink::plain);
  }
  text("mirror (R·V)", ink::key);
  ImGui::SameLine(0, em());
  text("half vector (N·H)", ink::value);
}

void plot_reach(const LightSource& light, float distance) {
  if (light.is_directional) return paragraph("A directional light does not weaken.", ink::dim);
  const float farthest = light.inverse_range > 0 ? 1 / light.inverse_range : rounded_up(distance);
  const float top = std::clamp(reach_at(light, 0), 1.0f, 4.0f);
  const Chart chart(6.5f);
  const vec2 origin(1.4f * em(), 1.3f * em());
  const vec2 extent = chart.size() - origin - 0.6f * em();
  for (const float share : {0.25f, 0.5f, 0.75f, 1.0f}) {
    chart.line(origin + extent * vec2(share, 0), origin + extent * vec2(share, 1),
               ink::dim * 0.35f);
    chart.line(origin + extent * vec2(0, share), origin + extent * vec2(1, share),
               ink::dim * 0.35f);
  }
  chart.label(origin + vec2(extent.x / 2, -0.7f * em()), fmt::format("{:g}", farthest / 2),
              ink::dim);
  chart.line(origin, origin + vec2(extent.x, 0), ink::dim);
  chart.line(origin, origin + vec2(0, extent.y), ink::dim);
  chart.curve(100, ink::key, [&](float t) {
    return origin + extent * vec2(t, std::min(reach_at(light, t * farthest) / top, 1.0f));
  });
  chart.label(origin - 0.7f * em(), "0", ink::dim);
  chart.label(origin + vec2(-0.7f * em(), extent.y), fmt::format("{:.2g}", top), ink::dim);
  chart.label(origin + vec2(extent.x, -0.7f * em()), fmt::format("{:g} m", farthest), ink::dim);
  const vec3 by = light.attenuation;
  paragraph(fmt::format("reach = 1 / ({:.3g} + {:.3g}·d + {:.3g}·d²){}", by.x, by.y, by.z,
                        light.inverse_range > 0 ? ", faded to 0 at its range" : ""));
}

void FrameGraph::add(float milliseconds, const FrameStats& stats) {
  std::shift_left(times_.begin(), times_.end(), 1);
  times_.back() = milliseconds;
  const bool drew_more_or_less =
      stats.triangles / 2 > shown_stats_.triangles || shown_stats_.triangles / 2 > stats.triangles;
  if (frames_++ % frames_per_reading != 0 && !drew_more_or_less) return;
  shown_stats_ = stats;
  shown_times_ = times_;
  std::array sorted = times_;
  const std::span latest = std::span(sorted).last(std::min(frames_, frames_per_reading));
  std::ranges::sort(latest);
  shown_median_ = latest[latest.size() / 2];
}

void FrameGraph::draw(bool with_curve) const {
  if (with_curve) {
    const float top = std::max(std::ranges::max(shown_times_) * 1.1f, 1.0f);
    const Chart chart(2.2f);
    chart.curve(length - 1, ink::key, [&](float t) {
      return chart.size() * vec2(t, shown_times_[std::lround(t * (length - 1))] / top);
    });
    chart.label({0, chart.size().y}, fmt::format(" {:.0f} ms", top), ink::dim);
  }
  paragraph(fmt::format("{:.1f} ms · {}{}{} · {}", shown_median_,
                        counted(shown_stats_.triangles, "triangle"), with_curve ? " · " : "\n",
                        counted(shown_stats_.draws, "draw"), counted(shown_stats_.lights, "light")),
            ink::value);
}

void list_variables(const std::vector<ShaderVariable>& variables, int rows) {
  const float height = float(std::min(rows, int(variables.size())) + 1) *
                       (em() + 2 * ImGui::GetStyle().CellPadding.y);
  if (!ImGui::BeginTable("variables", 4, ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingFixedFit,
                         {0, height}))
    return;
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupScrollFreeze(0, 1);
  const auto cell = [](const std::string& words, vec3 color) {
    ImGui::TableNextColumn();
    text(words, color);
  };
  cell("attribute", ink::key);
  ImGui::SameLine();
  text("uniform");
  for (const auto* title : {"type", "size", "loc"}) cell(title, ink::dim);
  for (const ShaderVariable& variable : variables) {
    ImGui::TableNextColumn();
    paragraph(variable.name, variable.is_attribute ? ink::key : ink::plain);
    explain_item((variable.is_attribute ? "attribute " : "uniform ") + variable.name);
    cell(variable.type, ink::value);
    cell(std::to_string(variable.size), ink::plain);
    cell(std::to_string(variable.location), ink::plain);
  }
  ImGui::EndTable();
}

}  // namespace lightwalk
