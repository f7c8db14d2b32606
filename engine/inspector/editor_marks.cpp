// Projects lines of the world, and draws them behind all panels.
#include "engine/inspector/editor_marks.hpp"

#include <algorithm>

#include "engine/inspector/panel.hpp"
#include "engine/inspector/scene_marks.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/lighting.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

/// In the order of `Handle`.
constexpr vec3 handle_colors[] = {
    {0.95f, 0.3f, 0.3f}, {0.4f, 0.85f, 0.3f}, {0.35f, 0.55f, 1}, ink::plain, ink::key};
constexpr vec3 lit_color{1, 1, 0.4f};

constexpr size_t most_lights_marked = 24;
constexpr int rim_points = 48;

/// A line through points of the world, cut where it leaves the view. Its width is in text heights.
void mark_line(const View& view, std::span<const vec3> points, ImU32 color, float width) {
  const Frustum frustum = frustum_of(view);
  for (size_t i = 1; i < points.size(); ++i) {
    vec2 span(0, 1);
    for (const vec3 inward : frustum.inward) {
      const float a = dot(points[i - 1] - frustum.eye, inward),
                  b = dot(points[i] - frustum.eye, inward);
      if (a < 0) span.x = b < 0 ? 2 : std::max(span.x, a / (a - b));
      if (b < 0 && a >= 0) span.y = std::min(span.y, a / (a - b));
    }
    if (span.x >= span.y) continue;
    const auto from = pixel_of(view, mix(points[i - 1], points[i], span.x));
    const auto to = pixel_of(view, mix(points[i - 1], points[i], span.y));
    if (from && to)
      ImGui::GetBackgroundDrawList()->AddLine(to_imgui(*from), to_imgui(*to), color, width * em());
  }
}

/// The same with a dark edge, which shows on any ground.
void mark_bold_line(const View& view, std::span<const vec3> points, vec3 color) {
  mark_line(view, points, packed(ink::backdrop, 0.7f), 0.28f);
  mark_line(view, points, packed(color), 0.16f);
}

void mark_knob(vec2 pixel, vec3 color, bool is_square) {
  for (const auto& [size, paint] : {std::pair{0.42f, ink::backdrop}, {0.34f, color}}) {
    ImGui::GetBackgroundDrawList()->AddRectFilled(to_imgui(pixel - size * em()),
                                                  to_imgui(pixel + size * em()), packed(paint),
                                                  is_square ? 0 : size * em());
  }
}

void mark_arrowhead(vec2 tail, vec2 tip, vec3 color) {
  if (distance(tail, tip) < em()) return;
  const vec2 along = normalize(tip - tail) * em();
  const vec2 neck = tip - along * 0.6f, aside = vec2(-along.y, along.x) * 0.36f;
  const std::array corners{to_imgui(tip + along * 0.4f), to_imgui(neck + aside),
                           to_imgui(neck - aside)};
  ImDrawList& shapes = *ImGui::GetBackgroundDrawList();
  shapes.AddTriangleFilled(corners[0], corners[1], corners[2], packed(color));
  shapes.AddTriangle(corners[0], corners[1], corners[2], packed(ink::backdrop, 0.7f));
}

vec2 on_rim(int index) {
  const double angle = 360.0 * index / rim_points;
  return {cos_degrees(angle), sin_degrees(angle)};
}

}  // namespace

void mark_gizmo(const View& view, const Gizmo& gizmo, std::optional<Handle> lit) {
  const std::optional<vec2> middle = pixel_of(view, gizmo.pivot);
  for (const Handle handle : handles_of(gizmo)) {
    const vec3 color = handle == lit ? lit_color : handle_colors[int(handle)];
    const std::vector<vec3> outline = outline_of(gizmo, handle);
    mark_bold_line(view, outline, color);
    const std::optional<vec2> end = pixel_of(view, outline.back());
    if (!middle || !end) continue;
    if (handle > Handle::z || gizmo.tool == Tool::scale) {
      mark_knob(*end, color, gizmo.tool == Tool::scale && handle != Handle::beam);
    } else if (gizmo.tool == Tool::move) {
      mark_arrowhead(*middle, *end, color);
    }
    if (handle == Handle::beam) mark_words(*end + vec2(1.7f * em(), 0), "aim", color);
  }
}

void mark_box(const View& view, const Tree& tree, NodeId id) {
  Bounds box;
  int nodes_left = 2000;  // The work of a frame must not grow with the tree.
  const auto include = [&](const auto& again, NodeId node, const mat4& matrix) -> void {
    box.include(transformed(shape_bounds(tree, node), matrix));
    for (NodeId it = tree.first_child(node); it && --nodes_left > 0; it = tree.next_sibling(it))
      again(again, it, matrix * parent_from_local(tree.transform(it)));
  };
  include(include, id, mat4(1));
  if (box.empty()) return;
  const mat4 matrix = world_from_local(tree, id);
  const auto corner = [&](int bits) {
    return transform_point(matrix, mix(box.min, box.max, glm::bvec3(bits & 1, bits & 2, bits & 4)));
  };
  for (int bits = 0; bits < 8; ++bits) {
    for (const int axis : {1, 2, 4}) {
      if ((bits & axis) == 0)
        mark_line(view, std::array{corner(bits), corner(bits | axis)}, packed(ink::key, 0.75f),
                  0.07f);
    }
  }
}

void mark_beam(const View& view, const Tree& tree, NodeId id, float reach) {
  const LightSource source = place_light(tree, id).source;
  const ImU32 color = packed(ink::key, 0.7f);
  mark_line(view, std::array{source.position, source.position + source.direction * reach}, color,
            0.1f);
  if (!source.is_spot) return;
  const quat turn = turn_towards(source.direction);
  const double half = tree.find<Light>(id)->cone / 2;
  std::vector<vec3> rim;
  for (int i = 0; i <= rim_points; ++i) {
    const vec3 edge(on_rim(i) * float(sin_degrees(half)), -cos_degrees(half));
    rim.push_back(source.position + turn * edge * reach);
    if (i % (rim_points / 4) == 1)
      mark_line(view, std::array{source.position, rim.back()}, color, 0.05f);
  }
  mark_line(view, rim, color, 0.05f);
}

NodeId mark_lights(const View& view, const Tree& tree, vec2 cursor) {
  std::vector<std::tuple<float, NodeId, vec2>> seen;
  tree.column<Light>().for_each([&](NodeId id, const Light&) {
    const std::optional<vec2> pixel = pixel_of(view, origin_of(tree, id));
    if (pixel && *pixel == clamp(*pixel, vec2(0), vec2(view.size)))
      seen.emplace_back(distance(origin_of(tree, id), view.camera.position), id, *pixel);
  });
  std::ranges::sort(seen, {}, [](const auto& it) { return std::get<float>(it); });
  seen.resize(std::min(seen.size(), most_lights_marked));
  NodeId pointed_at;
  for (const auto& [away, id, pixel] : seen) {
    if (!pointed_at && distance(pixel, cursor) < 0.6f * em()) pointed_at = id;
    const Light& light = *tree.find<Light>(id);
    const vec3 color = id == pointed_at ? lit_color
                       : light.enabled  ? mix(light.color, ink::key, 0.4f)
                                        : ink::dim;
    ImDrawList& shapes = *ImGui::GetBackgroundDrawList();
    shapes.AddCircleFilled(to_imgui(pixel), 0.55f * em(), packed(ink::backdrop, 0.55f));
    shapes.AddCircleFilled(to_imgui(pixel), 0.2f * em(), packed(color));
    for (int i = 0; i < rim_points; i += rim_points / 8) {
      const vec2 ray = on_rim(i) * em();
      shapes.AddLine(to_imgui(pixel + ray * 0.3f - 0.5f), to_imgui(pixel + ray * 0.48f - 0.5f),
                     packed(color));
    }
  }
  return pointed_at;
}

void mark_brush(const View& view, const Tree& tree, const GroundHit& middle, float radius) {
  const Heightfield& ground = *tree.find<Terrain>(middle.terrain)->surface;
  const mat4 matrix = world_from_local(tree, middle.terrain);
  std::vector<vec3> rim;
  for (int i = 0; i <= rim_points; ++i) {
    const vec2 place = clamp(vec2(middle.local.x, middle.local.z) + on_rim(i) * radius, vec2(0),
                             vec2(ground.bounds().max.x, ground.bounds().max.z));
    rim.push_back(transform_point(
        matrix, {place.x, ground.height_at(place.x, place.y).value_or(0), place.y}));
  }
  mark_bold_line(view, rim, ink::key);
}

}  // namespace lightwalk
