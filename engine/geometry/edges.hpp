// Finds out whether triangles close up, without looking for each edge's neighbour.
#pragma once

#include "engine/geometry/mesh.hpp"

namespace lightwalk {

/// A watertight surface runs along each edge as often forwards as backwards. This adds a hash of
/// the positions for one way and subtracts it for the other, so the sum over all its meshes is 0.
/// Edges that lie wholly at or below the height `base` are left out.
uint64_t edge_balance(const Mesh& mesh, float base = std::numeric_limits<float>::lowest());

}  // namespace lightwalk
