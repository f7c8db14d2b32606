// Keeps track of which keys are down.
#include "engine/input/keyboard.hpp"

#include <algorithm>

#include "engine/core/field_table.hpp"
#include "engine/core/letter_case.hpp"

namespace lightwalk {
namespace {

const std::string shift = "shift";

/// The keys that a name stands for, in the order in which they go down.
std::vector<std::string> chord_of(const std::optional<std::string>& name) {
  if (!name) return {};
  const std::string key = key_named(*name);
  if (key.size() == 1 && is_capital(key[0])) return {shift, lower_case(key)};
  return {key};
}

bool is_down(const Keyboard& keyboard, const std::string& key) {
  return std::ranges::find(keyboard.down, key, &HeldKey::key) != keyboard.down.end();
}

void activate(TickInput& input, const std::string& key) {
  if (!input.is_active(key)) input.active.push_back(key);
}

void press(TickInput& input, const std::string& key, bool shifted) {
  input.presses.push_back({key, shifted});
  activate(input, key);
}

}  // namespace

const Type& HeldKey::fields() {
  static const Type type = record<HeldKey>(
      field<&HeldKey::key>("key", "Its name", {.required = true}),
      field<&HeldKey::ticks>("ticks", "How long it has been down", {.range = not_negative}));
  return type;
}

const Type& Keyboard::fields() {
  static const Type type = record<Keyboard>(
      field<&Keyboard::down>("down", "The keys that were down; a script carries on with them"));
  return type;
}

bool TickInput::is_active(std::string_view key) const {
  return std::ranges::find(active, key) != active.end();
}

bool TickInput::was_pressed(std::string_view key) const {
  return std::ranges::any_of(presses,
                             [&](const KeyPress& it) { return it.key == key && !it.repeated; });
}

TickInput take_events(Keyboard& keyboard, std::span<const InputEvent> events, TickInput earlier) {
  TickInput input{std::move(earlier.presses), std::move(earlier.active)};
  input.presses.clear();
  input.active.clear();
  for (const InputEvent& event : events) {
    for (const std::string& key : chord_of(event.down)) {
      if (is_down(keyboard, key)) continue;
      press(input, key, is_down(keyboard, shift));
      keyboard.down.push_back({key});
    }
    const std::vector<std::string> tapped = chord_of(event.tap);
    for (const std::string& key : tapped)
      press(input, key, tapped.size() > 1 || is_down(keyboard, shift));
    for (const std::string& key : chord_of(event.up)) {
      std::erase_if(keyboard.down, [&](const HeldKey& held) { return held.key == key; });
    }
    input.mouse += event.mouse.value_or(vec2(0));
    input.stick += event.stick.value_or(vec2(0));
    input.wheel += event.wheel.value_or(0);
  }
  for (HeldKey& held : keyboard.down) {
    const int64_t repeating_for = held.ticks++ - repeat_delay_ticks;
    if (repeating_for >= 0 && repeating_for % repeat_interval_ticks == 0) {
      input.presses.push_back({held.key, is_down(keyboard, shift), true});
    }
    activate(input, held.key);
  }
  return input;
}

}  // namespace lightwalk
