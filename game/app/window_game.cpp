// Connects the window, the screen and the game.
#include "game/app/window_game.hpp"

#include <algorithm>
#include <utility>

#include "engine/inspector/panel.hpp"
#include "engine/scene/motion.hpp"
#include "engine/serial/edit.hpp"
#include "game/app/first_quality.hpp"
#include "game/app/folders.hpp"
#include "game/app/key_labels.hpp"
#include "game/app/launch.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/game.hpp"
#include "game/rules/lesson.hpp"
#include "game/rules/player.hpp"
#include "game/rules/step.hpp"

namespace lightwalk {
namespace {

/// After a longer frame the world slows down, so that catching up cannot make the next one longer.
constexpr float longest_frame_seconds = 0.25f;

/// A drag that is shorter than this, in pixels, is a click.
constexpr float shortest_drag = 3;

constexpr int ticks_between_autosaves = 60 * ticks_per_second;

/// Frames a second. A GPU is paced by the display where that works; its limit is for where not.
constexpr int gpu_frame_limit = 250;
constexpr int unfocused_frame_limit = 8;

RenderSettings settings_at(Preset quality, std::optional<int> msaa) {
  return render_settings({.msaa = msaa}, Quality(quality));
}

std::string title_of(const World& world) {
  return fmt::format("Lightwalk: {}", world.about.title.empty() ? world.name : world.about.title);
}

}  // namespace

WindowGame::WindowGame(const Options& options, Playthrough& game, LiveWorld live, Purpose purpose,
                       std::optional<Window> opened)
    : game_(game),
      live_(std::move(live)),
      purpose_(purpose),
      msaa_(options.msaa),
      saves_(options.saves.empty() ? default_saves_folder() : options.saves, game.world(),
             locate_world(options.world.name, shipped_data_folder())),
      window_(opened ? std::move(*opened) : Window(options.size, title_of(game.world()))),
      setup_(options, purpose == Purpose::play ? preferences_file(options.saves) : Path()),
      screen_(settings_at(WindowGame::quality(), msaa_)),
      menu_(*this, setup_, saves_),
      previous_(game.world()),
      quality_(WindowGame::quality()) {
  hands_ = Hands(setup_.preferences(), window_.walking_keys());
  set_key_labels([this](std::string_view key) { return hands_.label(key, is_on_pad_); });
  if (purpose == Purpose::play && options.is_bare) {
    title_.emplace(game.world(), live_);
    menu_.show_title();
  }
  is_steering_ = !title_;
  is_backdrop_ = title_.has_value();
  // Only the game's own world says what this machine can do with the game.
  const bool measures = purpose == Purpose::play && !setup_.preferences().quality &&
                        options.world.name == WorldSource{}.name;
  if (title_ || measures) show_splash();
  if (measures) {
    if (quality_ != Preset::low) screen_.set_settings(settings_at(quality_ = Preset::low, msaa_));
    setup_.set(&Preferences::quality, measure_quality(screen_.studio(), game.world()));
    apply_quality();
  }
  // Compiling every shader takes a while on the very first run. A title menu would look ready for
  // input meanwhile, so there the splash stays; any other world shows its first picture.
  if (!title_) frame(0);
  adopt_world();
}

void WindowGame::show_splash() {
  WindowInput no_input;
  screen_.begin(window_.size(), setup_.preferences(), 0, no_input);
  screen_.is_covered = true;
  MenuView().draw(
      {"Lightwalk", "Preparing the light. The first time takes longer.", MenuShape::cover}, 0, {},
      1);
  World night{.background = ink::backdrop};
  screen_.draw(night, night, false);
  window_.show();
}

void WindowGame::run(const std::function<bool()>& is_interrupted) {
  bool has_asked = false;  // Closing again, with the question on show, is an answer.
  for (Stopwatch since_last; !quits_ && !is_interrupted();) {
    frame(std::min(float(std::exchange(since_last, {}).milliseconds() / 1000),
                   longest_frame_seconds));
    has_asked = has_asked && menu_.is_open();
    if (!window_.is_closed()) continue;
    if (std::exchange(has_asked, true)) break;
    window_.stay_open();
    quit();
  }
  save_before_leaving();
  setup_.keep();
}

double WindowGame::frame(float seconds) {
  apply_quality();
  const Stopwatch stopwatch;
  take_input(seconds);
  if (!title_) follow_files(seconds);
  const Stopwatch ticking;
  run_ticks(seconds);
  const double tick_milliseconds = ticking.milliseconds();
  if (ticks_unsaved_ >= ticks_between_autosaves) autosave(world());
  for (const Report& report : saves_.finished()) tell(report);
  apply_preferences();

  screen_.is_covered = menu_.is_open();
  screen_.is_away = is_away();
  screen_.hud().rewinding = game_.rewinding();
  menu_.draw(is_on_pad_);
  if (title_) {
    shown_ = title_->after(is_away() ? 0 : seconds);
    speaker_.hear(shown_, shown_);
  } else {
    blend_ticks();
  }
  const std::optional<World> pending = title_ ? title_->start() : world_with_pending_edits();
  const Settings edits = screen_.draw(shown_, pending ? *pending : world(), window_.has_mouse());
  if (!edits.empty()) {
    events_.push_back({.set = edits});
    screen_.refresh();
  }
  follow_editor();
  // A software rasteriser does most of its work only now. A GPU is better left to run ahead.
  if (is_software_) screen_.studio().renderer().finish();
  screen_.count_frame(float(stopwatch.milliseconds()));
  window_.show();
  speaker_.set_volume(volume());
  return tick_milliseconds;
}

void WindowGame::take_input(float seconds) {
  WindowInput input = window_.poll();
  // The settings change only in a menu, and another layout matters once a key is pressed.
  if (menu_.is_open() ||
      std::ranges::any_of(input.events, [](const auto& it) { return it.down.has_value(); }))
    hands_ = Hands(setup_.preferences(), window_.walking_keys());
  hands_.has_lesson = lesson_of(game_.world()) != nullptr;
  // Leaving the editor ends typing, unless its key is one that types.
  input.ends_typing |= std::ranges::any_of(input.events, [&](const InputEvent& it) {
    return it.down && it.down->size() > 1 && hands_.usual_key(*it.down) == "f10";
  });
  screen_.begin(window_.size(), setup_.preferences(), seconds, input);
  take_editing_keys(input);
  const bool menu_was_open = menu_.is_open();
  for (const InputEvent& event : input.events) {
    if (event.down || event.mouse) is_on_pad_ = event.down && is_pad_key(*event.down);
    if (event.down && !menu_.awaits_key()) take_shortcut(*event.down);
  }
  held_.reset();
  if (is_steering_) steer(input);
  if (is_on_pad_ && !input.pad.is_connected && !is_away()) lose_pad();
  if (menu_was_open) menu_.take_input(input, seconds, hands_);
  // Not while a bar is being dragged or a key repeats, which would write on every step.
  if (input.down.empty()) setup_.keep();
  hand_over_controls();
}

void WindowGame::lose_pad() {
  is_on_pad_ = false;
  tell({"The gamepad was unplugged"});
  if (!menu_.is_open()) menu_.show_pause();
}

/// Keys that work without a tick.
void WindowGame::take_shortcut(const std::string& real_key) {
  if (real_key == "f11") setup_.set(&Preferences::fullscreen, !setup_.preferences().fullscreen);
  if (real_key == pad_switches_key && !menu_.is_open()) return menu_.show_switches();
  if (is_steering_ || title_ || real_key.size() == 1) return;
  const std::string key = hands_.usual_key(real_key);
  if (key == "f5") carry_out(Request::save);
  if (key == "f9") carry_out(Request::load);
  if (key == "f12") carry_out(Request::screenshot);
}

void WindowGame::steer(const WindowInput& input) {
  for (const InputEvent& event : hands_.translate(input.events)) {
    if (event.down == "f8" && follows_backdrop_ && !has_switch(world(), "f8")) {
      screen_.hud().say(std::string(no_load_to_take_back));
      continue;
    }
    if (event.down == "mouse_left" && input.cursor) {
      pressed_at_ = *input.cursor;
      if (orbits(game_.world().camera)) dragged_to_ = pressed_at_;
    }
    events_.push_back(event);
  }
  if (dragged_to_ && input.cursor)
    drag(*input.cursor, std::ranges::count(input.down, "mouse_left") > 0);
  held_ = hands_.held(input.pad, input.down);
  if (held_ && (held_->stick || held_->mouse)) is_on_pad_ = true;
}

/// Gives the controls to the world, or takes them from it for a menu or another window.
void WindowGame::hand_over_controls() {
  const bool steers = !menu_.is_open() && !is_away();
  if (steers == is_steering_) return;
  is_steering_ = steers;
  if (steers) {
    window_.capture_mouse(std::exchange(wants_mouse_, false));
    return match_keys();
  }
  wants_mouse_ = window_.has_mouse();
  window_.capture_mouse(false);
  dragged_to_.reset();
  held_.reset();
  // The world takes what was pressed so far, and then lets go, so that no save holds a key down.
  if (!events_.empty()) tick();
  match_keys();
  if (!events_.empty()) tick();
}

void WindowGame::apply_preferences() {
  const bool fullscreen = setup_.preferences().fullscreen;
  if (std::exchange(is_fullscreen_, fullscreen) != fullscreen) window_.set_fullscreen(fullscreen);
  const int usual = is_software_ ? ticks_per_second : gpu_frame_limit;
  const int limit = purpose_ == Purpose::benchmark ? 0 : is_away() ? unfocused_frame_limit : usual;
  if (std::exchange(frame_limit_, limit) != limit) window_.limit_frame_rate(limit);
}

/// A pause leaves a little, by which to set the volume.
float WindowGame::volume() const {
  if (is_away() || purpose_ == Purpose::benchmark) return 0;
  const bool is_paused = !title_ && (menu_.stops_world() || player_of(game_.world()).paused);
  return setup_.preferences().volume * (is_paused ? 0.3f : 1);
}

/// Another preset needs other shaders.
void WindowGame::apply_quality() {
  if (quality_ == quality()) return;
  quality_ = quality();
  screen_.set_settings(settings_at(quality_, msaa_));
  show_splash();
  screen_.studio().renderer().prepare(title_ ? title_->start() : game_.world());
}

void WindowGame::run_ticks(float seconds) {
  if (is_away() || menu_.stops_world()) return;
  for (seconds_owed_ += seconds; seconds_owed_ >= seconds_per_tick;
       seconds_owed_ -= seconds_per_tick) {
    if (menu_.stops_world()) continue;
    if (held_) events_.push_back(*held_);
    tick();
    hand_over_controls();
  }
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
  const bool was_rewinding = game_.rewinding().has_value();
  const Outcome outcome = game_.tick(events_);
  if (game_.rewinding() && !was_rewinding)
    history_.remember("rewind", previous_, History::View::returns);
  // Slow motion blends from the last advance, and at first from where it was switched on.
  const bool advanced = game_.world().tick != previous_.tick;
  if (player_of(world()).slowdown > 1 && (advanced || player_of(previous_).slowdown == 1))
    before_advance_ = previous_.nodes;
  if (!outcome.messages.empty() || std::ranges::any_of(events_, [](const InputEvent& it) {
        return it.down || !it.set.empty();
      })) {
    screen_.refresh();
  }
  note_edits(outcome);
  ++ticks_unsaved_;
  const bool has_gone_back = std::ranges::count(outcome.requests, Request::take_back_load) > 0;
  if (is_won(game_.world()) && !is_won(previous_) && !has_gone_back) menu_.show_ending();
  for (const std::string& message : outcome.messages) screen_.hud().say(with_key_labels(message));
  for (const std::string& line : outcome.announcements) screen_.hud().announce(line);
  for (const std::string& failure : outcome.failures) screen_.hud().say(failure, true);
  for (const Request request : outcome.requests) carry_out(request);
  // After a load, both are the loaded world. Nothing chimes or steps backwards.
  speaker_.hear(game_.rewinding() ? game_.world() : previous_, game_.world());
}

void WindowGame::blend_ticks() {
  const float share = seconds_owed_ / seconds_per_tick;
  interpolator_.between(previous_, game_.world(), share, shown_);
  const Player player = player_of(shown_);
  if (player.slowdown > 1 && !player.paused && !game_.rewinding()) {
    interpolator_.slow_down(shown_, before_advance_, game_.world().nodes,
                            (float(player.ticks_waited) + share) / float(player.slowdown));
  }
}

/// A widget that is being dragged must see its own last change, even before the next tick. Nothing
/// if the world itself will do, which saves a copy.
std::optional<World> WindowGame::world_with_pending_edits() const {
  const auto is_edit = [](const InputEvent& it) { return !it.edit.empty() || !it.set.empty(); };
  if (!editing_.is_open() && std::ranges::none_of(events_, is_edit)) return std::nullopt;
  World world = game_.world();
  try {
    for (const InputEvent& event : events_) {
      for (const Operation& it : event.edit) {
        if (it.verb == Verb::set) world = edited(world, it.set, world_format());
      }
      if (!event.set.empty()) world = edited(world, event.set, world_format());
    }
  } catch (const Error&) {
    world = game_.world();  // The tick will say why.
  }
  return editing_.as_played(world);
}

/// Starts showing a world that did not come from the last tick.
void WindowGame::adopt_world() {
  previous_ = game_.world();
  before_advance_ = previous_.nodes;
  const World& shown = title_ ? title_->start() : previous_;
  screen_.studio().renderer().prepare(shown);
  screen_.refresh();
  window_.set_title(title_of(shown));
  match_keys();
}

/// Brings the world's keys in line with the player's hands. Whatever accepted a menu's row may
/// still be down, and must not jump.
void WindowGame::match_keys() {
  std::vector<std::string> down;
  for (const std::string& real : window_.keys_down()) {
    const std::string key = hands_.usual_key(real);
    if (is_steering_ && !key.empty() && key != "space") down.push_back(key);
  }
  const Script catching_up = events_to_match(game_.world(), down);
  events_.insert(events_.end(), catching_up.begin(), catching_up.end());
}

}  // namespace lightwalk
