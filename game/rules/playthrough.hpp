// A world being played, by a script or by hand.
#pragma once

#include <functional>
#include <span>

#include "engine/input/events.hpp"
#include "engine/serial/world_format.hpp"
#include "game/rules/past.hpp"

namespace lightwalk {

constexpr std::string_view no_load_to_take_back = "There is no load to take back";

/// What a script has to show for itself.
struct Transcript {
  std::string help;  ///< If it asked for it.
  Warnings failures;
  bool opened_inspector = false;
};

/// Steps a world, and adds what lies outside it: a save slot in memory, taking back a load,
/// rewinding, and the recording.
class Playthrough {
 public:
  /// Lifts the camera out of anything that it starts in. `format` must outlive this.
  Playthrough(World world, const WorldFormat& format);

  const World& world() const { return world_; }

  /// From now on, keeps what is needed to replay the run from a file in `folder`.
  void start_recording(const Path& folder);

  /// What was recorded, ending with the last tick.
  Script recording() const;

  /// From now on, keeps what is needed to rewind. A load starts that afresh.
  void keep_past();

  /// If the last tick went backwards, the seconds that are left to go.
  std::optional<float> rewinding() const;

  /// One tick of a player's input. Saving and loading are left to the caller.
  Outcome tick(std::span<const InputEvent> events);

  /// Replaces the world after a tick, in a way that can be taken back.
  void load(World world);

  /// Runs `ticks` ticks of a script that lies at `file`. Its `f5` and `f9` use a slot in memory.
  /// `after_tick` is called after each.
  Transcript run(Script script, int64_t ticks, const Path& file = {},
                 const std::function<void()>& after_tick = {});

 private:
  Outcome go_forwards(std::span<const InputEvent> events);
  Outcome go_backwards(std::span<const InputEvent> events, int ticks);
  void take_back_load(Outcome& outcome);

  World world_;
  const WorldFormat& format_;
  Simulation simulation_;
  int64_t ticks_ = 0;
  std::optional<World> slot_;
  std::optional<World> before_load_;
  std::optional<Path> recording_folder_;
  Script recording_;
  std::optional<Past> past_;
  bool is_rewinding_ = false;
};

/// The number of ticks that it takes to use up a script.
int64_t length_of(const Script& script);

}  // namespace lightwalk
