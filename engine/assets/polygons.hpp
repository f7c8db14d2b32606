// Cutting polygons into triangles.
#pragma once

#include <span>

#include "engine/geometry/mesh.hpp"

namespace lightwalk {

/// Adds the triangles that cover a polygon of `mesh`'s vertices, counter-clockwise about `normal`.
/// It may be concave, and where its edges cross, vertices are added. Throws if those are too many.
void add_polygon(Mesh& mesh, std::span<const uint32_t> polygon, vec3 normal);

}  // namespace lightwalk
