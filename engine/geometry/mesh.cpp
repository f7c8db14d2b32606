// Measurements of meshes.
#include "engine/geometry/mesh.hpp"

namespace lightwalk {

Bounds bounds_of(const Mesh& mesh, const mat4& matrix) {
  Bounds bounds;
  for (const Vertex& vertex : mesh.vertices) {
    bounds.include(transform_point(matrix, vertex.position));
  }
  return bounds;
}

double area_of(const Mesh& mesh) {
  double area = 0;
  for (size_t i = 0; i < mesh.triangle_count(); ++i) {
    area += length(glm::dvec3(area_normal(mesh.triangle(i)))) / 2;
  }
  return area;
}

}  // namespace lightwalk
