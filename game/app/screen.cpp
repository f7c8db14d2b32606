// Decides what shows, and in which order it is drawn.
#include "game/app/screen.hpp"

#include <algorithm>
#include <utility>

#include "engine/inspector/panel.hpp"
#include "engine/inspector/split_handle.hpp"
#include "engine/scene/split.hpp"
#include "game/app/help_panel.hpp"
#include "game/app/key_labels.hpp"
#include "game/app/launch.hpp"
#include "game/app/menu_view.hpp"
#include "game/rules/player.hpp"

namespace lightwalk {
namespace {

constexpr float seconds_between_refreshes = 0.2f;

void draw_time_controls(const Editing& editing) {
  const Player player = player_of(editing.world);
  bool paused = player.paused;
  if (ImGui::Checkbox("Pause", &paused)) editing.set("player.paused", paused ? "true" : "false");
  ImGui::SameLine();
  if (ImGui::Button("Step")) editing.set("player", "{paused: true, steps_owed: 1}");
  for (const auto& [title, slowdown] : {std::pair{"1×", 1}, {"1/4", 4}, {"1/16", 16}}) {
    ImGui::SameLine();
    if (ImGui::RadioButton(title, player.slowdown == slowdown))
      editing.set("player.slowdown", std::to_string(slowdown));
  }
}

void draw_pause_notice(ivec2 picture) {
  const Panel panel("away", picture, {.anchor = {1, 1}, .offset = vec2(-0.8f), .opacity = 0.85f});
  text("Paused until you come back", ink::key);
}

}  // namespace

void Screen::set_settings(const RenderSettings& settings) {
  studio_.emplace(world_format(), settings);
}

/// Beside the inspector the picture is narrower, and still shows all that it showed from side to
/// side.
float Screen::framed_fov(float fov, ivec2 picture) const {
  const double widening = tan_degrees(field_of_view_ / 2) / tan_degrees(usual_field_of_view / 2);
  if (picture == window_ && widening == 1) return fov;
  return float(2 * atan2_degrees(tan_degrees(fov / 2) * widening * window_.x, picture.x));
}

World Screen::framed(World world, ivec2 picture) const {
  world.camera.fov = framed_fov(world.camera.fov, picture);
  return world;
}

void Screen::begin(ivec2 window, const Preferences& preferences, float seconds,
                   WindowInput& input) {
  window_ = window;
  field_of_view_ = preferences.field_of_view;
  seconds_to_refresh_ -= seconds;
  hud_.age(seconds);
  // The help is as large as fits, or larger and in pages.
  const vec2 usual = vec2(window) / vec2(64, 40) * preferences.ui_scale;
  const float height = shows_help ? help_text_height(window) * std::max(preferences.ui_scale, 1.0f)
                                  : std::min(usual.x, usual.y);
  const float body = std::clamp(std::floor(height), 7.0f, 96.0f);
  overlay_.begin(window, {body, menu_text_height(window, preferences.ui_scale)}, seconds, input);
  apply_style();
}

Settings Screen::draw(World& shown, const World& current, bool has_mouse) {
  const bool has_dock = shows_inspector && !shows_help && !is_covered;
  const ivec2 picture(window_.x - (has_dock ? Inspector::width_in(window_, em()) : 0), window_.y);
  shown.camera.fov = framed_fov(shown.camera.fov, picture);
  Settings edits;
  if (seconds_to_refresh_ <= 0) catch_up(current, picture);
  const Editing editing{inspected_, world_format().parts, edits};
  if (const auto pixel = std::exchange(clicked_, {});
      pixel && all(lessThan(glm::uvec2(*pixel), glm::uvec2(picture)))) {
    probed_from_ = {current.camera, picture};
    inspector_.show_click({current, editing.parts, edits},
                          studio_->probe(framed(current, picture), picture, *pixel));
  }

  const View view{shown.camera, picture};
  if (shows_editor && !shows_help && !is_covered) editor.draw(current, view, studio_->renderer());
  draw_world(shown, picture);
  if (shows_help && !is_covered) {
    help_has_more_ = draw_help(current, picture, help_page_);
  } else if (!is_covered) {
    shows_editor ? hud_.draw_lights_and_labels(shown, view)
                 : hud_.draw(shown, view, has_mouse, shows_inspector);
    draw_panels(editing, view);
    if (is_away) draw_pause_notice(picture);
  }
  hud_.draw_messages(current, picture);
  overlay_.end();
  return edits;
}

bool Screen::turn_help() {
  const bool opens = !shows_help;
  help_page_ = opens ? 0 : help_page_ + 1;
  shows_help = std::exchange(help_has_more_, false) || opens;
  return opens;
}

bool Screen::close_panel() {
  return std::exchange(shows_help, false) || lesson_.close_menu();
}

void Screen::catch_up(const World& current, ivec2 picture) {
  seconds_to_refresh_ = seconds_between_refreshes;
  inspected_ = current;
  lesson_.refresh(current, world_format());
  reload_shaders();
  // Once the camera has moved the probe stays as it was, so that one can walk around its vectors.
  const std::optional<Probe>& probe = inspector_.probe_view().probe();
  const Camera& then = probed_from_.camera;
  if (shows_inspector && !shows_editor && probe && picture == probed_from_.size &&
      current.camera.position == then.position && current.camera.rotation == then.rotation) {
    inspector_.probe_view().show(studio_->probe(framed(current, picture), picture, probe->pixel),
                                 current);
  }
}

void Screen::reload_shaders() {
  try {
    if (!studio_->renderer().reload_shaders()) return;
    hud_.shader_error.clear();
    hud_.say("Reloaded the shaders");
  } catch (const Error& error) {
    hud_.shader_error = error.what();
    fmt::print(stderr, "{}\n", error.what());
  }
}

void Screen::draw_world(const World& shown, ivec2 picture) {
  try {
    studio_->draw(shown, picture);
  } catch (const Error& error) {
    if (!shown.nodes.find<Split>(Tree::root)) throw;
    hud_.say(error.what(), true);
    studio_->renderer().draw(shown, {shown.camera, picture});
  }
  studio_->renderer().present();
}

void Screen::draw_panels(const Editing& editing, const View& view) {
  draw_split_handle(editing, view.size);
  lesson_.draw(editing, view.size, frames_, studio_->renderer());
  if (!shows_inspector) return;
  if (!shows_editor) inspector_.probe_view().mark(view);
  Settings changes;
  inspector_.draw({editing.world, editing.parts, changes, shows_editor ? &editor.bench : nullptr},
                  window_, view.size.x, frames_, studio_->renderer(), [&] {
                    if (shows_editor) return;
                    draw_time_controls(editing);
                    ImGui::SameLine();
                    if (ImGui::Button("Edit")) editor.command(EditorCommand::open_or_close);
                  });
  // To select a node in the tree is no edit.
  const bool selects = !shows_editor && changes.size() == 1 && changes[0].path == "selection";
  selects ? editing.edits.push_back(changes[0]) : editor.take_settings(changes);
}

}  // namespace lightwalk
