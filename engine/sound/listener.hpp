// Decides what sounds, by comparing a world with itself one tick earlier.
#pragma once

#include <map>
#include <random>

#include "engine/scene/sound.hpp"
#include "engine/scene/world.hpp"
#include "engine/sound/heard.hpp"

namespace lightwalk {

/// Only reads worlds. What it remembers, such as how far off the next step is, affects no tick.
class Listener {
 public:
  /// What is heard at `after`. After loading, pass that world as both, and only loops sound.
  Heard hear(const World& before, const World& after);

 private:
  struct Engine {
    float speed = 0;     ///< m/s
    float to_chuff = 0;  ///< m
  };

  void hear_node(const World& before, const World& after, NodeId id, const Sound& sound);
  void hear_engine(const World& before, const World& after, NodeId id, Note note);
  void hear_feet(const World& before, const World& after, float volume);
  void hear_impacts(const World& before, const World& after, float volume);
  void hear_wind(const World& before, const World& after, float volume);
  void add(const Note& note);
  /// The note a little louder or softer and higher or lower, so that repeats differ.
  Note varied(Note note);

  Heard heard_;
  std::map<uint32_t, Engine> engines_;  ///< By slot.
  float to_step_ = 0;                   ///< m
  float foot_ = 1;                      ///< −1 is the left.
  float wind_ = 0;
  std::minstd_rand random_;
};

}  // namespace lightwalk
