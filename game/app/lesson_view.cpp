// Puts a lesson's text at the top, and its switches and panels on the right.
#include "game/app/lesson_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/inspector/panel.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/traversal.hpp"
#include "game/app/key_labels.hpp"
#include "game/rules/lab_rules.hpp"

namespace lightwalk {
namespace {

// In text heights.
constexpr float margin = 0.8f;
constexpr float side_width = 18;
constexpr float room_for_lights = 13;
constexpr float narrowest_caption = 22;

void draw_text(const Lesson& lesson) {
  const std::string_view words =
      lesson.step > 0 ? lesson.steps[lesson.step - 1].text : lesson.caption;
  paragraph(with_key_labels(words.substr(0, words.find_last_not_of('\n') + 1)));
  if (lesson.steps.empty()) return;
  const std::string next = key_label("enter");
  fmt::memory_buffer line;
  if (lesson.step > 0) {
    fmt::format_to(fmt::appender(line), "Step {} of {} · {}: next · {}: back", lesson.step,
                   lesson.steps.size(), next, key_label("backspace"));
  } else {
    fmt::format_to(fmt::appender(line), "Press {} for a guided tour", next);
  }
  paragraph({line.data(), line.size()}, ink::key);
}

void choose(const Editing& editing, const LessonSwitch& it, size_t option) {
  for (const Setting& setting : it.settings_of(it.options[option]))
    editing.edits.push_back(setting);
}

/// The first light that is selected, or else the first of all.
NodeId shown_light(const World& world) {
  for (const NodeId id : selected_nodes(world)) {
    if (world.nodes.find<Light>(id)) return id;
  }
  const std::vector<NodeId> all = nodes_with<Light>(world.nodes);
  return all.empty() ? NodeId{} : all.front();
}

void draw_direction(const Editing& editing, NodeId id) {
  const Tree& tree = editing.world.nodes;
  vec3 typed = tree.find<Light>(id)->from.value_or(-forward_of(tree.transform(id).rotation));
  const vec3 to_light = unit_or(typed, z_axis);
  text("The light comes from", ink::dim);
  ImGui::SetNextItemWidth(-1);
  if (ImGui::InputFloat3("##from", &typed.x, "%g") && typed != vec3(0)) {
    editing.set(fmt::format("nodes.{}.light.from", path_of(tree, id)),
                fmt::format("[{}, {}, {}]", typed.x, typed.y, typed.z));
  }
  const vec3 angles = degrees(acos(clamp(to_light, -1.0f, 1.0f)));
  paragraph(fmt::format("x {:.1f}° · y {:.1f}° · z {:.1f}°", angles.x, angles.y, angles.z),
            ink::value);
}

}  // namespace

void LessonView::refresh(const World& world, const WorldFormat& format) {
  positions_.clear();
  if (!lesson_of(world)) return;
  for (const LessonSwitch& it : lesson_of(world)->switches) {
    const SwitchOption* option = current_option(world, it, format);
    positions_.push_back(option ? option - it.options.data() : it.options.size());
  }
}

void LessonView::draw(const Editing& editing, ivec2 picture, const FrameGraph& frames,
                      const Renderer& renderer) {
  const Lesson* lesson = lesson_of(editing.world);
  has_menu_ = false;
  if (!lesson) return;
  const float free_width = float(picture.x) / em() - room_for_lights - side_width - 2 * margin;
  const bool has_text = !lesson->caption.empty() || !lesson->steps.empty();
  const bool text_is_aside = has_text && free_width < narrowest_caption;
  if (has_text && !text_is_aside) {
    const Panel panel("caption", picture,
                      {.offset = {room_for_lights, margin}, .width = free_width, .opacity = 0.9f});
    draw_text(*lesson);
  }
  if (text_is_aside || !lesson->switches.empty() || !lesson->panels.empty()) {
    const Panel panel("lesson", picture, {{1, 0}, {-margin, margin}, side_width, 0.9f, true});
    // Beside the inspector the picture needs the room, so the lesson folds away.
    const bool is_beside_inspector = float(picture.x) < ImGui::GetIO().DisplaySize.x;
    if (!is_beside_inspector || ImGui::CollapsingHeader("The lesson")) {
      if (text_is_aside) draw_text(*lesson);
      draw_switches(editing, *lesson);
      for (const LessonPanel it : lesson->panels) draw_panel(editing, it, frames, renderer);
    }
  }
  draw_menu(editing, *lesson);
}

size_t LessonView::position_of(size_t index) const {
  return index < positions_.size() ? positions_[index] : SIZE_MAX;
}

void LessonView::draw_switches(const Editing& editing, const Lesson& lesson) const {
  for (size_t i = 0; i < lesson.switches.size(); ++i) {
    const LessonSwitch& it = lesson.switches[i];
    const size_t position = position_of(i);
    const bool is_at_one = position < it.options.size();
    if (ImGui::Selectable(fmt::format("##switch{}", i).c_str())) {
      choose(editing, it, is_at_one ? (position + 1) % it.options.size() : 0);
    }
    ImGui::SameLine(0, 0);
    text(it.key ? key_label(*it.key) : "", ink::key);
    ImGui::SameLine(std::max(1.8f * em(), ImGui::GetItemRectSize().x + 1.1f * em()));
    paragraph(it.label);
    if (it.options.size() == 1) continue;
    const char* const option = is_at_one ? it.options[position].label.c_str() : "other";
    ImGui::SameLine();
    if (ImGui::CalcTextSize(option).x > ImGui::GetContentRegionAvail().x) {
      ImGui::NewLine();
      ImGui::SetCursorPosX(1.8f * em());
    }
    paragraph(option, ink::value);
  }
}

void LessonView::draw_menu(const Editing& editing, const Lesson& lesson) {
  if (std::exchange(opens_menu_, false) && !lesson.switches.empty()) ImGui::OpenPopup("switches");
  const bool closes = std::exchange(closes_menu_, false);
  has_menu_ = ImGui::BeginPopup("switches");
  if (!has_menu_) return;
  if (closes) ImGui::CloseCurrentPopup();
  for (size_t i = 0; i < lesson.switches.size(); ++i) {
    const LessonSwitch& it = lesson.switches[i];
    text(it.label, ink::dim);
    for (size_t j = 0; j < it.options.size(); ++j) {
      if (ImGui::Selectable(fmt::format("##{} {}", i, j).c_str(), j == position_of(i)))
        choose(editing, it, j);
      ImGui::SameLine(1.5f * em());
      text(it.options[j].label);
    }
  }
  ImGui::EndPopup();
}

void LessonView::draw_panel(const Editing& editing, LessonPanel panel, const FrameGraph& frames,
                            const Renderer& renderer) {
  const World& world = editing.world;
  ImGui::Spacing();
  switch (panel) {
    case LessonPanel::statistics:
      return frames.draw(false);
    case LessonPanel::tree:
      return tree_.draw(editing, 18);
    case LessonPanel::shader:
      return list_variables(renderer.shader_variables(first_selected(editing)), 12);
    case LessonPanel::direction:
      if (const NodeId light = shown_light(world)) draw_direction(editing, light);
      return;
    case LessonPanel::attenuation:
      if (const NodeId light = shown_light(world)) {
        const LightSource source = place_light(world.nodes, light).source;
        plot_reach(source, distance(source.position, world.camera.position));
      }
      return;
  }
}

}  // namespace lightwalk
