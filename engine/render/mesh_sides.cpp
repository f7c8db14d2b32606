// Winding and closedness of meshes, each in time proportional to their size.
#include "engine/render/mesh_sides.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <numeric>

#include "engine/geometry/edges.hpp"

namespace lightwalk {
namespace {

/// The mesh's indices, with one vertex standing for all that share its position.
std::vector<uint32_t> welded_indices(const Mesh& mesh) {
  std::vector<vec3> positions;
  positions.reserve(mesh.vertices.size());
  // Adding 0 turns −0 into 0, because positions are compared as bytes.
  for (const Vertex& vertex : mesh.vertices) positions.push_back(vertex.position + 0.0f);
  std::vector<uint32_t> welded(mesh.indices.size());
  meshopt_generateShadowIndexBuffer(welded.data(), mesh.indices.data(), welded.size(),
                                    positions.data(), positions.size(), sizeof(vec3), sizeof(vec3));
  return welded;
}

/// Union-find: the vertex that stands for all that are connected to this one.
uint32_t part_of(std::vector<uint32_t>& links, uint32_t vertex) {
  while (links[vertex] != vertex) vertex = links[vertex] = links[links[vertex]];
  return vertex;
}

}  // namespace

void wind_like_normals(Mesh& mesh) {
  for (size_t i = 0; i < mesh.triangle_count(); ++i) {
    uint32_t* corner = &mesh.indices[3 * i];
    const vec3 normals = mesh.vertices[corner[0]].normal + mesh.vertices[corner[1]].normal +
                         mesh.vertices[corner[2]].normal;
    if (dot(area_normal(mesh.triangle(i)), normals) < 0) std::swap(corner[1], corner[2]);
  }
}

bool is_faceted(const Mesh& mesh) {
  for (size_t i = 0; i < mesh.triangle_count(); ++i) {
    const auto normal = [&](size_t corner) {
      return mesh.vertices[mesh.indices[3 * i + corner]].normal;
    };
    const vec3 face = area_normal(mesh.triangle(i));
    if (normal(0) != normal(1) || normal(0) != normal(2)) return false;
    if (dot(normal(0), face) < 0.999f * length(face)) return false;
  }
  return true;
}

bool is_closed(const Mesh& mesh) {
  if (edge_balance(mesh) != 0) return false;

  const std::vector<uint32_t> indices = welded_indices(mesh);
  std::vector<uint32_t> links(mesh.vertices.size());
  std::iota(links.begin(), links.end(), 0);
  for (size_t i = 0; i < indices.size(); ++i) {
    const uint32_t part = part_of(links, indices[i - i % 3]);
    links[part_of(links, indices[i])] = part;
  }
  // Each triangle spans a tetrahedron with a fixed point. Wound inwards, their sum is negative.
  std::vector<double> volumes(links.size());
  for (size_t i = 0; i < mesh.triangle_count(); ++i) {
    const uint32_t part = part_of(links, indices[3 * i]);
    const Triangle triangle = mesh.triangle(i);
    volumes[part] += dot(area_normal(triangle), triangle[0] - mesh.vertices[part].position);
  }
  return std::ranges::none_of(volumes, [](double volume) { return volume < 0; });
}

}  // namespace lightwalk
