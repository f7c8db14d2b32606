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
      const auto label = [&](std::string_view key) { return hands_.label(key); };
      if (screen_.turn_help()) fmt::print("{}", help_text(&world(), world_format(), label));
      std::fflush(stdout);
      return;
    }
    case Request::save:
      return saves_.quick_save(editing_.as_played(world()), last_picture());
    case Request::load:
      return quick_load();
    case Request::take_back_load:
      autosave(previous_);
      ticks_unsaved_ = 1;
      saves_.take_back_load();
      if (live_before_load_) std::swap(live_, *live_before_load_);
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
  return setup_.preferences().quality.value_or(is_software_ ? Preset::low : Preset::high);
}

void WindowGame::save_as(const std::string& name) {
  saves_.save_as(name, editing_.as_played(world()), last_picture());
}

void WindowGame::autosave(const World& played) {
  if (std::exchange(ticks_unsaved_, 0) > 0 && purpose_ == Purpose::play)
    saves_.autosave(editing_.as_played(played), last_picture());
}

/// The game that is left gets a last autosave.
void WindowGame::switch_game(World world, const Path& origin, LiveWorld live, const Path& save) {
  autosave(game_.world());
  leave_edits(game_.world());
  saves_.switch_game(world, origin);
  forget_edited_files(save);
  live_before_load_ = std::exchange(live_, std::move(live));
  wants_mouse_ = title_ && world.camera.mode == CameraMode::walk && !lesson_of(world);
  title_.reset();
  menu_.close();
  screen_.hud() = {};
  events_.clear();
  load_into_game(std::move(world));
}

/// By another state of the same game.
void WindowGame::replace_world(World world) {
  saves_.stay_in_game();
  live_before_load_.reset();
  load_into_game(std::move(world));
}

void WindowGame::load_into_game(World world) {
  closing_before_load_ = editing_.is_open() ? editing_.closing() : std::exchange(closing_owed_, {});
  follows_backdrop_ = std::exchange(is_backdrop_, false);
  game_.load(std::move(world));
  adopt_world();
}

/// It is called within a frame, and leaves another begun.
World WindowGame::with_progress(const Load& load) {
  return load_patiently(load, [&] {
    screen_.draw_only([&] { draw_progress(window_.size()); });
    window_.show();
    WindowInput input = window_.poll();
    screen_.begin(window_.size(), setup_.preferences(), 0, input);
  });
}

void WindowGame::new_game() {
  switch_game(title_->start(), first_world_file(), title_->live());
}

void WindowGame::open_shipped(const std::string& name) {
  if (!may_leave_edits()) return;
  tell(attempt("Not opened", [&] {
    const Path file = shipped_world_file(name, shipped_data_folder());
    const std::string way_back = title_ ? "" : fmt::format("; {} goes back", hands_.label("f8"));
    LiveWorld live(world_format());
    World opened = with_progress([&] { return open_world({.world = {.name = file}}, &live); });
    switch_game(std::move(opened), file, std::move(live));
    return fmt::format("Opened {}{}", world().about.title, way_back);
  }));
}

void WindowGame::load(std::span<const SavedGame> saves) {
  if (!may_leave_edits()) return;
  std::vector<Report> reports;
  Warnings warnings;
  for (const SavedGame& save : saves) {
    reports.push_back(attempt("Not loaded", [&] {
      World loaded =
          with_progress([&] { return load_world(save.file, world_format(), &warnings); });
      switch_game(std::move(loaded), origin_of(save.file, world_format()).value_or(save.file),
                  LiveWorld(world_format()), save.file);
      const bool is_titled = save.kind != SaveKind::named && !save.title.empty();
      return fmt::format("Loaded “{}”", is_titled ? save.title : save.name);
    }));
    if (!reports.back().failed || menu_.offer_backup(save)) break;
  }
  for (const Report& report : reports) tell(report);
  for (const std::string& warning : warnings) tell({"warning: " + warning, true});
}

void WindowGame::quick_load() {
  if (!may_leave_edits()) return;
  Warnings warnings;
  const Report report = attempt("Not loaded", [&] {
    World loaded = with_progress([&] { return saves_.quick_load(warnings); });
    const int64_t left_at = world().tick;
    autosave(world());
    leave_edits(world());
    replace_world(std::move(loaded));
    saves_.set_autosaves_aside(left_at);
    ticks_unsaved_ = 1;  // Or Continue would find the game that was left.
    return fmt::format("Loaded the quick save; {} takes that back", hands_.label("f8"));
  });
  tell(report);
  for (const std::string& warning : warnings) tell({"warning: " + warning, true});
  const std::optional<Path> file = report.failed ? saves_.quick_file() : std::nullopt;
  if (file) menu_.offer_backup({*file, SaveKind::quick, world().name});
}

/// Once the window has gone, only a terminal could tell of a failure.
void WindowGame::quit() {
  const std::optional<Report> failure = save_before_leaving();
  quits_ = !failure;
  if (!failure) return;
  if (!menu_.is_open()) menu_.show_pause();
  menu_.ask_about_failure(*failure, "Quit anyway", [this] { quits_ = true; });
}

std::optional<Report> WindowGame::save_before_leaving() {
  // A key that was pressed just before closing, such as f5, still counts.
  if (!events_.empty() && !title_ && !quits_) tick();
  const int ticks_unsaved = ticks_unsaved_;
  keep_edits_of(world());
  autosave(world());
  saves_.wait();
  std::optional<Report> failure;
  if (editing_.is_unkept) failure = {"The edits could not be kept.", true};
  for (const Report& report : saves_.finished()) {
    tell(report);
    if (!report.failed) continue;
    ticks_unsaved_ = ticks_unsaved;
    failure = report;
  }
  return failure;
}

void WindowGame::go_to_title() {
  if (!may_leave_edits()) return;
  tell(attempt("No title menu", [&] {
    autosave(world());
    LiveWorld live(world_format());
    const World start = open_world({.world = {.name = first_world_file()}}, &live);
    leave_edits(world());
    title_.emplace(start, std::move(live));
    screen_.hud() = {};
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
