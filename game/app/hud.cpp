// Draws the HUD.
#include "game/app/hud.hpp"

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>

#include "engine/scene/light.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/load.hpp"
#include "game/app/help_panel.hpp"
#include "game/app/panel.hpp"
#include "game/rules/holding.hpp"
#include "game/rules/player.hpp"

namespace lightwalk {
namespace {

constexpr size_t most_messages = 3;
constexpr ptrdiff_t most_lights_listed = 10;
constexpr float message_width = 50;

/// Full and in the light's colour when on, and an empty ring when off.
void draw_lamp(const Light& light) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImVec2 center{corner.x + em() / 2, corner.y + em() / 2};
  const vec3 color = light.enabled ? mix(light.color, vec3(1), 0.15f) : ink::dim;
  const ImColor packed(color.r, color.g, color.b);
  ImDrawList& shapes = *ImGui::GetWindowDrawList();
  if (light.enabled) shapes.AddCircleFilled(center, 0.34f * em(), packed);
  shapes.AddCircle(center, 0.34f * em(), packed, 0, 1.5f);
  ImGui::Dummy({em(), em()});
}

void draw_hint(std::string_view key, std::string_view does) {
  text(key, ink::key);
  ImGui::SameLine();
  text(does);
  ImGui::SameLine(0, 1.2f * em());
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

void Hud::draw(const World& world, ivec2 size, bool has_mouse, float seconds) {
  for (Message& message : messages_) message.seconds_left -= seconds;
  std::erase_if(messages_, [](const Message& message) { return message.seconds_left < 0; });
  find_lights(world.nodes);
  overlay_.begin(size, float(std::clamp(std::min(size.x / 80, size.y / 42), 7, 64)));
  if (shows_help) {
    draw_help(world);
  } else {
    draw_lights(world);
    draw_hints(world, has_mouse);
  }
  draw_messages();
  overlay_.end();
}

void Hud::find_lights(const Tree& tree) {
  const std::pair stamps{tree.structure_stamp(), tree.column<Light>().stamp()};
  if (stamps == lights_seen_) return;
  lights_seen_ = stamps;
  switches_ = switches_of(tree);
  has_light_ = !nodes_with<Light>(tree).empty();
}

void Hud::draw_lights(const World& world) const {
  if (has_light_ && switches_.empty()) return;
  const Panel panel("lights", vec2(0), vec2(0.8f));
  if (!has_light_) return text(no_light_notice, ink::failure, message_width / 2);

  // Of a long list, the page that holds the chosen light.
  const NodeId chosen = chosen_light(world, switches_);
  const ptrdiff_t index = std::ranges::find(switches_, chosen, &Switch::light) - switches_.begin();
  const ptrdiff_t first = index - index % most_lights_listed;
  const ptrdiff_t count = std::min(most_lights_listed, std::ssize(switches_) - first);
  for (const Switch& it : std::span(switches_).subspan(first, count)) {
    const Light& light = *world.nodes.find<Light>(it.light);
    text(it.key ? std::to_string(*it.key) : "", ink::key);
    ImGui::SameLine(1.6f * em());
    draw_lamp(light);
    ImGui::SameLine();
    text(on_or_off(light.enabled), light.enabled ? ink::plain : ink::dim);
    ImGui::SameLine(4.8f * em());
    text(label_of(world.nodes, it.light), light.enabled ? ink::plain : ink::dim);
    if (it.light != chosen) continue;
    ImGui::SameLine();
    text("←", ink::key);
  }
  if (count < std::ssize(switches_)) {
    text(fmt::format("{}–{} of {}", first + 1, first + count, switches_.size()), ink::dim);
  }
}

void Hud::draw_hints(const World& world, bool has_mouse) const {
  const Tree& tree = world.nodes;
  const Panel panel("hints", vec2(0, 1), vec2(0.8f, -0.8f));
  draw_hint("h", "help");
  draw_hint("f", choice_names(CameraMode{})[size_t(world.camera.mode)]);
  if (!has_mouse) draw_hint("click", "look with the mouse");
  if (player_of(world).paused) draw_hint("p", "paused");
  if (const NodeId grabbed = held_with(tree, Grip::grabbed))
    draw_hint("g", "leave " + label_of(tree, grabbed));
  if (const NodeId carried = held_with(tree, Grip::carried)) {
    draw_hint("e", "put down " + label_of(tree, carried));
  } else if (const NodeId near = carryable_in_reach(world)) {
    draw_hint("e", "pick up " + label_of(tree, near));
  }
}

void Hud::draw_messages() const {
  if (messages_.empty()) return;
  const Panel panel("messages", vec2(0.5f, 1), vec2(0, -3.5f), 0.7f);
  for (const Message& message : messages_) {
    text(message.text, message.is_failure ? ink::failure : ink::plain, message_width);
  }
}

}  // namespace lightwalk
