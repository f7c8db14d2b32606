// Follows a line over a heightfield, without any search tree to build first.
#pragma once

#include "engine/geometry/heightfield.hpp"

namespace lightwalk {

/// The least t up to `length` at which origin + t·direction passes through the surface.
std::optional<float> first_crossing(const Heightfield& surface, vec3 origin, vec3 direction,
                                    float length);

}  // namespace lightwalk
