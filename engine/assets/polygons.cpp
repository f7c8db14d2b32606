// Cuts convex polygons into fans, sweeps long ones, and leaves the rest to GLU's tessellator, which
// needs no context.
#include "engine/assets/polygons.hpp"

#include <GL/glu.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "engine/assets/long_outlines.hpp"
#include "engine/core/error.hpp"

namespace lightwalk {
namespace {

/// Whether every corner turns left, and the outline goes around only once, unlike a pentagram's.
bool is_convex(const Mesh& mesh, std::span<const uint32_t> polygon, vec3 normal) {
  const auto turns_left = [&](size_t a, size_t b, size_t c) {
    const auto at = [&](size_t i) { return mesh.vertices[polygon[i % polygon.size()]].position; };
    return dot(area_normal({at(a), at(b), at(c)}), normal) > 0;
  };
  for (size_t i = 0; i < polygon.size(); ++i) {
    if (!turns_left(i, i + 1, i + 2) || (i >= 2 && !turns_left(0, i - 1, i))) return false;
  }
  return true;
}

/// A vertex as seen from the front, along the axis that is nearest to the normal, as GLU sees it.
glm::dvec2 flattened(const Vertex& vertex, vec3 normal) {
  const vec3 size = abs(normal);
  const int axis = size.x > std::max(size.y, size.z) ? 0 : size.y > size.z ? 1 : 2;
  const float across = vertex.position[(axis + 2) % 3];
  return {vertex.position[(axis + 1) % 3], normal[axis] > 0 ? across : -across};
}

/// GLU keeps the edges beside its sweep line in a list, so a long outline takes it n² steps.
bool add_long_outline(Mesh& mesh, std::span<const uint32_t> polygon, vec3 normal) {
  constexpr size_t most_for_glu = 1000;
  if (polygon.size() <= most_for_glu) return false;
  std::vector<uint32_t> corners;
  std::vector<glm::dvec2> outline;
  glm::dvec2 last = flattened(mesh.vertices[polygon.back()], normal);
  for (const uint32_t index : polygon) {
    const glm::dvec2 point = flattened(mesh.vertices[index], normal);
    if (point == std::exchange(last, point)) continue;
    corners.push_back(index);
    outline.push_back(point);
  }
  const std::vector<uint32_t> triangles = sweep_outline(outline);
  for (const uint32_t corner : triangles) mesh.indices.push_back(corners[corner]);
  return !triangles.empty();
}

/// A tangle of n edges can cross itself n²/2 times, and GLU cannot be stopped once it has begun.
bool is_tangled(const Mesh& mesh, std::span<const uint32_t> polygon, vec3 normal) {
  size_t crossings_left = 10'000 + polygon.size();
  if (polygon.size() * polygon.size() / 2 <= crossings_left) return false;
  const auto at = [&](size_t i) {
    return flattened(mesh.vertices[polygon[i % polygon.size()]], normal);
  };
  using Edge = std::array<glm::dvec2, 2>;  // From its left end.
  std::vector<Edge> edges;
  for (size_t i = 0; i < polygon.size(); ++i) {
    edges.push_back(at(i).x < at(i + 1).x ? Edge{at(i), at(i + 1)} : Edge{at(i + 1), at(i)});
  }
  std::ranges::sort(edges, {}, [](const Edge& edge) { return edge[0].x; });
  const auto parts = [](const Edge& line, const Edge& ends) {
    const auto side = [&](glm::dvec2 end) {
      return determinant(glm::dmat2(line[1] - line[0], end - line[0]));
    };
    return side(ends[0]) * side(ends[1]) < 0;
  };
  for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
    for (auto other = edge + 1; other != edges.end() && (*other)[0].x < (*edge)[1].x; ++other) {
      if (parts(*edge, *other) && parts(*other, *edge) && crossings_left-- == 0) return true;
    }
  }
  return false;
}

// GLU carries a pointer for each vertex. Ours is its index plus one, as null means none.
void* handle_of(size_t index) {
  return reinterpret_cast<void*>(index + 1);
}

uint32_t index_of(void* handle) {
  return uint32_t(reinterpret_cast<uintptr_t>(handle) - 1);
}

void add_index(void* handle, void* mesh) {
  static_cast<Mesh*>(mesh)->indices.push_back(index_of(handle));
}

void add_crossing(const double* position, void** ends, const float* weights, void** handle,
                  void* mesh) {
  std::vector<Vertex>& vertices = static_cast<Mesh*>(mesh)->vertices;
  Vertex crossing{vec3(position[0], position[1], position[2])};
  vec4 color(0.5f);
  for (int i = 0; i < 4 && ends[i]; ++i) {
    color += vec4(vertices[index_of(ends[i])].color) * weights[i];
    crossing.normal += vertices[index_of(ends[i])].normal * weights[i];
    crossing.uv += vertices[index_of(ends[i])].uv * weights[i];
  }
  if (color.a >= 1) crossing.color = clamp(color, 0.0f, 255.0f);
  crossing.normal = unit_or(crossing.normal, y_axis);
  *handle = handle_of(vertices.size());
  vertices.push_back(crossing);
}

/// Asking for edge flags makes GLU give separate triangles in place of strips and fans.
void ignore_edge_flag(GLboolean /*is_outline*/) {}

void tessellate(Mesh& mesh, std::span<const uint32_t> polygon, vec3 normal) {
  if (add_long_outline(mesh, polygon, normal)) return;
  if (is_tangled(mesh, polygon, normal)) {
    throw Error("a face crosses itself thousands of times; export the model as triangles");
  }
  const std::unique_ptr<GLUtesselator, void (*)(GLUtesselator*)> owner(gluNewTess(), gluDeleteTess);
  GLUtesselator* const tessellator = owner.get();
  using Callback = void (*)();
  gluTessCallback(tessellator, GLU_TESS_VERTEX_DATA, reinterpret_cast<Callback>(add_index));
  gluTessCallback(tessellator, GLU_TESS_COMBINE_DATA, reinterpret_cast<Callback>(add_crossing));
  gluTessCallback(tessellator, GLU_TESS_EDGE_FLAG, reinterpret_cast<Callback>(ignore_edge_flag));
  gluTessNormal(tessellator, normal.x, normal.y, normal.z);
  gluTessBeginPolygon(tessellator, &mesh);
  gluTessBeginContour(tessellator);
  std::vector<glm::dvec3> positions;
  for (const uint32_t index : polygon) positions.emplace_back(mesh.vertices[index].position);
  for (size_t i = 0; i < polygon.size(); ++i) {
    gluTessVertex(tessellator, &positions[i].x, handle_of(polygon[i]));
  }
  gluTessEndContour(tessellator);
  gluTessEndPolygon(tessellator);
}

}  // namespace

void add_polygon(Mesh& mesh, std::span<const uint32_t> polygon, vec3 normal) {
  if (!is_convex(mesh, polygon, normal)) return tessellate(mesh, polygon, normal);
  for (size_t i = 2; i < polygon.size(); ++i) {
    mesh.indices.insert(mesh.indices.end(), {polygon[0], polygon[i - 1], polygon[i]});
  }
}

}  // namespace lightwalk
