// Connects the window, the screen and the game.
#include "game/app/window_game.hpp"

#include <algorithm>
#include <utility>

#include "engine/assets/images.hpp"
#include "engine/scene/motion.hpp"
#include "engine/serial/edit.hpp"
#include "game/app/folders.hpp"
#include "game/app/launch.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/help.hpp"
#include "game/rules/player.hpp"
#include "game/rules/step.hpp"

namespace lightwalk {
namespace {

/// After a longer frame the world slows down, so that catching up cannot make the next one longer.
constexpr float longest_frame_seconds = 0.25f;

/// A drag that is shorter than this, in pixels, is a click.
constexpr float shortest_drag = 3;

std::string title_of(const World& world) {
  return fmt::format("Lightwalk: {}", world.about.title.empty() ? world.name : world.about.title);
}

}  // namespace

WindowGame::WindowGame(const Options& options, Playthrough& game)
    : game_(game),
      saves_(options.saves.empty() ? default_saves_folder() : options.saves),
      slot_(slot_for(options.world.name)),
      slot_before_load_(slot_),
      window_(options.size, title_of(game.world())),
      screen_(render_settings(options, is_software_renderer() ? Quality::low : Quality::high),
              options.ui_scale) {
  // A GPU is paced by the display where that works. The limit is for where it does not.
  window_.limit_frame_rate(is_software_renderer() ? ticks_per_second : 250);
  // On the very first run, compiling every shader takes a moment that should not be a black one.
  previous_ = game.world();
  frame(0);
  adopt_world();
}

void WindowGame::run() {
  for (Stopwatch since_last; !window_.is_closed() && !quits_;) {
    frame(std::min(float(std::exchange(since_last, {}).milliseconds() / 1000),
                   longest_frame_seconds));
  }
  // A key that was pressed just before closing, such as f5, still counts.
  if (!events_.empty()) tick();
}

double WindowGame::frame(float seconds) {
  const Stopwatch stopwatch;
  take_input(seconds);
  const Stopwatch ticking;
  for (seconds_owed_ += seconds; seconds_owed_ >= seconds_per_tick;
       seconds_owed_ -= seconds_per_tick)
    tick();
  const double tick_milliseconds = ticking.milliseconds();
  const ScreenActions actions =
      screen_.draw(world_to_show(), world_with_pending_edits(), window_.has_mouse());
  if (!actions.edits.empty()) {
    events_.push_back({.set = actions.edits});
    screen_.refresh();
  }
  quits_ = actions.menu.quit;
  if (actions.menu.resume || !actions.menu.world.empty()) screen_.shows_menu = false;
  if (!actions.menu.world.empty()) attempt("Not opened", [&] { return open(actions.menu.world); });
  // A software rasteriser does most of its work only now. A GPU is better left to run ahead.
  if (is_software_renderer()) screen_.studio().renderer().finish();
  screen_.count_frame(float(stopwatch.milliseconds()));
  window_.show();
  return tick_milliseconds;
}

void WindowGame::take_input(float seconds) {
  WindowInput input = window_.poll();
  screen_.begin(window_.size(), seconds, input);
  for (const InputEvent& event : input.events) {
    if (event.down == "mouse_left" && input.cursor) {
      pressed_at_ = *input.cursor;
      if (orbits(game_.world().camera)) dragged_to_ = pressed_at_;
    }
    events_.push_back(event);
  }
  if (dragged_to_ && input.cursor)
    drag(*input.cursor, std::ranges::count(input.down, "mouse_left") > 0);
}

/// A drag leaves the cursor free, so it also works where a program cannot move it.
void WindowGame::drag(vec2 cursor, bool goes_on) {
  const bool is_click =
      *dragged_to_ == pressed_at_ && distance(cursor, pressed_at_) < shortest_drag;
  if (!is_click && cursor != *dragged_to_) {
    events_.push_back({.mouse = cursor - *dragged_to_});
    dragged_to_ = cursor;
  }
  if (goes_on) return;
  dragged_to_.reset();
  if (is_click) click();
}

void WindowGame::tick() {
  previous_ = game_.world();
  const Outcome outcome = game_.tick(events_);
  if (game_.world().tick != previous_.tick) before_advance_ = previous_.nodes;
  if (!outcome.messages.empty() || std::ranges::any_of(events_, [](const InputEvent& it) {
        return it.down || !it.set.empty();
      })) {
    screen_.refresh();
  }
  events_.clear();
  for (const std::string& message : outcome.messages) screen_.hud().say(message);
  for (const std::string& failure : outcome.failures) screen_.hud().say(failure, true);
  for (const Request request : outcome.requests) carry_out(request);
}

World WindowGame::world_to_show() {
  const float share = seconds_owed_ / seconds_per_tick;
  World shown = interpolator_.between(previous_, game_.world(), share);
  const Player player = player_of(shown);
  if (player.slowdown > 1 && !player.paused) {
    interpolator_.slow_down(shown, before_advance_, game_.world().nodes,
                            (float(player.ticks_waited) + share) / float(player.slowdown));
  }
  return shown;
}

/// A widget that is being dragged must see its own last change, even before the next tick.
World WindowGame::world_with_pending_edits() const {
  World world = game_.world();
  try {
    for (const InputEvent& event : events_) {
      if (!event.set.empty()) world = edited(world, event.set, world_format());
    }
  } catch (const Error&) {
    return game_.world();  // The tick will say why.
  }
  return world;
}

/// Starts showing a world that did not come from the last tick.
void WindowGame::adopt_world() {
  previous_ = game_.world();
  before_advance_ = previous_.nodes;
  screen_.studio().renderer().prepare(previous_);
  screen_.refresh();
  window_.set_title(title_of(previous_));
  const Script catching_up = events_to_match(previous_, window_.keys_down());
  events_.insert(events_.end(), catching_up.begin(), catching_up.end());
}

void WindowGame::carry_out(Request request) {
  switch (request) {
    case Request::help:
      screen_.shows_help = !screen_.shows_help;
      if (screen_.shows_help) fmt::print("{}", help_text(&game_.world(), world_format()));
      std::fflush(stdout);
      return;
    case Request::save:
      return attempt("Not saved", [&] { return "Saved to " + slot_.save(game_.world()).string(); });
    case Request::load:
      return attempt("Not loaded", [&] { return load(); });
    case Request::take_back_load:
      std::swap(slot_, slot_before_load_);
      return adopt_world();
    case Request::screenshot:
      return attempt("No screenshot", [&] { return take_screenshot(); });
    case Request::click:
      if (!orbits(game_.world().camera)) click();  // Otherwise it may yet become a drag.
      return;
    case Request::menu:
      screen_.escape();
      break;
    case Request::switch_menu:
      if (!lesson_of(game_.world())) return;
      screen_.open_switch_menu();
      break;
    case Request::inspector:
      screen_.shows_inspector = !screen_.shows_inspector;
      break;
  }
  window_.capture_mouse(false);
}

void WindowGame::click() {
  screen_.shows_menu = false;
  if (screen_.shows_inspector) return screen_.click(pressed_at_);
  window_.capture_mouse(true);
}

/// Tells the player how an action went, on screen and in the terminal. The game goes on.
void WindowGame::attempt(std::string_view if_failed, const std::function<std::string()>& action) {
  std::string report;
  bool failed = false;
  try {
    report = action();
  } catch (const std::exception& error) {
    report = fmt::format("{}: {}", if_failed, error.what());
    failed = true;
  }
  fmt::print(stderr, "{}\n", report);
  screen_.hud().say(report, failed);
}

std::string WindowGame::load() {
  Warnings warnings;
  game_.load(slot_.load(warnings));
  print_warnings(warnings);
  slot_before_load_ = slot_;
  adopt_world();
  return "Loaded the quick save; f8 takes that back";
}

std::string WindowGame::open(const std::string& name) {
  const Path file = shipped_world_file(name, shipped_data_folder());
  game_.load(open_world({.world = {.name = file}}));
  slot_before_load_ = std::exchange(slot_, slot_for(file));
  adopt_world();
  return fmt::format("Opened {}; f8 goes back", name);
}

std::string WindowGame::take_screenshot() {
  Path file;
  for (int number = 1; file.empty() || exists(file); ++number) {
    file = saves_ / fmt::format("{}-{:03}.png", file_stem_for(game_.world().name), number);
  }
  screen_.studio().draw(game_.world(), window_.size());
  write_png(file, screen_.studio().renderer().picture());
  return "Screenshot saved to " + file.string();
}

QuickSlot WindowGame::slot_for(const std::string& source) const {
  return {saves_, game_.world().name, locate_world(source, shipped_data_folder()), world_format()};
}

}  // namespace lightwalk
