// Finds out which sides of a user's mesh can be seen.
#pragma once

#include "engine/geometry/mesh.hpp"

namespace lightwalk {

/// Reverses each triangle whose winding contradicts its normals, so that its front is the side
/// that they point to.
void wind_like_normals(Mesh& mesh);

/// Whether every connected part is watertight and wound outwards. From outside, such a mesh shows
/// no back face.
bool is_closed(const Mesh& mesh);

}  // namespace lightwalk
