// Whether a light can reach anything inside a box.
#pragma once

#include "engine/geometry/bounds.hpp"
#include "engine/scene/lighting.hpp"

namespace lightwalk {

/// False only if all of a box in the world is beyond the light's range or outside its cone.
bool may_reach(const LightSource& light, const Bounds& box);

}  // namespace lightwalk
