// What sounds during one tick, and how loud each ear hears it.
#pragma once

#include <vector>

#include "engine/core/math.hpp"
#include "engine/sound/clips.hpp"

namespace lightwalk {

/// A clip at a place in the world.
struct Note {
  Clip clip = Clip::chime;
  vec3 position{0};
  float range = 1000;  ///< It fades to nothing at this distance.
  float gain = 1;
  float speed = 1;     ///< Multiplies its frequencies.
  int64_t source = 0;  ///< Tells a loop from others of its clip, from one tick to the next.
};

/// Where the listener is.
struct Ears {
  vec3 position{0};
  vec3 right = x_axis;
};

/// The loops that go on, and the other notes that start.
struct Heard {
  Ears ears;
  std::vector<Note> notes;
};

/// The factors for the left and the right channel. Their root mean square is gain · (1 − d/range)².
vec2 gains_of(const Note& note, const Ears& ears);

}  // namespace lightwalk
