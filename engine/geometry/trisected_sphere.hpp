// Spheres whose detail lies between that of two of `make_sphere`.
#pragma once

#include "engine/geometry/mesh.hpp"

namespace lightwalk {

/// Like `make_sphere`, but each edge is first cut into three: 180·4^detail triangles.
Mesh make_trisected_sphere(int detail);

}  // namespace lightwalk
