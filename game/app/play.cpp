// The `play` command.
#include "engine/core/os.hpp"
#include "engine/serial/script_file.hpp"
#include "game/app/commands.hpp"
#include "game/app/folders.hpp"
#include "game/app/launch.hpp"
#include "game/app/window_game.hpp"

namespace lightwalk {
namespace {

/// Mesa compiles shaders on one core and keeps them on disk. So on the game's very first start, a
/// second process compiles some of them for this one.
std::optional<os::Child> start_compiling(const Options& options) {
  const std::string game = WorldSource{}.name;
  std::error_code unreadable;
  if (options.world.name != game || exists(preferences_file(options.saves), unreadable)) return {};
  return std::make_optional<os::Child>(
      std::vector<std::string>{os::program_file(), "prepare", game});
}

}  // namespace

void play(const Options& options) {
  const bool records = !options.record.empty();
  if (records) protect_inputs(options, options.record);
  const ScriptedStart start(options);
  std::optional<os::Child> compiler = start_compiling(options);
  LiveWorld live(world_format());
  std::optional<Window> opened;
  Playthrough game(
      load_before_window([&] { return open_world(options, &live); }, options.size, opened),
      world_format());
  if (records) game.start_recording(options.record.parent_path());
  game.keep_past();
  const Transcript transcript = start.run(game);
  WindowGame window(options, game, live, WindowGame::Purpose::play, std::move(opened));
  compiler.reset();
  if (transcript.opened_inspector) window.carry_out(Request::inspector);
  const auto write_recording = [&] {
    if (records) save_script(game.recording(), options.record, shipped_data_folder());
  };
  write_recording();  // Once now, so that a bad path shows before there is anything to lose.
  // Ctrl+C, logging out and shutting down end the game as closing its window does.
  os::catch_interruptions();
  window.run(os::was_interrupted);
  write_recording();
}

}  // namespace lightwalk
