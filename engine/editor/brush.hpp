// The brush that raises, lowers, smooths and flattens a terrain.
#pragma once

#include "engine/input/operation.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {

/// One dab of `raise`, `smooth` or `flatten` on a loaded terrain. At distance d from its middle it
/// has (1 − d²/radius²)² of its strength. Its time follows its area, and not the terrain's.
void apply_brush(Terrain& terrain, const Operation& dab);

/// Where a ray meets a terrain.
struct GroundHit {
  NodeId terrain;
  vec3 point{0};  ///< In the world.
  vec3 local{0};  ///< In the terrain's own frame.
};

/// The first terrain along a ray, whatever stands on it.
std::optional<GroundHit> ground_along(const Tree& tree, const Ray& ray);

}  // namespace lightwalk
