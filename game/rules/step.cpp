// Looks keys up in the table of controls, and runs a tick's parts in order.
#include "game/rules/step.hpp"

#include <algorithm>

#include "engine/input/keyboard.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/controls.hpp"
#include "game/rules/holding.hpp"
#include "game/rules/player.hpp"

namespace lightwalk {
namespace {

/// Shift picks a letter's capital binding if it has one, except that a runner's `h` is still help.
Binding binding_for(const KeyPress& press, const Turn& turn) {
  const Modes mode = only(turn.world.camera.mode);
  const bool running = turn.steering.run && turn.steering.direction != vec3(0);
  if (press.shifted && press.key.size() == 1 && !(running && press.key == "h")) {
    const std::string capital(1, char(std::toupper(static_cast<unsigned char>(press.key[0]))));
    if (const Binding binding = binding_of(capital, mode)) return binding;
  }
  return binding_of(press.key, mode);
}

void apply_keys(Turn& turn, const TickInput& input) {
  for (const std::string& key : input.active) {
    const Binding binding = binding_of(key, only(turn.world.camera.mode));
    if (binding && binding.control->trigger == Trigger::hold)
      binding.control->act(turn, binding.key);
  }
  for (const KeyPress& press : input.presses) {
    const Binding binding = binding_for(press, turn);
    if (!binding) continue;
    const Trigger trigger = binding.control->trigger;
    if (trigger == Trigger::repeat || (trigger == Trigger::press && !press.repeated)) {
      binding.control->act(turn, binding.key);
    }
  }
}

void apply_mouse(Turn& turn, const TickInput& input) {
  turn.steering.look -= input.mouse * degrees_per_pixel;
  if (input.wheel == 0) return;
  if (const NodeId grabbed = held_with(turn.world.nodes, Grip::grabbed)) {
    change_held_distance(turn, grabbed, input.wheel);
  } else if (turn.world.camera.mode == CameraMode::fly) {
    change_fly_speed(turn, input.wheel);
  }
}

/// Whether it matters how long a key is down. Only such keys are kept in the world.
bool is_tracked(std::string_view key) {
  const Binding binding = binding_of(key, every_mode);
  return binding && binding.control->trigger != Trigger::press;
}

TickInput read_keyboard(Tree& tree, std::span<const InputEvent> events) {
  Keyboard& keyboard = tree.edit<Keyboard>(Tree::root);
  TickInput input = take_events(keyboard, events);
  std::erase_if(keyboard.down, [](const HeldKey& held) { return !is_tracked(held.key); });
  if (keyboard.down.empty()) tree.erase<Keyboard>(Tree::root);
  return input;
}

}  // namespace

Outcome step(World& world, Simulation& simulation, std::span<const InputEvent> events) {
  Turn turn{world, simulation};
  const TickInput input = read_keyboard(world.nodes, events);
  apply_keys(turn, input);
  apply_mouse(turn, input);
  if (!player_of(world).paused) advance(world, simulation);
  move_camera(turn);
  follow_camera(turn);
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
