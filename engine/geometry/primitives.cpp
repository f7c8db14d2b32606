// Builds spheres, cubes and planes by recursive subdivision.
#include "engine/geometry/primitives.hpp"

#include <algorithm>
#include <map>
#include <numbers>
#include <unordered_map>

#include "engine/core/error.hpp"
#include "engine/geometry/trisected_sphere.hpp"

namespace lightwalk {
namespace {

/// Makes one vertex halfway along each edge, shared by the faces on both sides.
class EdgeSplitter {
 public:
  explicit EdgeSplitter(Mesh& mesh) : mesh_(mesh) {}

  uint32_t midpoint(uint32_t a, uint32_t b) {
    const uint64_t edge = uint64_t{std::min(a, b)} << 32 | std::max(a, b);
    const auto [entry, is_new] = midpoints_.try_emplace(edge, mesh_.vertices.size());
    if (is_new) {
      const Vertex from = mesh_.vertices[a];
      const Vertex to = mesh_.vertices[b];
      mesh_.vertices.push_back(
          {.position = (from.position + to.position) * 0.5f, .uv = (from.uv + to.uv) * 0.5f});
    }
    return entry->second;
  }

 private:
  Mesh& mesh_;
  std::unordered_map<uint64_t, uint32_t> midpoints_;
};

void require_level(std::string_view name, int level, int most) {
  if (level < 0 || level > most)
    throw Error(fmt::format("'{}' cannot be {}; give a number from 0 to {}", name, level, most));
}

/// Splits a counter-clockwise quad into four at its edge midpoints, `level` times over.
void add_quad(Mesh& mesh, EdgeSplitter& edges, std::array<uint32_t, 4> quad, int level) {
  const auto [a, b, c, d] = quad;
  if (level == 0) {
    std::vector<Vertex>& at = mesh.vertices;
    const vec3 normal = normalize(area_normal({at[a].position, at[b].position, at[d].position}));
    for (const uint32_t corner : quad) at[corner].normal = normal;
    mesh.indices.insert(mesh.indices.end(), {a, b, c, a, c, d});
    return;
  }
  const uint32_t ab = edges.midpoint(a, b);
  const uint32_t bc = edges.midpoint(b, c);
  const uint32_t cd = edges.midpoint(c, d);
  const uint32_t da = edges.midpoint(d, a);
  const uint32_t middle = edges.midpoint(ab, cd);
  add_quad(mesh, edges, {a, ab, middle, da}, level - 1);
  add_quad(mesh, edges, {ab, b, bc, middle}, level - 1);
  add_quad(mesh, edges, {middle, bc, c, cd}, level - 1);
  add_quad(mesh, edges, {da, middle, cd, d}, level - 1);
}

/// Adds a subdivided square of edge 1 that faces along right × up.
void add_square(Mesh& mesh, vec3 center, vec3 right, vec3 up, int level) {
  require_level("level", level, max_subdivision_level);
  const auto first = uint32_t(mesh.vertices.size());
  for (const vec2 uv : {vec2(0, 1), vec2(1, 1), vec2(1, 0), vec2(0, 0)}) {
    mesh.vertices.push_back(
        {.position = center + right * (uv.x - 0.5f) + up * (0.5f - uv.y), .uv = uv});
  }
  EdgeSplitter edges(mesh);
  add_quad(mesh, edges, {first, first + 1, first + 2, first + 3}, level);
}

vec3 up_on_face(vec3 out) {
  return out.y == 0 ? y_axis : -out.y * z_axis;
}

/// The corners are those of three golden rectangles; a face is any three mutual neighbours.
Mesh make_icosahedron() {
  Mesh mesh;
  for (const float one : {-1.0f, 1.0f}) {
    for (const float phi : {-std::numbers::phi_v<float>, std::numbers::phi_v<float>}) {
      for (const vec3 corner : {vec3(one, phi, 0), vec3(0, one, phi), vec3(phi, 0, one)}) {
        mesh.vertices.push_back({.position = normalize(corner)});
      }
    }
  }
  const auto at = [&](uint32_t corner) { return mesh.vertices[corner].position; };
  const auto adjacent = [&](uint32_t a, uint32_t b) { return dot(at(a), at(b)) > 0; };
  const auto corners = uint32_t(mesh.vertices.size());
  for (uint32_t a = 0; a < corners; ++a) {
    for (uint32_t b = a + 1; b < corners; ++b) {
      for (uint32_t c = a + 1; c < corners; ++c) {
        const bool faces_out = dot(area_normal({at(a), at(b), at(c)}), at(a)) > 0;
        if (b != c && faces_out && adjacent(a, b) && adjacent(b, c) && adjacent(c, a)) {
          mesh.indices.insert(mesh.indices.end(), {a, b, c});
        }
      }
    }
  }
  return mesh;
}

void split_sphere_triangles(Mesh& mesh) {
  EdgeSplitter edges(mesh);
  const std::vector<uint32_t> coarse = std::move(mesh.indices);
  mesh.indices = {};
  for (size_t i = 0; i < coarse.size(); i += 3) {
    const uint32_t a = coarse[i];
    const uint32_t b = coarse[i + 1];
    const uint32_t c = coarse[i + 2];
    const uint32_t ab = edges.midpoint(a, b);
    const uint32_t bc = edges.midpoint(b, c);
    const uint32_t ca = edges.midpoint(c, a);
    mesh.indices.insert(mesh.indices.end(), {a, ab, ca, ab, b, bc, ca, bc, c, ab, bc, ca});
  }
  for (Vertex& vertex : mesh.vertices) vertex.position = normalize(vertex.position);
}

/// Cuts each edge into three, and so each triangle into nine.
Mesh trisected(const Mesh& coarse) {
  Mesh mesh;
  std::map<std::array<float, 3>, uint32_t> known;
  for (size_t i = 0; i < coarse.triangle_count(); ++i) {
    const Triangle corners = coarse.triangle(i);
    const auto add_corner = [&](int b, int c) {
      const vec3 at =
          normalize(float(3 - b - c) * corners[0] + float(b) * corners[1] + float(c) * corners[2]);
      const auto [entry, is_new] = known.try_emplace({at.x, at.y, at.z}, mesh.vertices.size());
      if (is_new) mesh.vertices.push_back({.position = at});
      mesh.indices.push_back(entry->second);
    };
    for (int b = 0; b < 3; ++b) {
      for (int c = 0; b + c < 3; ++c) {
        for (const ivec2 step : {ivec2(0, 0), {1, 0}, {0, 1}}) add_corner(b + step.x, c + step.y);
        if (b + c == 2) continue;
        for (const ivec2 step : {ivec2(1, 0), {1, 1}, {0, 1}}) add_corner(b + step.x, c + step.y);
      }
    }
  }
  return mesh;
}

float longitude_as_u(vec3 direction) {
  return float(0.5 + atan2_degrees(direction.x, direction.z) / 360);
}

/// Gives each vertex its longitude and latitude. A triangle at a pole or across the date line
/// gets its own copy of a corner, with the longitude that is nearest to the triangle's.
void wrap_texture(Mesh& mesh) {
  for (Vertex& vertex : mesh.vertices) {
    const vec3 p = vertex.position;
    vertex.uv = {longitude_as_u(p), atan2_degrees(length(vec2(p.x, p.z)), p.y) / 180};
  }
  for (size_t i = 0; i < mesh.triangle_count(); ++i) {
    const float middle = longitude_as_u(area_normal(mesh.triangle(i)));
    for (size_t corner = 3 * i; corner < 3 * i + 3; ++corner) {
      Vertex vertex = mesh.vertices[mesh.indices[corner]];
      const bool at_pole = vertex.position.x == 0 && vertex.position.z == 0;
      const float u = at_pole ? middle : vertex.uv.x + std::round(middle - vertex.uv.x);
      if (u == vertex.uv.x) continue;
      vertex.uv.x = u;
      mesh.indices[corner] = mesh.vertices.size();
      mesh.vertices.push_back(vertex);
    }
  }
}

Mesh sphere_from(Mesh mesh, int detail) {
  require_level("detail", detail, max_sphere_detail);
  for (int i = 0; i < detail; ++i) split_sphere_triangles(mesh);
  for (Vertex& vertex : mesh.vertices) vertex.normal = vertex.position;
  wrap_texture(mesh);
  return mesh;
}

}  // namespace

Mesh make_sphere(int detail) {
  return sphere_from(make_icosahedron(), detail);
}

Mesh make_trisected_sphere(int detail) {
  return sphere_from(trisected(make_icosahedron()), detail);
}

Mesh make_cube(int level, CubeNormals normals) {
  Mesh mesh;
  for (const vec3 out : {x_axis, -x_axis, y_axis, -y_axis, z_axis, -z_axis}) {
    const vec3 up = up_on_face(out);
    add_square(mesh, out * 0.5f, cross(up, out), up, level);
  }
  if (normals == CubeNormals::vertex) {
    for (Vertex& vertex : mesh.vertices) vertex.normal = normalize(vertex.position);
  }
  return mesh;
}

Facet facet_of_cube(int level, CubeNormals normals, vec3 point) {
  const vec3 reach = abs(point);
  const int axis = reach.x >= reach.y && reach.x >= reach.z ? 0 : reach.y >= reach.z ? 1 : 2;
  const vec3 out = mat3(1)[axis] * (point[axis] < 0 ? -1.0f : 1.0f);
  const vec3 up = up_on_face(out);
  const vec3 right = cross(up, out);
  const auto quads = float(1 << level);
  const vec2 place = clamp(vec2(dot(point, right), dot(point, up)) + 0.5f, 0.0f, 1.0f) * quads;
  const vec2 quad = min(floor(place), quads - 1);
  const vec2 inside = place - quad;
  const auto corner = [&](vec2 step) {
    const vec2 flat = (quad + step) / quads - 0.5f;
    const vec3 position = out * 0.5f + right * flat.x + up * flat.y;
    return Vertex{position, normals == CubeNormals::vertex ? normalize(position) : out};
  };
  // Each quad's diagonal runs from its bottom left to its top right.
  const float most = std::max(inside.x, inside.y);
  const float least = std::min(inside.x, inside.y);
  return {{corner({0, 0}), corner(inside.x >= inside.y ? vec2(1, 0) : vec2(0, 1)), corner({1, 1})},
          {1 - most, most - least, least}};
}

Mesh make_plane(int level) {
  Mesh mesh;
  add_square(mesh, vec3(0), x_axis, -z_axis, level);
  return mesh;
}

}  // namespace lightwalk
