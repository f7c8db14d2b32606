// Draws the goal at the bottom of the picture.
#include "game/app/compass.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/inspector/panel.hpp"
#include "engine/inspector/scene_marks.hpp"
#include "engine/scene/traversal.hpp"
#include "game/app/key_labels.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/game.hpp"
#include "game/rules/way.hpp"

namespace lightwalk {
namespace {

/// Nearer than this, in metres, the target needs no pointing out.
constexpr float arrived = 5;

/// `way` is on screen: up is straight ahead.
void draw_needle(vec2 way) {
  ImGui::Dummy({em(), em()});
  const vec2 middle = from_imgui(ImGui::GetItemRectMin()) + em() / 2;
  const vec2 along = way * 0.55f * em();
  const vec2 aside = vec2(-along.y, along.x) * 0.7f;
  for (const float side : {-1.0f, 1.0f}) {
    ImGui::GetWindowDrawList()->AddTriangleFilled(
        to_imgui(middle + along), to_imgui(middle - along * 0.35f),
        to_imgui(middle - along * 0.8f + side * aside), packed(ink::key));
  }
}

void mark_target(const View& view, vec3 target) {
  const std::optional<vec2> pixel = pixel_of(view, target);
  if (!pixel || *pixel != clamp(*pixel, vec2(0), vec2(view.size))) return;
  ImDrawList& shapes = *ImGui::GetBackgroundDrawList();
  shapes.AddNgon(to_imgui(*pixel), 0.45f * em(), packed(ink::backdrop, 0.6f), 4, em() / 4);
  shapes.AddNgon(to_imgui(*pixel), 0.45f * em(), packed(ink::key), 4, em() / 9);
}

}  // namespace

void draw_compass(const World& world, const View& view) {
  const Goal* goal = current_goal(world);
  if (!goal) return;
  const Panel panel("goal", view.size, {.anchor = {0.5f, 1}, .offset = {0, -3}, .opacity = 0.75f});
  if (world.nodes.contains(goal->target)) {
    const vec3 target = origin_of(world.nodes, goal->target);
    const auto* game = world.nodes.find<Game>(Tree::root);
    const Way way =
        way_between(view.camera.position, target, game ? game->trail : std::span<const vec2>());
    const vec3 offset = inverse(heading_of(view.camera)) * (way.towards - view.camera.position);
    const vec3 needle = unit_or({offset.x, 0, offset.z}, -z_axis);
    draw_needle({needle.x, needle.z});
    ImGui::SameLine();
    text(fmt::format("{:.0f} m", way.metres), ink::key);
    ImGui::SameLine(0, em());
    // A mark that lies across a lake would tempt the player off the trail.
    if (way.metres > arrived && way.metres < 1.15f * distance(view.camera.position, target))
      mark_target(view, target);
  }
  text(with_key_labels(goal->text), ink::plain, std::max(float(view.size.x) / em() - 10, 10.0f));
}

}  // namespace lightwalk
