// The parts that ask for sound. Nothing in a tick reads them; engine/sound listens.
#pragma once

#include "engine/core/fields.hpp"

namespace lightwalk {

/// What a node sounds like. Those before `chime` go on for ever, and the others play once.
enum class Voice { wind, water, fire, crickets, train, chime, click, whistle, fanfare };
std::vector<std::string_view> choice_names(Voice);

/// A sound at the node's origin.
struct Sound {
  Voice voice = Voice::chime;
  bool enabled = true;
  float volume = 1;
  float pitch = 0;  ///< Semitones.
  float range = 30;

  static const Type& fields();
};

/// The volumes of the sounds that belong to no node. A world without this part has none of them.
struct Soundscape {
  float footsteps = 1;
  float impacts = 1;
  float wind = 1;

  static const Type& fields();
};

}  // namespace lightwalk
