// Turns options into a world, a script and render settings.
#include "game/app/launch.hpp"

#include <sstream>

#include "engine/core/progress.hpp"
#include "engine/serial/save.hpp"
#include "engine/serial/script_file.hpp"
#include "game/app/folders.hpp"
#include "game/rules/player.hpp"

namespace lightwalk {

const WorldFormat& world_format() {
  static const WorldFormat format = game_format(shipped_data_folder());
  return format;
}

void print_warnings(const Warnings& warnings) {
  for (const std::string& warning : warnings) fmt::print(stderr, "warning: {}\n", warning);
}

World open_world(const Options& options, LiveWorld* live) {
  const Progress progress("Opening " + Path(options.world.name).filename().string());
  Warnings warnings;
  const Path& output = options.record.empty() ? options.output : options.record;
  World world = live ? live->open(options.world, warnings, output)
                     : open_world(options.world, world_format(), warnings, output);
  print_warnings(warnings);
  return world;
}

ScriptedStart::ScriptedStart(const Options& options)
    : file(options.input), script(script_of_taps(options.keys)) {
  if (!file.empty()) {
    const Script events = load_script(file, shipped_data_folder());
    script.insert(script.end(), events.begin(), events.end());
  }
  ticks = options.ticks.value_or(length_of(script));
}

Transcript ScriptedStart::run(Playthrough& game, std::string_view help_prefix,
                              const std::function<void()>& after_tick) const {
  Transcript transcript = game.run(script, ticks, file, after_tick);
  print_warnings(transcript.failures);
  std::istringstream help(transcript.help);
  for (std::string line; std::getline(help, line);) fmt::print("{}{}\n", help_prefix, line);
  return transcript;
}

void protect_inputs(const Options& options, const Path& output, bool writes_save) {
  for (const Path& input :
       {locate_world(options.world.name, shipped_data_folder()), options.input}) {
    std::error_code missing;
    if (equivalent(input, output, missing) && !(writes_save && is_save(read_file(input)))) {
      throw Error({output},
                  "this is also the command's input, and would be lost; write to another file");
    }
  }
}

RenderSettings render_settings(const Options& options, Quality fallback) {
  RenderSettings settings = settings_for(options.quality.value_or(fallback));
  settings.msaa = options.msaa.value_or(settings.msaa);
  return settings;
}

}  // namespace lightwalk
