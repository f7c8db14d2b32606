// What the mouse does in the picture: it selects, drags handles, brushes and looks around.
#include <algorithm>
#include <utility>

#include "engine/editor/posing.hpp"
#include "engine/inspector/editor.hpp"
#include "engine/inspector/editor_marks.hpp"
#include "engine/inspector/panel.hpp"
#include "engine/inspector/scene_marks.hpp"
#include "engine/scene/scatter.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {
namespace {

constexpr float gizmo_ems = 5;
constexpr float shortest_drag_pixels = 4;
constexpr auto any_distance = float(limits::magnitude);

/// At full strength, a second raises the middle by this many radii, or smooths this many times.
constexpr float raising_rate = 0.8f;
constexpr float smoothing_rate = 24;

/// A quick stroke is filled in with up to this many dabs a frame.
constexpr float most_dabs = 8;

bool is_dragging() {
  return ImGui::IsMouseDragging(ImGuiMouseButton_Left, shortest_drag_pixels);
}

const char* verb_of(const Drag& drag) {
  if (drag.handle == Handle::beam) return "aim ";
  if (drag.handle == Handle::body || drag.gizmo.tool == Tool::move) return "move ";
  return drag.gizmo.tool == Tool::turn ? "turn " : "scale ";
}

}  // namespace

std::optional<Gizmo> Editor::gizmo_in(const Sight& sight) const {
  if (sight.nodes.empty()) return std::nullopt;
  const Camera& camera = sight.view.camera;
  const NodeId id = sight.nodes.front();
  const float depth =
      dot(origin_of(sight.world.nodes, id) - camera.position, forward_of(camera.rotation));
  // One that is behind the eye, or at it, still gives a drag its scale.
  const float size = gizmo_ems * em() * std::max(std::abs(depth), camera.radius) /
                     frustum_of(sight.view).focal_length;
  return gizmo_of(sight.world.nodes, id, tool_, own_axes_, size);
}

void Editor::follow_mouse(const Sight& sight) {
  const Tree& tree = sight.world.nodes;
  const ImGuiIO& io = ImGui::GetIO();
  const bool is_in_picture = !io.WantCaptureMouse && !bench.chooser.is_open() && !looking_from_ &&
                             sight.cursor == clamp(sight.cursor, vec2(0), vec2(sight.view.size));
  if (is_in_picture && io.MouseWheel != 0 && !is_busy()) zoom(sight, io.MouseWheel);
  if (is_in_picture && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) looking_from_ = sight.cursor;
  if (looking_from_) turn_view(sight);
  if (has_brush() || stroke_) return follow_brush(sight, is_in_picture);

  for (const NodeId id : sight.nodes) mark_box(sight.view, tree, id);
  const NodeId light =
      mark_lights(sight.view, tree, is_in_picture && !drag_ ? sight.cursor : vec2(-99));
  const std::optional<Gizmo> gizmo = gizmo_in(sight);
  const auto handle = gizmo && is_in_picture ? handle_under(*gizmo, sight.ray) : std::nullopt;
  if (gizmo && gizmo->beam) {
    const auto lit = cast_ray(sight.world, simulation_, {gizmo->pivot, *gizmo->beam}, any_distance,
                              sight.nodes.front());
    mark_beam(sight.view, tree, sight.nodes.front(), lit ? lit->distance : 3 * gizmo->size);
  }
  if (gizmo) mark_gizmo(sight.view, *gizmo, drag_ ? drag_->handle : handle);
  if (is_in_picture && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    pressed_on_ = light && !handle ? std::optional(light) : std::nullopt;
    if (!pressed_on_) press(sight, gizmo, handle);
  }
  if (pressed_on_ && is_dragging()) {
    pressed_on_.reset();
    if (!drag_) looking_from_ = from_imgui(io.MouseClickedPos[ImGuiMouseButton_Left]);
  }
  if (drag_ && !pressed_on_) follow_drag(sight);
  if (io.MouseDown[ImGuiMouseButton_Left]) return;
  if (pressed_on_) bench.select(*std::exchange(pressed_on_, {}), io.KeyShift || io.KeyCtrl);
  drag_.reset();
}

/// Takes hold of a handle or a selected shape. Any other press is a click or turns the view.
void Editor::press(const Sight& sight, const std::optional<Gizmo>& gizmo,
                   std::optional<Handle> handle) {
  const Tree& tree = sight.world.nodes;
  dragged_.clear();
  if (handle) {
    drag_ = {tree, sight.nodes, *gizmo, *handle, sight.ray};
    return;
  }
  const ivec2 pixel = min(ivec2(sight.cursor), sight.view.size - 1);
  const std::optional<Picked> picked = sight.renderer.pick(sight.world, sight.view, pixel);
  pressed_on_ = picked ? picked->node : NodeId{};
  // Ground fills the picture, and whoever drags on it means to look around.
  const auto holds = [&](NodeId id) {
    const bool is_ground = tree.find<Terrain>(picked->node) || tree.find<Plane>(picked->node) ||
                           tree.find<Scatter>(picked->node);
    return !is_ground && is_within(tree, picked->node, id);
  };
  if (picked && std::ranges::any_of(sight.nodes, holds))
    drag_ = {tree, sight.nodes, *gizmo, Handle::body, sight.ray, picked->point.position};
}

void Editor::follow_drag(const Sight& sight) {
  const bool is_cancelled = ImGui::IsKeyPressed(ImGuiKey_Escape);
  if (dragged_.empty() && !is_dragging()) return;
  std::optional<vec3> surface;
  if (drag_->handle == Handle::beam && !is_cancelled) {
    if (const auto hit =
            cast_ray(sight.world, simulation_, sight.ray, any_distance, drag_->nodes.front()))
      surface = hit->point;
  }
  const bool snaps = !is_cancelled && snaps_ != ImGui::GetIO().KeyCtrl;
  const Dragged now = drag_to(*drag_, is_cancelled ? drag_->ray : sight.ray, snaps, surface);
  mark_words(sight.cursor + vec2(2.5f, -1.2f) * em(), now.amount, ink::value);
  if (std::exchange(dragged_, now.settings) != now.settings)
    ask({verb_of(*drag_) + label_for(drag_->tree, drag_->nodes), {{.set = now.settings}}});
  if (!now.settings.empty()) bench.last_change = now.settings.front();
  if (is_cancelled) drag_.reset();
}

void Editor::follow_brush(const Sight& sight, bool is_in_picture) {
  const Tree& tree = sight.world.nodes;
  if (stroke_ && !tree.find<Terrain>(stroke_->terrain)) stroke_.reset();
  const auto hit = is_in_picture || stroke_ ? ground_along(tree, sight.ray) : std::nullopt;
  if (hit)
    mark_brush(sight.view, tree, *hit,
               brush_cells_ * tree.find<Terrain>(hit->terrain)->surface->cell());
  if (hit && ImGui::IsMouseClicked(ImGuiMouseButton_Left))
    stroke_ = {hit->terrain, hit->local, hit->local.y};
  if (!stroke_) return;
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    ask({"brush", {{.verb = Verb::settle, .node = path_of(tree, stroke_->terrain)}}});
    stroke_.reset();
  } else if (hit && hit->terrain == stroke_->terrain) {
    dab(tree, hit->local);
  }
}

void Editor::dab(const Tree& tree, vec3 place) {
  const float radius = brush_cells_ * tree.find<Terrain>(stroke_->terrain)->surface->cell();
  const float count =
      std::clamp(std::ceil(3 * distance(stroke_->last, place) / radius), 1.0f, most_dabs);
  const float effort = brush_strength_ * std::min(ImGui::GetIO().DeltaTime, 0.1f) / count;
  Operation one{.verb = Verb::raise, .node = path_of(tree, stroke_->terrain), .radius = radius};
  if (tool_ == Tool::raise || tool_ == Tool::lower) {
    one.amount = effort * raising_rate * (tool_ == Tool::raise ? radius : -radius);
  } else {
    one.verb = tool_ == Tool::smooth ? Verb::smooth : Verb::flatten;
    one.amount = std::min(effort * smoothing_rate, 1.0f);
  }
  constexpr const char* words[] = {"raise", "lower", "smooth", "flatten"};
  Edit edit{words[int(tool_) - int(Tool::raise)] + std::string(" the ground")};
  for (int i = 1; i <= int(count); ++i) {
    one.at = mix(stroke_->last, place, float(i) / count);
    one.at.y = stroke_->level;
    edit.operations.push_back(one);
  }
  stroke_->last = place;
  ask(std::move(edit));
}

void Editor::turn_view(const Sight& sight) {
  // A free cursor has less room than a captured mouse. Orbiting has a gain of its own.
  const vec2 moved = (sight.cursor - *looking_from_) * (sight.view.camera.pivot ? 1.0f : 2.0f);
  if (moved != vec2(0)) wishes_.camera.push_back({.mouse = moved});
  looking_from_ = sight.cursor;
  if (!ImGui::IsAnyMouseDown()) looking_from_.reset();
}

/// Each notch covers a share of the way to whatever is under the cursor.
void Editor::zoom(const Sight& sight, float notches) {
  const Camera& camera = sight.world.camera;
  // The game's own wheel zooms on a pivot, and otherwise sets the flying speed.
  if (camera.pivot || ImGui::GetIO().KeyShift) return wishes_.camera.push_back({.wheel = notches});
  const auto hit = cast_ray(sight.world, simulation_, sight.ray, any_distance);
  const float away = hit ? hit->distance : 3 * camera.fly_speed.value_or(1);
  const float step = away * (1 - std::pow(0.85f, notches));
  const vec3 eye = camera.position + sight.ray.direction * std::min(step, away - camera.radius);
  wishes_.camera.push_back({.set = {{"camera.position", shortest(eye)}}});
}

}  // namespace lightwalk
