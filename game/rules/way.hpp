// Which way the compass points.
#pragma once

#include <span>

#include "engine/core/math.hpp"

namespace lightwalk {

/// The next stretch of a walk.
struct Way {
  vec3 towards{0};   ///< The point to head for.
  float metres = 0;  ///< How far it is to the end, on the level.
};

/// Along a trail of (x, z) points, in either direction, while the end is far off and near the
/// trail. Otherwise straight there.
Way way_between(vec3 from, vec3 to, std::span<const vec2> trail);

}  // namespace lightwalk
