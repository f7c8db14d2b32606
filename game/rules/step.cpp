// Looks keys up in the table of controls, and runs a tick's parts in order.
#include "game/rules/step.hpp"

#include <algorithm>

#include "engine/core/letter_case.hpp"
#include "engine/input/keyboard.hpp"
#include "engine/scene/motion.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/controls.hpp"
#include "game/rules/edit_rules.hpp"
#include "game/rules/game.hpp"
#include "game/rules/holding.hpp"
#include "game/rules/lesson.hpp"
#include "game/rules/mode_rules.hpp"
#include "game/rules/returning.hpp"

namespace lightwalk {
namespace {

/// A lesson's switch comes before the table. False if the key means nothing.
bool act_on(Turn& turn, std::string_view key, bool repeated) {
  if (has_switch(turn.world, key)) {
    if (!repeated) press_switch(turn, key);
    return true;
  }
  const Binding binding = binding_of(key, only(turn.world.camera.mode));
  if (!binding) return false;
  const Trigger trigger = binding.control->trigger;
  if (trigger == Trigger::repeat || (trigger == Trigger::press && !repeated)) {
    binding.control->act(turn, binding.key);
  }
  return true;
}

/// Shift picks a letter's capital if that means something, but a runner's keys stay plain.
void act_on(Turn& turn, const KeyPress& press) {
  const bool running = turn.steering.run && turn.steering.direction != vec3(0);
  const bool stays_plain =
      running && std::string_view("wasdcehtg").find(press.key) != std::string_view::npos;
  if (press.shifted && press.key.size() == 1 && !stays_plain) {
    const std::string capital(1, capital_letter(press.key[0]));
    if (act_on(turn, capital, press.repeated)) return;
  }
  act_on(turn, press.key, press.repeated);
}

void apply_keys(Turn& turn, const TickInput& input) {
  for (const std::string& key : input.active) {
    const Binding binding = binding_of(key, only(turn.world.camera.mode));
    if (binding && binding.control->trigger == Trigger::hold && !has_switch(turn.world, key)) {
      binding.control->act(turn, binding.key);
    }
  }
  for (const KeyPress& press : input.presses) attempt(turn, [&] { act_on(turn, press); });
}

void apply_stick(Steering& steering, vec2 stick) {
  if (stick == vec2(0)) return;
  steering.direction += vec3(stick.x, 0, stick.y);
  steering.throttle = std::min(length(stick), 1.0f);
  steering.steps -= stick.y * walking_speed * seconds_per_tick;
}

void apply_mouse(Turn& turn, const TickInput& input) {
  turn.steering.look -= input.mouse * degrees_per_pixel;
  if (input.wheel == 0) return;
  if (const NodeId grabbed = held_with(turn.world.nodes, Grip::grabbed)) {
    change_held_distance(turn, grabbed, input.wheel);
  } else {
    turn_wheel(turn, input.wheel);
  }
}

/// Whether it matters how long a key is down. Only such keys are kept in the world.
bool is_tracked(std::string_view key) {
  const Binding binding = binding_of(key, every_mode);
  return binding && binding.control->trigger != Trigger::press;
}

/// A tick's input, and the keys that are down after it.
struct Reading {
  TickInput input;
  Keyboard keyboard;
};

/// Valid until the thread's next call.
Reading& read_ahead(const Tree& tree, std::span<const InputEvent> events) {
  thread_local Reading reading;
  reading.keyboard.down.clear();
  if (const auto* held = tree.find<Keyboard>(Tree::root)) reading.keyboard = *held;
  reading.input = take_events(reading.keyboard, events, std::move(reading.input));
  return reading;
}

const TickInput& read_keyboard(Tree& tree, std::span<const InputEvent> events) {
  Reading& reading = read_ahead(tree, events);
  std::erase_if(reading.keyboard.down, [](const HeldKey& held) { return !is_tracked(held.key); });
  if (reading.keyboard.down.empty()) {
    tree.erase<Keyboard>(Tree::root);
  } else {
    tree.edit<Keyboard>(Tree::root) = reading.keyboard;
  }
  return reading.input;
}

}  // namespace

Outcome step(World& world, Simulation& simulation, std::span<const InputEvent> events,
             const WorldFormat& format) {
  Turn turn{world, simulation, format};
  for (const InputEvent& event : events) apply_edits(turn, event);
  const TickInput& input = read_keyboard(world.nodes, events);
  apply_stick(turn.steering, input.stick);
  apply_keys(turn, input);
  apply_mouse(turn, input);
  const bool advances = takes_tick(turn);
  if (advances) {
    settle_terrains(turn);
    advance(world, simulation);
  }
  steer_camera(world, simulation, turn.steering);
  follow_camera(turn);
  visit_exhibits(world);
  if (advances) {
    return_lost_things(turn);
    follow_rules(turn);
  }
  return std::move(turn.outcome);
}

int ticks_to_rewind(const World& world, std::span<const InputEvent> events) {
  const TickInput& input = read_ahead(world.nodes, events).input;
  if (!input.is_active(rewind_key) || has_switch(world, rewind_key)) return 0;
  return input.is_active("shift") ? 4 : 1;
}

Outcome stand_still(World& world, Simulation& simulation, std::span<const InputEvent> events,
                    const WorldFormat& format) {
  Turn turn{world, simulation, format};
  const TickInput& input = read_keyboard(world.nodes, events);
  for (const KeyPress& press : input.presses) {
    // What any other key changes would be wound back at once.
    const bool outlasts = press.key == "p" || press.key == "o" || press.key == "tab";
    if (is_reserved(press.key) || (outlasts && !has_switch(world, press.key))) act_on(turn, press);
  }
  return std::move(turn.outcome);
}

Script events_to_match(const World& world, std::span<const std::string> really_down) {
  Script events;
  if (const auto* keyboard = world.nodes.find<Keyboard>(Tree::root)) {
    for (const HeldKey& held : keyboard->down) {
      if (std::ranges::count(really_down, held.key) == 0) events.push_back({.up = held.key});
    }
  }
  for (const std::string& key : really_down) {
    const Binding binding = binding_of(key, only(world.camera.mode));
    if (binding && binding.control->trigger == Trigger::hold) events.push_back({.down = key});
  }
  return events;
}

}  // namespace lightwalk
