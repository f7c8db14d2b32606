// The `simulate` command.
#include "engine/serial/save.hpp"
#include "game/app/commands.hpp"
#include "game/app/launch.hpp"

namespace lightwalk {

void simulate(const Options& options) {
  protect_inputs(options, options.output, true);
  const ScriptedStart start(options);
  Playthrough game(open_world(options), world_format());
  const Stopwatch stopwatch;
  start.run(game, "# ");  // As comments, so that the output is still YAML.
  const double mean = start.ticks > 0 ? stopwatch.milliseconds() / double(start.ticks) : 0;
  save_world(game.world(), options.output, world_format());
  fmt::print("ticks: {}\nmean_tick_ms: {:.5f}\n", start.ticks, mean);
}

}  // namespace lightwalk
