// The sky's colour on the CPU. It is the shaders' own code.
#pragma once

#include "engine/scene/world.hpp"

namespace lightwalk {

#include "data/shaders/sky_color.glsl"

/// The colours of a world's sky. Without one, all is the background's colour.
SkyColors sky_colors_of(const World& world);

}  // namespace lightwalk
