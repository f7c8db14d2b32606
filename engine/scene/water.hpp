// The water part.
#pragma once

#include "engine/core/fields.hpp"
#include "engine/core/math.hpp"

namespace lightwalk {

/// A level lake at the height of the node's origin, whatever its rotation and scale. It covers all
/// ground within `radius` that is lower. It is not solid.
struct Water {
  float radius = 30;
  vec3 color{0.05f, 0.24f, 0.34f};
  vec3 shallow_color{0.25f, 0.62f, 0.58f};
  float clarity = 1.5f;
  float ripples = 0.5f;

  static const Type& fields();
};

}  // namespace lightwalk
