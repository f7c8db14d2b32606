// Rays against solids, and what they tell of being inside one.
#pragma once

#include "engine/physics/pieces.hpp"
#include "engine/physics/simulation.hpp"

namespace lightwalk {

/// The first solid surface within `reach` along a ray whose direction has unit length.
std::optional<RayHit> first_along(Surroundings& around, const Ray& ray, float reach,
                                  NodeId ignored);

/// Whether a point is inside a closed mesh whose triangles face outwards.
bool is_in_a_mesh(Surroundings& around, vec3 point);

/// The solids that reach into a hull or hold it, in file order. None if it has no proper size.
std::vector<NodeId> solids_in(Surroundings& around, const Hull& hull);

}  // namespace lightwalk
