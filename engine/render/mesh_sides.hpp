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

/// Whether every corner has the normal of its triangle's front, to within a few degrees, and the
/// three of a triangle are equal.
bool is_faceted(const Mesh& mesh);

}  // namespace lightwalk
