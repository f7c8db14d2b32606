// The `play` command: the window's loop of fixed ticks and interpolated frames.
#include <algorithm>
#include <functional>
#include <utility>

#include "engine/assets/images.hpp"
#include "engine/platform/window.hpp"
#include "engine/render/renderer.hpp"
#include "engine/scene/interpolation.hpp"
#include "engine/scene/motion.hpp"
#include "engine/serial/script_file.hpp"
#include "game/app/commands.hpp"
#include "game/app/folders.hpp"
#include "game/app/hud.hpp"
#include "game/app/launch.hpp"
#include "game/rules/help.hpp"
#include "game/rules/quick_slot.hpp"
#include "game/rules/step.hpp"

namespace lightwalk {
namespace {

/// After a longer frame the world slows down, so that catching up cannot make the next one longer.
constexpr float longest_frame_seconds = 0.25f;

std::string title_of(const World& world) {
  return fmt::format("Lightwalk: {}", world.about.title.empty() ? world.name : world.about.title);
}

class WindowGame {
 public:
  WindowGame(const Options& options, Playthrough& game)
      : game_(game),
        saves_(options.saves.empty() ? default_saves_folder() : options.saves),
        slot_(saves_, game.world().name, locate_world(options.world.name, shipped_data_folder()),
              world_format()),
        window_(options.size, title_of(game.world())),
        renderer_(shipped_data_folder() / "shaders",
                  render_settings(options, is_software_renderer() ? Quality::low : Quality::high)) {
    // A GPU is paced by the display where that works. The limit is for where it does not.
    window_.limit_frame_rate(is_software_renderer() ? ticks_per_second : 250);
    adopt_world();
  }

  void run() {
    float owed = 0;  // Seconds for which no tick has run yet.
    for (Stopwatch frame; !window_.is_closed();) {
      const float seconds = std::min(float(frame.milliseconds() / 1000), longest_frame_seconds);
      frame = {};
      window_.poll(events_);
      for (owed += seconds; owed >= seconds_per_tick; owed -= seconds_per_tick) tick();
      draw(owed / seconds_per_tick, seconds);
    }
    // A key that was pressed just before closing, such as f5, still counts.
    if (!events_.empty()) tick();
  }

 private:
  void tick() {
    previous_ = game_.world();
    const Outcome outcome = game_.tick(std::exchange(events_, {}));
    for (const std::string& message : outcome.messages) hud_.say(message);
    for (const Request request : outcome.requests) carry_out(request);
  }

  void draw(float share_of_tick, float seconds) {
    const World shown = interpolator_.between(previous_, game_.world(), share_of_tick);
    renderer_.draw(shown, {shown.camera, window_.size()});
    renderer_.present();
    hud_.draw(game_.world(), window_.size(), window_.has_mouse(), seconds);
    window_.show();
  }

  /// Starts showing a world that did not come from the last tick.
  void adopt_world() {
    previous_ = game_.world();
    renderer_.prepare(game_.world());
    events_ = events_to_match(game_.world(), window_.keys_down());
  }

  void carry_out(Request request) {
    switch (request) {
      case Request::help:
        hud_.shows_help = !hud_.shows_help;
        if (hud_.shows_help) print(help_text(&game_.world(), world_format()));
        return;
      case Request::save:
        return attempt("Not saved",
                       [&] { return "Saved to " + slot_.save(game_.world()).string(); });
      case Request::load:
        return attempt("Not loaded", [&] { return load(); });
      case Request::take_back_load:
        return adopt_world();
      case Request::screenshot:
        return attempt("No screenshot", [&] { return take_screenshot(); });
      case Request::switch_menu:
      case Request::inspector:
        return;
      case Request::click:
        return window_.capture_mouse(true);
      case Request::menu:
        hud_.shows_help = false;
        return window_.capture_mouse(false);
    }
  }

  /// Tells the player how an action went, on screen and in the terminal. The game goes on.
  void attempt(std::string_view if_failed, const std::function<std::string()>& action) {
    std::string report;
    bool failed = false;
    try {
      report = action();
    } catch (const std::exception& error) {
      report = fmt::format("{}: {}", if_failed, error.what());
      failed = true;
    }
    fmt::print(stderr, "{}\n", report);
    hud_.say(report, failed);
  }

  std::string load() {
    Warnings warnings;
    game_.load(slot_.load(warnings));
    print_warnings(warnings);
    adopt_world();
    return "Loaded the quick save; f8 takes that back";
  }

  std::string take_screenshot() {
    Path file;
    for (int number = 1; file.empty() || exists(file); ++number) {
      file = saves_ / fmt::format("{}-{:03}.png", file_stem_for(game_.world().name), number);
    }
    renderer_.draw(game_.world(), {game_.world().camera, window_.size()});
    write_png(file, renderer_.picture());
    return "Screenshot saved to " + file.string();
  }

  static void print(const std::string& text) {
    fmt::print("{}", text);
    std::fflush(stdout);
  }

  Playthrough& game_;
  Path saves_;
  QuickSlot slot_;
  Window window_;
  Renderer renderer_;
  Hud hud_;
  Interpolator interpolator_;
  World previous_;
  Script events_;
};

}  // namespace

void play(const Options& options) {
  const bool records = !options.record.empty();
  if (records) protect_inputs(options, options.record);
  const ScriptedStart start(options);
  Playthrough game(open_world(options), world_format());
  if (records) game.start_recording(options.record.parent_path());
  start.run(game);
  WindowGame window_game(options, game);
  // Written once now, so that a bad path shows before there is anything to lose.
  if (records) save_script(game.recording(), options.record);
  window_game.run();
  if (records) save_script(game.recording(), options.record);
}

}  // namespace lightwalk
