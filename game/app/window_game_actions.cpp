// Carries out what the keys and the menus ask of the window: saving, loading and the like.
#include <utility>

#include "engine/assets/images.hpp"
#include "engine/serial/load.hpp"
#include "game/app/folders.hpp"
#include "game/app/launch.hpp"
#include "game/app/window_game.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/help.hpp"
#include "game/rules/lesson.hpp"

namespace lightwalk {
namespace {

Path first_world_file() {
  return shipped_world_file(WorldSource{}.name, shipped_data_folder());
}

}  // namespace

void WindowGame::carry_out(Request request) {
  switch (request) {
    case Request::help: {
      screen_.shows_help = !screen_.shows_help;
      const auto label = [&](std::string_view key) { return hands_.label(key); };
      if (screen_.shows_help) fmt::print("{}", help_text(&world(), world_format(), label));
      std::fflush(stdout);
      return;
    }
    case Request::save:
      return saves_.quick_save(world(), last_picture());
    case Request::load:
      return tell(attempt("Not loaded", [&] { return quick_load(); }));
    case Request::take_back_load:
      saves_.take_back_load();
      return adopt_world();
    case Request::screenshot:
      return tell(attempt("No screenshot", [&] { return take_screenshot(); }));
    case Request::click:
      if (!orbits(world().camera)) click();  // Otherwise it may yet become a drag.
      return;
    case Request::menu:
      if (!screen_.close_panel()) return menu_.show_pause();
      return;
    case Request::switch_menu:
      if (!lesson_of(world())) return;
      screen_.open_switch_menu();
      break;
    case Request::inspector:
      screen_.shows_inspector = !screen_.shows_inspector;
      break;
  }
  window_.capture_mouse(false);
}

void WindowGame::click() {
  if (screen_.shows_inspector) return screen_.click(pressed_at_);
  window_.capture_mouse(true);
}

/// Tells the player how an action went, on screen and in the terminal. The game goes on.
void WindowGame::tell(const Report& report) {
  if (report.text.empty()) return;
  fmt::print(stderr, "{}\n", report.text);
  screen_.hud().say(report.text, report.failed);
}

Preset WindowGame::quality() const {
  return setup_.preferences().quality.value_or(is_software_renderer() ? Preset::low : Preset::high);
}

void WindowGame::save_as(const std::string& name) {
  saves_.save_as(name, world(), last_picture());
}

void WindowGame::autosave() {
  if (std::exchange(ticks_unsaved_, 0) > 0 && purpose_ == Purpose::play)
    saves_.autosave(world(), last_picture());
}

/// The game that is left gets a last autosave.
void WindowGame::switch_game(World world, const Path& origin) {
  autosave();
  saves_.switch_game(world, origin);
  wants_mouse_ = title_ && world.camera.mode == CameraMode::walk && !lesson_of(world);
  title_.reset();
  menu_.close();
  screen_.hud() = {};
  events_.clear();
  game_.load(std::move(world));
  adopt_world();
}

void WindowGame::new_game() {
  switch_game(title_->start(), first_world_file());
}

void WindowGame::open_shipped(const std::string& name) {
  tell(attempt("Not opened", [&] {
    const Path file = shipped_world_file(name, shipped_data_folder());
    const std::string way_back = title_ ? "" : fmt::format("; {} goes back", hands_.label("f8"));
    switch_game(open_world({.world = {.name = file}}), file);
    return fmt::format("Opened {}{}", name, way_back);
  }));
}

void WindowGame::load(std::span<const SavedGame> saves) {
  std::vector<Report> reports;
  for (const SavedGame& save : saves) {
    reports.push_back(attempt("Not loaded", [&] {
      Warnings warnings;
      World loaded = load_world(save.file, world_format(), &warnings);
      print_warnings(warnings);
      switch_game(std::move(loaded), origin_of(save.file, world_format()).value_or(save.file));
      return fmt::format("Loaded “{}”", save.name);
    }));
    if (!reports.back().failed) break;
  }
  for (const Report& report : reports) tell(report);
}

std::string WindowGame::quick_load() {
  Warnings warnings;
  game_.load(saves_.quick_load(warnings));
  print_warnings(warnings);
  adopt_world();
  return fmt::format("Loaded the quick save; {} takes that back", hands_.label("f8"));
}

void WindowGame::go_to_title() {
  tell(attempt("No title menu", [&] {
    autosave();
    title_.emplace(open_world({.world = {.name = first_world_file()}}));
    screen_.shows_help = screen_.shows_inspector = false;
    menu_.show_title();
    adopt_world();
    return "";
  }));
}

std::string WindowGame::take_screenshot() {
  Path file;
  for (int number = 1; file.empty() || exists(file); ++number) {
    file = saves_.folder() / fmt::format("{}-{:03}.png", file_stem_for(world().name), number);
  }
  screen_.studio().draw(screen_.framed(world(), window_.size()), window_.size());
  write_png(file, last_picture());
  return "Screenshot saved to " + file.string();
}

}  // namespace lightwalk
