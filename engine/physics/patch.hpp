// A short cut for the commonest search by far: a slow ball over a few cells of terrain.
#pragma once

#include "engine/physics/pieces.hpp"

namespace lightwalk {

/// Does the work of `add_pieces` and returns true, if the sweep is a ball that does not move and
/// is over at most 2 × 2 inner cells of a terrain that is neither turned nor scaled.
bool add_patch_under_ball(const Solid& terrain, vec3 origin, const Sweep& sweep,
                          std::vector<Piece>& pieces);

}  // namespace lightwalk
