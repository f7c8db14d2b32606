// Indexed triangle meshes.
#pragma once

#include <array>
#include <vector>

#include "engine/geometry/bounds.hpp"

namespace lightwalk {

/// A corner of a mesh. The normal has unit length; uv (0, 0) is a texture's top left.
struct Vertex {
  vec3 position{0};
  vec3 normal{0};
  vec2 uv{0};
  glm::u8vec4 color{255};  ///< Red, green, blue and a spare byte, if the material asks for them.
};

/// Three corners, counter-clockwise seen from the front.
using Triangle = std::array<vec3, 3>;

/// Points to the front of a triangle, with twice its area as length.
inline vec3 area_normal(const Triangle& triangle) {
  return cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
}

/// Vertices, and three indices for each triangle.
struct Mesh {
  std::vector<Vertex> vertices;
  std::vector<uint32_t> indices;

  size_t triangle_count() const { return indices.size() / 3; }
  Triangle triangle(size_t index) const {
    const uint32_t* corner = &indices[3 * index];
    return {vertices[corner[0]].position, vertices[corner[1]].position,
            vertices[corner[2]].position};
  }
};

/// The box around a mesh's vertices, after an affine matrix.
Bounds bounds_of(const Mesh& mesh, const mat4& matrix = mat4(1));

/// The summed area of a mesh's triangles.
double area_of(const Mesh& mesh);

}  // namespace lightwalk
