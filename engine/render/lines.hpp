// Coloured lines to draw into a scene.
#pragma once

#include "engine/core/math.hpp"

namespace lightwalk {

/// From one point of the world to another. It is not lit, and nearer surfaces hide it.
struct Line {
  vec3 from{0};
  vec3 to{0};
  vec3 color{1};
};

}  // namespace lightwalk
