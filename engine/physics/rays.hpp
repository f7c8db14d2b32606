// Rays against solids.
#pragma once

#include "engine/physics/pieces.hpp"
#include "engine/physics/simulation.hpp"

namespace lightwalk {

/// The first solid surface within `reach` along a ray whose direction has unit length.
std::optional<RayHit> first_along(Surroundings& around, const Ray& ray, float reach);

/// Whether a point is inside a closed mesh whose triangles face outwards.
bool is_in_a_mesh(Surroundings& around, vec3 point);

}  // namespace lightwalk
