// The last half minute of a run, from which any of its ticks can be had again.
#pragma once

#include <deque>

#include "engine/input/events.hpp"
#include "engine/scene/motion.hpp"
#include "game/rules/turn.hpp"

namespace lightwalk {

/// Keeps a copy of the world twice a second, and the input in between. Ticks repeat bit for bit,
/// so the worlds between two copies can be made again.
class Past {
 public:
  /// At least this many ticks are kept, unless very many breaks have used up the copies.
  static constexpr size_t ticks_kept = size_t{30} * ticks_per_second;
  static constexpr size_t ticks_between_copies = 30;
  static constexpr size_t most_copies = 300;

  /// Notes a tick that is about to be taken.
  void note(const World& before, std::span<const InputEvent> events);

  /// Forgets the tick that was just noted.
  void take_back_note();

  /// Forgets the last tick, and returns the world as it was before it. Nothing if none is left.
  /// A call costs about one tick, and the first of several in a row up to `ticks_between_copies`.
  std::optional<World> step_back(Simulation& simulation, const WorldFormat& format);

  size_t ticks() const { return ticks_; }

  /// The number of worlds that it holds.
  size_t copies() const;

 private:
  /// Ticks that follow each other with nothing in between.
  struct Stretch {
    std::vector<World> worlds;  ///< Before each tick. Only the first, until they are needed.
    std::vector<Script> inputs;

    void make_worlds(size_t count, Simulation& simulation, const WorldFormat& format);
  };

  std::deque<Stretch> stretches_;
  size_t ticks_ = 0;
  bool is_broken_off_ = false;  ///< Whether the next tick may not follow from the last.
};

}  // namespace lightwalk
