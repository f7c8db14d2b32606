// Applies bindings, sensitivity and the pad's table.
#include "game/rules/hands.hpp"

#include <algorithm>

#include "engine/core/letter_case.hpp"
#include "engine/scene/motion.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/controls.hpp"

namespace lightwalk {
namespace {

constexpr float notches_per_tick = 0.1f;

constexpr PadButton buttons[] = {{"pad_a", "A", "space"},
                                 {"pad_b", "B", "c"},
                                 {"pad_x", "X", "e"},
                                 {"pad_y", "Y", "t"},
                                 {"pad_lb", "LB", "["},
                                 {"pad_rb", "RB", "]"},
                                 {"pad_lt", "LT", "shift"},
                                 {"pad_rt", "RT", "g"},
                                 {"pad_ls", "L3", "h"},
                                 {"pad_rs", "R3", "f"},
                                 {"pad_up", "D-pad ↑", "page_up"},
                                 {"pad_down", "D-pad ↓", "page_down"},
                                 {"pad_left", "D-pad ←", "backspace"},
                                 {"pad_right", "D-pad →", "enter"},
                                 {"pad_start", "Start", "escape"}};

std::string spelled_out(std::string key) {
  if (key == "mouse_left") return "click";
  if (key.starts_with("mouse_")) return key.substr(key.find('_') + 1) + "-click";
  if (key == "escape") return "esc";
  if (key.size() > 1) std::ranges::replace(key, '_', ' ');
  return key;
}

}  // namespace

std::span<const PadButton> pad_buttons() {
  return buttons;
}

Hands::Hands(const Preferences& preferences, const WalkingKeys& walking)
    : preferences_(preferences) {
  for (size_t i = 0; i < walking.size(); ++i) layout_.assign({"wasd"[i]}, walking[i]);
  keys_ = layout_;
  for (const Rebinding& it : preferences.keys) keys_.assign(it.usual, it.now);
}

std::string Hands::usual_key(const std::string& real) const {
  if (!is_pad_key(real)) return keys_.usual_key(real);
  if (real == "pad_left" && !has_lesson) return std::string(rewind_key);
  const auto* button = std::ranges::find(buttons, real, &PadButton::key);
  return std::string(button == std::end(buttons) ? "" : button->usual);
}

Script Hands::translate(std::span<const InputEvent> real) const {
  const vec2 gain = vec2(1, preferences_.invert_look ? -1 : 1) * preferences_.mouse_sensitivity;
  Script events;
  for (InputEvent event : real) {
    if (event.down) event.down = usual_key(*event.down);
    if (event.up) event.up = usual_key(*event.up);
    if (event.mouse) *event.mouse *= gain;
    if (event.down != "" && event.up != "") events.push_back(std::move(event));
  }
  return events;
}

std::optional<InputEvent> Hands::held(const PadState& pad,
                                      std::span<const std::string> down) const {
  InputEvent event;
  const vec2 walk = past_dead_zone(pad.left_stick, preferences_.dead_zone);
  if (walk != vec2(0)) event.stick = clamp(walk, -1.0f, 1.0f);
  if (const vec2 look = past_dead_zone(pad.right_stick, preferences_.dead_zone); look != vec2(0)) {
    // The square of the tilt leaves most of the stick's travel for fine aiming.
    const float degrees = stick_turning_speed * seconds_per_tick * preferences_.stick_sensitivity;
    event.mouse = look * vec2(1, preferences_.invert_look ? -1 : 1) *
                  (length(look) * degrees / degrees_per_pixel);
  }
  for (const std::string& real : down) {
    if (usual_key(real) == "page_up") event.wheel = notches_per_tick;
    if (usual_key(real) == "page_down") event.wheel = -notches_per_tick;
  }
  return event.stick || event.mouse || event.wheel ? std::optional(event) : std::nullopt;
}

std::string Hands::label(std::string_view usual, bool on_pad) const {
  if (on_pad) {
    if (usual == rewind_key && !has_lesson) return label("backspace", true);
    const auto* button = std::ranges::find(buttons, usual, &PadButton::usual);
    if (button != std::end(buttons)) return std::string(button->label);
    if (usual == "mouse_right") return "Back";
    if (usual == "mouse" || usual == "looking") return "right stick";
    if (usual == "walking") return "left stick";
    if (usual == "wheel") return "D-pad ↑↓";
  }
  const auto together = [&](std::initializer_list<std::string_view> keys) {
    std::string text;
    for (const std::string_view key : keys) text.append(text.empty() ? "" : " ") += label(key);
    return text;
  };
  if (usual == "walking") return together({"w", "a", "s", "d"});
  if (usual == "looking") {
    const std::initializer_list<std::string_view> arrows{"left", "right", "up", "down"};
    const bool are_usual = std::ranges::all_of(arrows, [&](auto key) { return label(key) == key; });
    return (are_usual ? "arrows" : together(arrows)) + " or click";
  }
  if (usual.size() != 1 || !is_capital(usual[0]))
    return spelled_out(keys_.real_key(std::string(usual)));
  const std::string key = label(lower_case(usual));
  const std::string shift = label("shift");
  const bool has_capital = shift == "shift" && key.size() == 1 && capital_letter(key[0]) != key[0];
  return has_capital ? std::string{capital_letter(key[0])} : shift + '+' + key;
}

std::vector<Rebinding> Hands::rebound(const std::string& usual, const std::string& real) const {
  KeyMap keys = keys_;
  keys.assign(usual, real);
  std::vector<Rebinding> changes;
  for (const auto& [job, key] : keys.moved()) {
    if (key != layout_.real_key(job)) changes.push_back({job, key});
  }
  return changes;
}

}  // namespace lightwalk
