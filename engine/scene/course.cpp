// Traces a course, and drapes it over the ground.
#include "engine/scene/course.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/field_table.hpp"
#include "engine/scene/paths.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

constexpr int passes_over_ground = 24;  // Hides the edges of the terrain's triangles.

Curve moved(const Curve& curve, const mat4& matrix) {
  std::vector<vec3> points = curve.points();
  for (vec3& point : points) point = transform_point(matrix, point);
  return {std::move(points), curve.closed()};
}

/// The middle line of the first path with a name, in the world.
Curve named_path(const Tree& tree, const std::string& name) {
  for (const NodeId id : nodes_with<Terrain>(tree)) {
    const Terrain& terrain = *tree.find<Terrain>(id);
    if (!terrain.generate) continue;
    for (const GroundPath& path : terrain.generate->paths) {
      if (path.name != name) continue;
      return moved(line_of(path, *terrain.generate, terrain.cell.value_or(1)),
                   world_from_local(tree, id));
    }
  }
  throw Error(fmt::format("no terrain has a path named '{}'; name one of its 'paths'", name));
}

/// Puts the points of a line in the world as high above the ground as those of `lifts` are above 0.
Curve draped(const Tree& tree, const Curve& line, const Curve* lifts) {
  std::vector<vec3> points = line.points();
  std::vector<double> heights(points.size());
  for (size_t i = 0; i < points.size(); ++i) {
    heights[i] = ground_height(tree, points[i].x, points[i].z).value_or(0);
  }
  line.smooth(heights, passes_over_ground);
  for (size_t i = 0; i < points.size(); ++i) {
    points[i].y = float(heights[i]) + (lifts ? lifts->points()[i].y : 0);
  }
  return {std::move(points), line.closed()};
}

Curve curve_of(const Tree& tree, const Course& course, const mat4& world_from_frame) {
  const bool is_flat = !(std::abs(determinant(world_from_frame)) > 1e-20f);
  const mat4 frame_from_world = is_flat ? mat4(1) : inverse(world_from_frame);
  if (!course.path.empty()) {
    return moved(draped(tree, named_path(tree, course.path), nullptr), frame_from_world);
  }
  Curve curve = Curve::through(course.points, course.closed);
  if (!course.over_ground) return curve;
  return moved(draped(tree, moved(curve, world_from_frame), &curve), frame_from_world);
}

}  // namespace

void Course::require_line() const {
  if (path.empty() ? points.size() < 2 : !points.empty()) {
    throw Error("it needs one line to follow; give either a 'path' or at least two 'points'");
  }
}

const Type& Course::fields() {
  static const Type type = record<Course>(
      field<&Course::points>("points", "A smooth curve runs through them", {.unit = "m"}),
      field<&Course::over_ground>("over_ground", "The points' y is measured from the ground"),
      field<&Course::closed>("closed", "The last point leads back to the first"),
      field<&Course::path>("path", "In place of points, the name of a terrain's path"));
  return type;
}

std::shared_ptr<const LaidCourse> lay_course(const Tree& tree, NodeId frame, const Course& course,
                                             std::shared_ptr<const LaidCourse> laid) {
  mat4 world_from_frame(1);
  std::vector<LaidCourse::Ground> grounds;
  if (course.over_ground || !course.path.empty()) {
    world_from_frame = world_from_local(tree, frame);
    tree.column<Terrain>().for_each([&](NodeId id, const Terrain& terrain) {
      grounds.emplace_back(terrain.surface, world_from_local(tree, id));
    });
  }
  if (laid && laid->world_from_frame == world_from_frame && laid->grounds == grounds &&
      same_value(Course::fields(), &laid->course, &course)) {
    return laid;
  }
  return std::make_shared<LaidCourse>(
      LaidCourse{curve_of(tree, course, world_from_frame), course, world_from_frame, grounds});
}

}  // namespace lightwalk
