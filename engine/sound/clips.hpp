// Every sound that there is, each made from a short recipe.
#pragma once

#include "engine/sound/synthesis.hpp"

namespace lightwalk {

/// A stretch of sound. The first nine are the Voices, in their order.
enum class Clip {
  wind,
  water,
  fire,
  crickets,
  rumble,
  chime,
  click,
  whistle,
  fanfare,
  chuff,
  soft_step,
  hard_step,
  swish,
  thud,
};
constexpr int clip_count = int(Clip::thud) + 1;

/// Whether its end leads into its start. The others start and end in silence.
constexpr bool loops(Clip clip) {
  return clip < Clip::chime;
}

/// Makes a clip, the same each time.
Samples synthesize(Clip clip);

}  // namespace lightwalk
