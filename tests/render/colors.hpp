// Pure colours for materials, lights and expected pixels.
#pragma once

#include "engine/core/math.hpp"

namespace lightwalk {

constexpr vec3 red{1, 0, 0}, green{0, 1, 0}, blue{0, 0, 1}, black{0}, white{1};

}  // namespace lightwalk
