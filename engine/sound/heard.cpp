// Distance and direction.
#include "engine/sound/heard.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

/// The far ear still hears something, which is easier on headphones.
constexpr float widest_pan = 0.9f;

/// Within this many metres a sound drifts to the middle, so that passing it does not flip it.
constexpr float nearby = 1;

}  // namespace

vec2 gains_of(const Note& note, const Ears& ears) {
  const vec3 offset = note.position - ears.position;
  const float nearness = std::max(1 - length(offset) / note.range, 0.0f);
  const float side = dot(offset, ears.right) / std::max(length(offset), nearby);
  const float pan = widest_pan * std::clamp(side, -1.0f, 1.0f);
  return note.gain * nearness * nearness * sqrt(vec2(1 - pan, 1 + pan));
}

}  // namespace lightwalk
