// The line that a route or a pair of rails follows.
#pragma once

#include "engine/scene/curve.hpp"
#include "engine/scene/tree.hpp"

namespace lightwalk {

/// A smooth curve through points, or along a path of a generated terrain.
struct Course {
  std::vector<vec3> points;
  bool over_ground = false;
  bool closed = false;
  std::string path;

  bool has_line() const { return !path.empty() || points.size() >= 2; }

  /// Throws unless it has either a path or enough points.
  void require_line() const;
  static const Type& fields();
};

/// The curve of a course, and all that it was made from.
struct LaidCourse {
  /// A terrain's surface, and its matrix.
  using Ground = std::pair<std::shared_ptr<const void>, mat4>;

  Curve curve;
  Course course;
  mat4 world_from_frame;
  std::vector<Ground> grounds;
};

/// The curve of a course in the frame of a node: `laid` itself, if that still holds. Throws if the
/// course names a path that no terrain has.
std::shared_ptr<const LaidCourse> lay_course(const Tree& tree, NodeId frame, const Course& course,
                                             std::shared_ptr<const LaidCourse> laid);

}  // namespace lightwalk
