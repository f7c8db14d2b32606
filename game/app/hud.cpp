// Draws the HUD.
#include "game/app/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "engine/inspector/panel.hpp"
#include "engine/inspector/scene_marks.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/modes.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/load.hpp"
#include "game/app/compass.hpp"
#include "game/app/key_labels.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/game.hpp"
#include "game/rules/holding.hpp"
#include "game/rules/lesson.hpp"
#include "game/rules/player.hpp"

namespace lightwalk {
namespace {

constexpr size_t most_messages = 3;
constexpr ptrdiff_t most_lights_listed = 10;
constexpr float message_width = 50;
constexpr int first_steps_ticks = 60 * ticks_per_second;

/// Full and in the light's colour when on, and an empty ring when off.
void draw_lamp(const Light& light) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 center{corner.x + em() / 2, corner.y + em() / 2};
  const vec3 color = light.enabled ? mix(light.color, vec3(1), 0.15f) : ink::dim;
  ImDrawList& shapes = *ImGui::GetWindowDrawList();
  if (light.enabled) shapes.AddCircleFilled(center, 0.34f * em(), packed(color));
  shapes.AddCircle(center, 0.34f * em(), packed(color), 0, 1.5f);
  ImGui::Dummy({em(), em()});
}

/// The keys that matter now, in a row that wraps.
void draw_hints(const World& world, ivec2 picture, bool has_mouse, bool is_inspecting) {
  const Tree& tree = world.nodes;
  const Panel panel("hints", picture, {.anchor = {0, 1}, .offset = {0.8f, -0.8f}});
  bool is_first = true;
  const auto hint = [&](const std::string& key, const std::string& does) {
    const float width =
        ImGui::CalcTextSize(key.c_str()).x + ImGui::CalcTextSize(does.c_str()).x + 3 * em();
    if (!std::exchange(is_first, false) && ImGui::GetItemRectMax().x + width < float(picture.x)) {
      ImGui::SameLine(0, 1.2f * em());
    }
    text(key, ink::key);
    ImGui::SameLine();
    text(does);
  };
  hint(key_label("h"), "help");
  hint(key_label("escape"), "menu");
  // A game keeps its tools out of the way.
  const bool is_game = tree.find<Game>(Tree::root) && world.camera.mode == CameraMode::walk;
  if (!is_game || is_inspecting) hint(key_label("tab"), is_inspecting ? "close" : "inspect");
  if (!is_game) hint(key_label("f10"), "edit");
  static const std::vector<std::string_view> modes = choice_names(CameraMode{});
  if (!is_game) hint(key_label("f"), std::string(modes[size_t(world.camera.mode)]));
  if (!has_mouse && orbits(world.camera)) hint("drag", "orbit");
  if (!has_mouse && is_inspecting) hint("click", "probe");
  if (is_game && world.tick < first_steps_ticks) hint(key_label("walking"), "walk");
  if (!has_mouse && !is_inspecting && !orbits(world.camera))
    hint(key_label("looking"), "look around");
  if (player_of(world).paused) hint(key_label("p"), "paused");
  if (const NodeId grabbed = held_with(tree, Grip::grabbed))
    hint(key_label("g"), "leave " + label_of(tree, grabbed));
  if (const NodeId carried = held_with(tree, Grip::carried); carried && !usable_in_reach(world)) {
    hint(key_label("e"), "put down " + label_of(tree, carried));
  }
}

/// What `e` would use or pick up, just below the middle of the picture.
void draw_prompt(const World& world, ivec2 picture) {
  const Tree& tree = world.nodes;
  const NodeId usable = usable_in_reach(world);
  const NodeId near = held_with(tree, Grip::carried) ? NodeId{} : carryable_in_reach(world);
  if (!usable && !near) return;
  const Panel panel("prompt", picture, {.anchor = {0.5f, 0.68f}, .opacity = 0.75f});
  text(key_label("e"), ink::key);
  ImGui::SameLine();
  text(usable ? tree.find<Usable>(usable)->label : "pick up " + label_of(tree, near));
}

void draw_rewinding(float seconds_left, ivec2 picture) {
  const Panel panel("rewinding", picture, {.anchor = {0.5f, 0}, .offset = {0, 0.8f}});
  text(seconds_left > 0 ? fmt::format("← Rewinding: {:.0f} s left", std::ceil(seconds_left))
                        : "This is as far back as it goes",
       ink::key);
}

void draw_labels(const Tree& tree, const View& view) {
  tree.column<Label>().for_each([&](NodeId id, const Label& label) {
    if (distance(origin_of(tree, id), view.camera.position) > label.range.value_or(INFINITY))
      return;
    const std::optional<vec2> pixel = pixel_of(view, origin_of(tree, id));
    if (pixel && *pixel == clamp(*pixel, vec2(0), vec2(view.size)))
      mark_words(*pixel, label.text, ink::plain);
  });
}

}  // namespace

void Hud::say(std::string text, bool is_failure) {
  // A value that is being stepped replaces its own last report.
  const auto subject = [](const std::string& line) {
    return line.substr(0, line.find_first_of(":0123456789"));
  };
  std::erase_if(messages_, [&](const Message& old) { return subject(old.text) == subject(text); });
  messages_.push_back({std::move(text), is_failure, is_failure ? 12.0f : 3.0f});
  if (messages_.size() > most_messages) messages_.pop_front();
}

void Hud::announce(std::string text) {
  constexpr float letters_read_in_a_second = 12;
  const float seconds = 2.5f + float(text.size()) / letters_read_in_a_second;
  announcement_ = {std::move(text), false, seconds};
}

void Hud::draw_announcement(ivec2 picture) const {
  if (announcement_.seconds_left <= 0) return;
  const float fading = std::min(announcement_.seconds_left, 1.0f);
  const Panel panel("announcement", picture, {.anchor = {0.5f, 0.14f}, .opacity = 0.8f * fading});
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, fading);
  text(with_key_labels(announcement_.text), ink::key, std::min(32.0f, float(picture.x) / em() - 3));
  ImGui::PopStyleVar();
}

void Hud::age(float seconds) {
  announcement_.seconds_left -= seconds;
  for (Message& message : messages_) message.seconds_left -= seconds;
  std::erase_if(messages_, [](const Message& message) { return message.seconds_left < 0; });
}

void Hud::draw_lights_and_labels(const World& world, const View& view) {
  find_lights(world.nodes);
  draw_labels(world.nodes, view);
  draw_lights(world, view.size);
}

void Hud::draw(const World& world, const View& view, bool has_mouse, bool is_inspecting) {
  draw_lights_and_labels(world, view);
  draw_prompt(world, view.size);
  draw_compass(world, view);
  if (rewinding) draw_rewinding(*rewinding, view.size);
  if (!rewinding) draw_announcement(view.size);
  draw_hints(world, view.size, has_mouse, is_inspecting);
}

void Hud::find_lights(const Tree& tree) {
  const std::pair stamps{tree.structure_stamp(), tree.column<Light>().stamp()};
  if (stamps == lights_seen_) return;
  lights_seen_ = stamps;
  switches_ = switches_of(tree);
  has_light_ = !nodes_with<Light>(tree).empty();
}

void Hud::draw_lights(const World& world, ivec2 picture) const {
  if (has_light_ && switches_.empty()) return;
  const Panel panel("lights", picture, {.offset = vec2(0.8f)});
  if (!has_light_) return text(no_light_notice, ink::failure, message_width / 2);

  // Of a long list, the page that holds the chosen light.
  const NodeId chosen = chosen_light(world, switches_);
  const ptrdiff_t index = std::ranges::find(switches_, chosen, &Switch::light) - switches_.begin();
  const ptrdiff_t first = index - index % most_lights_listed;
  const ptrdiff_t count = std::min(most_lights_listed, std::ssize(switches_) - first);
  for (const Switch& it : std::span(switches_).subspan(first, count)) {
    const Light& light = *world.nodes.find<Light>(it.light);
    text(it.key ? key_label(std::to_string(*it.key)) : "", ink::key);
    ImGui::SameLine(1.6f * em());
    draw_lamp(light);
    ImGui::SameLine();
    text(on_or_off(light.enabled), light.enabled ? ink::plain : ink::dim);
    ImGui::SameLine(4.8f * em());
    text(light_label(world.nodes, it.light), light.enabled ? ink::plain : ink::dim);
    if (it.light != chosen) continue;
    ImGui::SameLine();
    text("←", ink::key);
  }
  if (count < std::ssize(switches_)) {
    text(fmt::format("{}–{} of {}", first + 1, first + count, switches_.size()), ink::dim);
  }
}

void Hud::draw_messages(const World& world, ivec2 picture) const {
  const auto mistakes = inherited<Mistakes>(world.nodes);
  if (messages_.empty() && shader_error.empty() && file_error.empty() && mistakes == Mistakes{})
    return;
  const Panel panel("messages", picture,
                    {.anchor = {0.5f, 1}, .offset = {0, -5.2f}, .opacity = 0.75f});
  const float width = std::min(message_width, float(picture.x) / em() - 3);
  for (const Message& message : messages_) {
    text(message.text, message.is_failure ? ink::failure : ink::plain, width);
  }
  for (const Field& mistake : Mistakes::fields().fields) {
    if (*static_cast<const bool*>(mistake.in(&mistakes))) text(mistake.help, ink::key, width);
  }
  if (!shader_error.empty())
    text(shader_error + "\nThe last good shaders keep running.", ink::failure, width);
  if (!file_error.empty())
    text(file_error + "\nThe last good world keeps running.", ink::failure, width);
}

}  // namespace lightwalk
