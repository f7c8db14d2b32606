// Every key and what it does.
#include "game/rules/controls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/scene/light.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/holding.hpp"
#include "game/rules/lab_rules.hpp"
#include "game/rules/lesson.hpp"
#include "game/rules/light_rules.hpp"
#include "game/rules/mode_rules.hpp"
#include "game/rules/player.hpp"

namespace lightwalk {
namespace {

constexpr CameraModes walking = only(CameraMode::walk);
constexpr CameraModes flying = only(CameraMode::fly);
constexpr CameraModes in_lab = only(CameraMode::lab);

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

template <Grip grip>
std::string held_text(const World& world) {
  const NodeId id = held_with(world.nodes, grip);
  return id ? label_of(world.nodes, id) : "";
}

Control held(CameraModes modes, Control control) {
  control.trigger = Trigger::hold;
  control.modes = modes;
  return control;
}

Control repeating(Control control, CameraModes modes = every_mode) {
  control.trigger = Trigger::repeat;
  control.modes = modes;
  return control;
}

/// A pair of keys that add and subtract `step`.
template <auto change, int step = 1>
void both_ways(Turn& turn, int key) {
  change(turn, key == 0 ? step : -step);
}

void steer(Turn& turn, int key) {
  turn.steering.direction += std::array{-z_axis, -x_axis, z_axis, x_axis}[key];
}

void steer_view(Turn& turn, int key) {
  turn.steering.look[key / 2] += sign_of(key) * arrow_degrees_per_tick;
}

template <int up>
void steer_height(Turn& turn, int /*key*/) {
  turn.steering.direction.y += up;
}

template <int axis>
void turn_one_degree(Turn& turn, int key) {
  turn_camera(turn.world.camera, mat3(1)[axis], sign_of(key));
}

void step_along_view(Turn& turn, int key) {
  turn.steering.steps += sign_of(key);
}

std::string speed_text(const World& world) {
  return fmt::format("{} m/s", rounded(world.camera.fly_speed.value_or(walking_speed)));
}

std::string camera_mode_text(const World& world) {
  return std::string(choice_names(CameraMode{})[size_t(world.camera.mode)]);
}

std::string chosen_light_text(const World& world) {
  const NodeId light = chosen_light(world, switches_of(world.nodes));
  return light ? light_label(world.nodes, light) : "";
}

std::string paused_text(const World& world) {
  return on_or_off(player_of(world).paused);
}

std::vector<Control> moving() {
  const auto run = [](Turn& turn, int) { turn.steering.run = true; };
  return {held(walking | flying, {{"w", "a", "s", "d"}, "Walk or fly", steer}),
          {{"mouse"}, "Look around, or drag to orbit a model"},
          held(walking | flying, {{"left", "right", "up", "down"}, "Look around", steer_view}),
          held(walking | flying, {{"shift"}, "Run", run}),
          held(walking | flying, {{"space"}, "Jump, or rise when flying", steer_height<1>}),
          held(flying, {{"c"}, "Sink when flying", steer_height<-1>}),
          {{"wheel"}, "Zoom on a model, or set the flying speed", nullptr, speed_text},
          {{"f"}, "Camera mode: walk, fly, lab", just<next_camera_mode>, camera_mode_text},
          {{"y"}, "Go to the next bookmark", just<next_bookmark>},
          {{"e"}, "Use, pick up or put down", just<use_or_carry>, held_text<Grip::carried>}};
}

std::vector<Control> lab_camera() {
  return {repeating({{"up", "down"}, "Pitch by ±1°", turn_one_degree<0>}, in_lab),
          repeating({{"left", "right"}, "Yaw by ±1°", turn_one_degree<1>}, in_lab),
          repeating({{"a", "d"}, "Roll by ±1°", turn_one_degree<2>}, in_lab),
          repeating({{"w", "s"}, "One unit forward or back", step_along_view}, in_lab)};
}

std::vector<Control> lights() {
  const auto by_number = [](Turn& turn, int key) { switch_light_with_key(turn, key + 1); };
  return {{{"1", "2", "3", "4", "5", "6"}, "Switch a light each", by_number, keyed_lights_text},
          {{"[", "]"}, "Choose a light", both_ways<choose_light, -1>, chosen_light_text},
          {{"t"}, "Switch the chosen light", just<switch_chosen_light>},
          {{"g"}, "Grab it, or leave it", just<grab_or_leave_light>, held_text<Grip::grabbed>},
          {{"wheel"}, "Distance of the grabbed light"},
          {{"page_up", "page_down"}, "Turn the wheel"}};
}

std::vector<Control> equation() {
  using Terms = LightingSwitches;
  const auto ambient = [](Turn& turn, int on) { set_term(turn, &Terms::ambient, "Ambient", on); };
  const auto diffuse = [](Turn& turn, int on) { set_term(turn, &Terms::diffuse, "Diffuse", on); };
  const auto gloss = [](Turn& turn, int on) { set_term(turn, &Terms::specular, "Specular", on); };
  const auto half_vector = [](Turn& turn, int) {
    set_term(turn, &Terms::half_vector, "Half vector", !turn.world.lighting.half_vector);
  };
  return {{{"M", "m"}, "Ambient off and on", ambient, term_text<&Terms::ambient>},
          {{"N", "n"}, "Diffuse off and on", diffuse, term_text<&Terms::diffuse>},
          {{"B", "b"}, "Specular off and on", gloss, term_text<&Terms::specular>},
          {{"H"}, "Half vector on or off", half_vector, term_text<&Terms::half_vector>}};
}

std::vector<Control> selection() {
  const auto scale = [](Turn& turn, int key) { change_scale(turn, key / 2, sign_of(key) / 2); };
  return {
      {{"v"}, "Each in turn, then all", just<narrow_selection>, selection_text},
      repeating({{"+", "-"},
                 "Shininess ±2 (= works as +)",
                 both_ways<change_shininess, 2>,
                 shininess_text}),
      repeating({{"i", "j", "k", "l"}, "Scale x ±0.5, y ±0.5", scale, scale_text}),
      {{"r"}, "Reset the scale", just<reset_scale>},
      repeating({{"0", "9"}, "Spot cone ±1°", both_ways<change_cone>, cone_text}),
      repeating(
          {{"8", "7"}, "Spot exponent ±3", both_ways<change_spot_exponent, 3>, spot_exponent_text}),
      {{".", ","}, "Subdivision or sphere detail ±1", both_ways<change_detail>, detail_text}};
}

std::vector<Control> lab() {
  return {{{"tab"}, "The inspector; then click a pixel to probe it", ask<Request::inspector>},
          {{"enter", "backspace"}, "A lesson's next or previous step", both_ways<change_step>},
          {{"mouse_right"}, "A menu of the lesson's switches", ask<Request::switch_menu>},
          {{"f2"}, "Wireframe", just<next_wireframe>, wireframe_text},
          {{"f3"}, "Depth method", just<next_depth_method>, depth_text},
          {{"f4"}, "Back-face culling", just<next_culling>, culling_text},
          {{"f6"}, "Bounding volumes", just<next_bounds>, bounds_text},
          {{"f7"}, "Make a classic mistake", just<next_mistake>, mistake_text},
          {{"p"}, "Pause all but the camera", just<toggle_pause>, paused_text},
          repeating({{"o"}, "Advance by one tick", just<single_step>}),
          held(every_mode, {{rewind_key}, "Hold to rewind; faster with Shift", [](Turn&, int) {}}),
          {{"O"}, "Slow motion", just<next_pace>, pace_text}};
}

/// The window follows these itself, and sends what they do as edits.
std::vector<Control> editor() {
  return {{{"f10"}, "Open or leave the editor"},
          {{"control+z", "control+y"}, "Undo and redo, there or anywhere"},
          {{"control+s", "control+d"}, "Save the world; duplicate"},
          {{"1", "…", "7"}, "Move, turn, scale, and four brushes"},
          {{"delete", "g", "f"}, "Delete; drop to the ground; find"},
          {{"[", "]"}, "A smaller or larger brush"}};
}

const std::vector<Control>& program() {
  static const std::vector<Control> controls{
      {{"h", "f1"}, "Show or hide this help", ask<Request::help>},
      {{"mouse_left"}, "Capture the mouse", ask<Request::click>},
      {{"escape"}, "Release it, and open the menu", ask<Request::menu>},
      {{"f5"}, "Save everything", ask<Request::save>},
      {{load_key}, "Load that save", ask<Request::load>},
      {{"f8"}, "Take back the last load", ask<Request::take_back_load>},
      {{"f11"}, "Fill the screen, or return to a window"},
      {{"f12"}, "Save a screenshot", ask<Request::screenshot>}};
  return controls;
}

}  // namespace

std::span<const ControlGroup> control_groups() {
  static const std::vector<ControlGroup> groups{{"Moving", moving()},
                                                {"Lights", lights()},
                                                {"The game", program()},
                                                {"The lighting equation", equation()},
                                                {"The camera in lab mode", lab_camera()},
                                                {"The selection", selection()},
                                                {"The lab", lab()},
                                                {"The editor", editor()}};
  return groups;
}

bool is_reserved(std::string_view key) {
  return key == "shift" || std::ranges::any_of(program(), [&](const Control& control) {
           return std::ranges::count(control.keys, key) > 0;
         });
}

Binding binding_of(std::string_view key, CameraModes modes) {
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
