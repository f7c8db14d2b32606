// The first steps that the commands share.
#pragma once

#include <chrono>

#include "game/app/options.hpp"
#include "game/rules/live_world.hpp"
#include "game/rules/playthrough.hpp"

namespace lightwalk {

/// The game's format, with the shipped data.
const WorldFormat& world_format();

/// Prints each to stderr.
void print_warnings(const Warnings& warnings);

/// Opens WORLD with `--set` applied, and prints its warnings. `live` then follows its files.
World open_world(const Options& options, LiveWorld* live = nullptr);

/// What `--keys`, `--input` and `--ticks` ask for.
struct ScriptedStart {
  explicit ScriptedStart(const Options& options);

  /// Runs the ticks, and prints any help that they ask for with `help_prefix` before each line.
  Transcript run(Playthrough& game, std::string_view help_prefix = "",
                 const std::function<void()>& after_tick = {}) const;

  Path file;
  Script script;
  int64_t ticks = 0;
};

/// Throws if writing to `output` would destroy one of the command's inputs. A save may replace
/// itself if `writes_save`.
void protect_inputs(const Options& options, const Path& output, bool writes_save = false);

/// `--quality` and `--msaa`, on top of the preset `fallback`.
RenderSettings render_settings(const Options& options, Quality fallback = Quality::low);

/// Measures the time since it was made.
class Stopwatch {
 public:
  double milliseconds() const {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_)
        .count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace lightwalk
