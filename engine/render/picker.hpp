// Finds the triangle that a pixel shows.
#pragma once

#include "engine/render/picked.hpp"
#include "engine/render/surface_pass.hpp"

namespace lightwalk {

/// The surface at the centre of a pixel, but for its texture's colour, which is left in that pixel
/// of the bound canvas. That must be cleared, scissored to the pixel, and without MSAA.
std::optional<Picked> pick_surface(const Frame& frame, SurfacePass& surfaces, ivec2 pixel);

}  // namespace lightwalk
