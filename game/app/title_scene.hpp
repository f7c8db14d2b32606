// The living world behind the title menu.
#pragma once

#include "game/rules/live_world.hpp"
#include "game/rules/playthrough.hpp"

namespace lightwalk {

/// Runs a copy of a world with nobody at the controls, so that a new game still starts at its
/// beginning.
class TitleScene {
 public:
  TitleScene(const World& world, LiveWorld live);

  /// The world as it was given.
  const World& start() const { return start_; }
  const LiveWorld& live() const { return live_; }

  /// Lets time pass, and returns the world as seen from its bookmark `title`, or else from its
  /// camera, slowly panning.
  World after(float seconds);

 private:
  World start_;
  LiveWorld live_;
  Playthrough game_;
  Camera camera_;
  double seconds_ = 0;
  int64_t ticks_ = 0;
};

}  // namespace lightwalk
