// The meshes of the built-in shapes, at unit size and centred on the origin.
#pragma once

#include "engine/geometry/mesh.hpp"

namespace lightwalk {

constexpr int max_sphere_detail = 7;
constexpr int max_subdivision_level = 8;

/// Where a subdivided cube's normals come from.
enum class CubeNormals {
  surface,  ///< The cross product of a quad's edges, so that faces look flat.
  vertex,   ///< The vertex's own position, so that the cube is lit like a ball.
};

/// A sphere of radius 1: an icosahedron split into 20·4^detail triangles. A texture wraps around
/// it like a map of the world.
Mesh make_sphere(int detail);

/// A cube of edge 1 with 6·4^level quads, and a whole texture on each face.
Mesh make_cube(int level, CubeNormals normals);

/// One triangle of a mesh, and a point in it as a share of each corner.
struct Facet {
  std::array<Vertex, 3> corners;
  vec3 weights{0};
};

/// The triangle of `make_cube` at the point of its surface nearest to `point`, without making it.
Facet facet_of_cube(int level, CubeNormals normals, vec3 point);

/// A square of edge 1 that faces +Y, with 4^level quads. A texture's top is towards −Z.
Mesh make_plane(int level);

}  // namespace lightwalk
