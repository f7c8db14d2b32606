// Finds both ends of a walk on the trail, and looks a little way ahead.
#include "game/rules/way.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

/// In metres. Looking further ahead would cut corners, such as that onto a bridge.
constexpr float look_ahead = 5;
constexpr float near = 20;

/// The trail's nearest point to a place.
struct Foothold {
  float along = 0;
  float away = INFINITY;
};

Foothold foothold_of(vec3 place, std::span<const vec2> trail) {
  Foothold nearest;
  float start = 0;
  for (size_t i = 1; i < trail.size(); ++i) {
    const vec2 step = trail[i] - trail[i - 1];
    const vec2 offset = vec2(place.x, place.z) - trail[i - 1];
    const float share = step == vec2(0) ? 0 : dot(offset, step) / dot(step, step);
    const vec2 covered = step * std::clamp(share, 0.0f, 1.0f);
    const float away = distance(offset, covered);
    if (away < nearest.away) nearest = {start + length(covered), away};
    start += length(step);
  }
  return nearest;
}

vec2 point_at(float along, std::span<const vec2> trail) {
  for (size_t i = 1; i < trail.size(); ++i) {
    const float span = distance(trail[i - 1], trail[i]);
    if (along < span) return mix(trail[i - 1], trail[i], along / span);
    along -= span;
  }
  return trail.back();
}

}  // namespace

Way way_between(vec3 from, vec3 to, std::span<const vec2> trail) {
  const Way straight{to, distance(vec2(from.x, from.z), vec2(to.x, to.z))};
  const Foothold here = foothold_of(from, trail);
  const Foothold there = foothold_of(to, trail);
  const float along = there.along - here.along;
  if (there.away > near || std::abs(along) < look_ahead ||
      straight.metres < std::max(near, here.away)) {
    return straight;
  }
  const vec2 ahead = point_at(here.along + std::copysign(look_ahead, along), trail);
  return {{ahead.x, from.y, ahead.y},
          std::max(straight.metres, here.away + std::abs(along) + there.away)};
}

}  // namespace lightwalk
