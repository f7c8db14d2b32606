// Turns notes into stereo samples.
#pragma once

#include <span>

#include "engine/sound/heard.hpp"

namespace lightwalk {

/// Plays any number of notes at once. Every change of gain is gradual, so nothing clicks.
class Mixer {
 public:
  /// Synthesises every clip.
  Mixer();

  /// Starts the new notes, moves the loops that go on, and fades out those that are not listed.
  void play(const Heard& heard);

  /// Multiplies everything.
  void set_volume(float volume) { volume_ = volume; }

  /// Fills `frames` with the next (left, right) pairs, each between −1 and 1.
  void mix(std::span<vec2> frames);

 private:
  struct Playing {
    Note note;
    double cursor = 0;  ///< In samples.
    vec2 gains{0};
  };

  void start(const Note& note);
  /// Adds one note. False once it is over.
  bool mix_in(Playing& it, std::span<vec2> frames) const;

  std::vector<Samples> clips_;
  std::vector<Playing> playing_;
  Ears ears_;
  float volume_ = 1;
};

}  // namespace lightwalk
