// Works out sizes from the fields alone.
#include "engine/serial/geometry_budget.hpp"

#include <map>

#include "engine/core/error.hpp"
#include "engine/scene/fireflies.hpp"
#include "engine/scene/rails.hpp"
#include "engine/scene/route.hpp"
#include "engine/scene/scatter.hpp"

namespace lightwalk {
namespace {

/// Columns and rows; 0 for a heightmap that has not been read yet.
glm::dvec2 samples_of(const Terrain& terrain) {
  if (terrain.generate) return glm::dvec2(terrain.generate->size);
  if (!terrain.heights.empty()) return {terrain.heights[0].size(), terrain.heights.size()};
  return terrain.surface ? glm::dvec2(terrain.surface->columns(), terrain.surface->rows())
                         : glm::dvec2(0);
}

CurveSize size_of(const GroundPath& path) {
  std::vector<vec3> knots;
  knots.reserve(path.points.size());
  for (const vec2 point : path.points) knots.emplace_back(point.x, 0, point.y);
  return size_through(knots, path.closed);
}

}  // namespace

void GeometryBudget::count_declared(const Tree& tree, const ForNode& for_node) {
  const auto for_each = [&]<class Part>(const Column<Part>& parts, auto count) {
    parts.for_each([&](NodeId id, const Part& part) { for_node(id, [&] { count(id, part); }); });
  };
  std::map<std::string_view, CurveSize> paths;
  for_each(tree.column<Terrain>(), [&](NodeId, const Terrain& terrain) {
    const glm::dvec2 samples = samples_of(terrain);
    if (!terrain.heightmap && samples.x * samples.y > limits::terrain_samples) {
      throw Error(fmt::format("a terrain has at most {} samples; use fewer",  //
                              limits::terrain_samples));
    }
    if (!terrain.heightmap) add(samples.x * samples.y, 0, 0);
    if (!terrain.generate) return;
    for (const GroundPath& path : terrain.generate->paths) {
      const CurveSize size = size_of(path);
      paths.emplace(path.name, size);
      add(0, size.points, 0);
    }
  });
  const auto size_along = [&](const Course& course) {
    return course.path.empty() ? size_through(course.points, course.closed) : paths[course.path];
  };
  for_each(tree.column<Route>(),
           [&](NodeId, const Route& route) { add(0, size_along(route.course).points, 0); });
  for_each(tree.column<Rails>(), [&](NodeId, const Rails& rails) {
    const CurveSize size = size_along(rails.course);
    add(0, size.points, track_triangles(size.length));
  });
  for_each(tree.column<Fireflies>(), [&](NodeId, const Fireflies& it) { add(0, it.count, 0); });
  for_each(tree.column<Scatter>(), [&](NodeId id, const Scatter& scatter) {
    const auto* terrain = tree.find<Terrain>(tree.parent(id));
    if (!terrain || samples_of(*terrain).x == 0) return;
    const vec2 extent = vec2(samples_of(*terrain) - 1.0) * terrain->cell.value_or(1);
    add(0, places_of(scatter, extent / 2.0f), 0);
  });
}

void GeometryBudget::count_solids(const Tree& tree, NodeId id) {
  const auto* scatter = tree.find<Scatter>(id);
  if (!scatter || !scatter->planting || !scatter->planting->solids) return;
  for (const ModelData::Piece& piece : scatter->planting->solids->pieces) {
    add(0, 0, double(piece.mesh.triangle_count()));
  }
}

void GeometryBudget::add(double samples, double places, double triangles) {
  const auto spend = [](double& spent, double more, size_t limit, std::string_view what) {
    spent += more;
    if (spent <= double(limit)) return;
    throw Error(fmt::format("with this node the world has over {} {}; make them fewer or smaller",
                            limit, what));
  };
  spend(samples_, samples, limits::world_samples, "samples in its terrains");
  spend(places_, places, limits::world_places, "places in its scatters, curves and swarms");
  spend(triangles_, triangles, limits::world_triangles, "triangles in its rails and solids");
}

}  // namespace lightwalk
