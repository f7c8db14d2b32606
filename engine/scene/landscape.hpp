// The terrain generator. Saves hold its parameters, so its output for them never changes.
#pragma once

#include "engine/core/fields.hpp"
#include "engine/geometry/heightfield.hpp"

namespace lightwalk {

/// The parameters of a generated landscape.
struct Landscape {
  int seed = 1;
  int size = 257;
  float height = 30;

  static const Type& fields();
};

/// The heights of a landscape whose samples are `cell` metres apart.
HeightGrid generate_heights(const Landscape& landscape, float cell);

}  // namespace lightwalk
