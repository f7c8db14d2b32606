// Every key and what it does.
#include "game/rules/controls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/scene/light.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/holding.hpp"
#include "game/rules/lab_rules.hpp"
#include "game/rules/light_rules.hpp"
#include "game/rules/player.hpp"

namespace lightwalk {
namespace {

constexpr Modes walking = only(CameraMode::walk);
constexpr Modes flying = only(CameraMode::fly);
constexpr Modes in_lab = only(CameraMode::lab);

/// +1 for the first key of a pair, and −1 for the second.
float sign_of(int key) {
  return key % 2 == 0 ? 1 : -1;
}

template <Request request>
void ask(Turn& turn, int /*key*/) {
  turn.outcome.requests.push_back(request);
}

template <void (*action)(Turn&)>
void just(Turn& turn, int /*key*/) {
  action(turn);
}

template <bool LightingSwitches::*term>
std::string term_text(const World& world) {
  return on_or_off(world.lighting.*term);
}

std::string keyed_lights_text(const World& world) {
  std::string text;
  for (const Switch& it : switches_of(world.nodes)) {
    if (!it.key) continue;
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", *it.key,
                        on_or_off(world.nodes.find<Light>(it.light)->enabled));
  }
  return text;
}

std::string label_or_empty(const World& world, NodeId id) {
  return id ? label_of(world.nodes, id) : "";
}

template <Grip grip>
std::string held_text(const World& world) {
  return label_or_empty(world, held_with(world.nodes, grip));
}

void toggle_pause(Turn& turn) {
  bool& paused = turn.world.nodes.edit<Player>(Tree::root).paused;
  paused = !paused;
}

ControlGroup moving() {
  return {"Moving",
          {
              {{"w", "a", "s", "d"},
               "Walk or fly",
               [](Turn& turn, int key) {
                 turn.steering.direction += std::array{-z_axis, -x_axis, z_axis, x_axis}[key];
               },
               nullptr,
               Trigger::hold,
               walking | flying},
              {{"mouse"}, "Look around"},
              {{"left", "right", "up", "down"},
               "Look around",
               [](Turn& turn, int key) {
                 turn.steering.look[key / 2] += sign_of(key) * arrow_degrees_per_tick;
               },
               nullptr,
               Trigger::hold,
               walking | flying},
              {{"shift"},
               "Run",
               [](Turn& turn, int) { turn.steering.run = true; },
               nullptr,
               Trigger::hold,
               walking | flying},
              {{"space"},
               "Jump, or rise when flying",
               [](Turn& turn, int) { turn.steering.direction.y += 1; },
               nullptr,
               Trigger::hold,
               walking | flying},
              {{"c"},
               "Sink when flying",
               [](Turn& turn, int) { turn.steering.direction.y -= 1; },
               nullptr,
               Trigger::hold,
               flying},
              {{"wheel"},
               "Flying speed",
               nullptr,
               [](const World& world) {
                 return fmt::format("{:.3g} m/s", world.camera.fly_speed.value_or(walking_speed));
               }},
              {{"f"},
               "Camera mode: walk, fly, lab",
               just<next_camera_mode>,
               [](const World& world) {
                 return std::string(choice_names(CameraMode{})[size_t(world.camera.mode)]);
               }},
              {{"e"}, "Pick up or put down", just<pick_up_or_put_down>, held_text<Grip::carried>},
          }};
}

ControlGroup lab_camera() {
  return {"The camera in lab mode",
          {
              {{"up", "down"},
               "Pitch by ±1°",
               [](Turn& turn, int key) { turn_camera(turn, x_axis, sign_of(key)); },
               nullptr,
               Trigger::repeat,
               in_lab},
              {{"left", "right"},
               "Yaw by ±1°",
               [](Turn& turn, int key) { turn_camera(turn, y_axis, sign_of(key)); },
               nullptr,
               Trigger::repeat,
               in_lab},
              {{"a", "d"},
               "Roll by ±1°",
               [](Turn& turn, int key) { turn_camera(turn, z_axis, sign_of(key)); },
               nullptr,
               Trigger::repeat,
               in_lab},
              {{"w", "s"},
               "One unit forward or back",
               [](Turn& turn, int key) { turn.steering.steps += sign_of(key); },
               nullptr,
               Trigger::repeat,
               in_lab},
          }};
}

ControlGroup lights() {
  return {"Lights",
          {
              {{"1", "2", "3", "4", "5", "6"},
               "Switch a light each",
               [](Turn& turn, int key) { switch_light_with_key(turn, key + 1); },
               keyed_lights_text},
              {{"[", "]"},
               "Choose a light",
               [](Turn& turn, int key) { choose_light(turn, key == 0 ? -1 : 1); },
               [](const World& world) {
                 return label_or_empty(world, chosen_light(world, switches_of(world.nodes)));
               }},
              {{"t"}, "Switch the chosen light", just<switch_chosen_light>},
              {{"g"},
               "Grab the chosen light, or leave it",
               just<grab_or_leave_light>,
               held_text<Grip::grabbed>},
              {{"wheel"}, "Distance of the grabbed light"},
          }};
}

ControlGroup equation() {
  using Terms = LightingSwitches;
  return {"The lighting equation",
          {
              {{"M", "m"},
               "Ambient off and on",
               [](Turn& turn, int key) { set_term(turn, &Terms::ambient, "Ambient", key == 1); },
               term_text<&Terms::ambient>},
              {{"N", "n"},
               "Diffuse off and on",
               [](Turn& turn, int key) { set_term(turn, &Terms::diffuse, "Diffuse", key == 1); },
               term_text<&Terms::diffuse>},
              {{"B", "b"},
               "Specular off and on",
               [](Turn& turn, int key) { set_term(turn, &Terms::specular, "Specular", key == 1); },
               term_text<&Terms::specular>},
              {{"H"},
               "Half vector on or off",
               [](Turn& turn, int) {
                 set_term(turn, &Terms::half_vector, "Half vector",
                          !turn.world.lighting.half_vector);
               },
               term_text<&Terms::half_vector>},
          }};
}

ControlGroup selection() {
  return {
      "The selection",
      {
          {{"v"}, "Each of its nodes in turn, then all", just<narrow_selection>, selection_text},
          {{"+", "-"},
           "Shininess ±2 (= works as +)",
           [](Turn& turn, int key) { change_shininess(turn, 2 * sign_of(key)); },
           shininess_text,
           Trigger::repeat},
          {{"i", "j", "k", "l"},
           "Scale x ±0.5, y ±0.5",
           [](Turn& turn, int key) { change_scale(turn, key / 2, sign_of(key) / 2); },
           scale_text,
           Trigger::repeat},
          {{"r"}, "Reset the scale", just<reset_scale>},
          {{"0", "9"},
           "Spot cone ±1°",
           [](Turn& turn, int key) { change_cone(turn, sign_of(key)); },
           cone_text,
           Trigger::repeat},
          {{"8", "7"},
           "Spot exponent ±3",
           [](Turn& turn, int key) { change_spot_exponent(turn, 3 * sign_of(key)); },
           spot_exponent_text,
           Trigger::repeat},
          {{".", ","},
           "Subdivision or sphere detail ±1",
           [](Turn& turn, int key) { change_detail(turn, int(sign_of(key))); },
           detail_text},
      }};
}

ControlGroup program() {
  return {"The game",
          {
              {{"h", "f1"}, "Show or hide this help", ask<Request::help>},
              {{"mouse_left"}, "Capture the mouse", ask<Request::capture_mouse>},
              {{"escape"}, "Release the mouse", ask<Request::release_mouse>},
              {{"f5"}, "Save everything", ask<Request::save>},
              {{load_key}, "Load that save", ask<Request::load>},
              {{"f8"}, "Take back the last load", ask<Request::take_back_load>},
              {{"p"},
               "Pause all but the camera",
               just<toggle_pause>,
               [](const World& world) { return std::string(on_or_off(player_of(world).paused)); }},
              {{"f12"}, "Save a screenshot", ask<Request::screenshot>},
          }};
}

}  // namespace

std::span<const ControlGroup> control_groups() {
  static const std::array groups{moving(),   lights(),    program(),
                                 equation(), selection(), lab_camera()};
  return groups;
}

Binding binding_of(std::string_view key, Modes modes) {
  // On many keyboards + needs Shift, and = is the same key without it.
  if (key == "=") key = "+";
  for (const ControlGroup& group : control_groups()) {
    for (const Control& control : group.controls) {
      const auto found = std::ranges::find(control.keys, key);
      if (found != control.keys.end() && control.act && (control.modes & modes) != 0) {
        return {&control, int(found - control.keys.begin())};
      }
    }
  }
  return {};
}

}  // namespace lightwalk
