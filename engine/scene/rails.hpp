// The shape of a railway track.
#pragma once

#include "engine/scene/course.hpp"
#include "engine/scene/shapes.hpp"

namespace lightwalk {

/// How far the tops of the rails are above their course, in metres.
constexpr float rail_height = 0.2f;

/// Two rails on sleepers, along a course in the node's own frame.
struct Rails {
  Course course;
  float gauge = 1.2f;
  vec3 color{0.45f, 0.43f, 0.42f};
  vec3 sleeper_color{0.33f, 0.23f, 0.16f};
  std::shared_ptr<const LaidCourse> laid;  ///< Null until loaded, like `data`.
  std::shared_ptr<const ModelData> data;

  void check() const { course.require_line(); }
  static const Type& fields();
};

/// The rails and the sleepers along a curve, as two pieces.
ModelData make_track(const Rails& rails, const Curve& curve);

/// How many triangles that makes for a curve of this length.
int track_triangles(double length);

}  // namespace lightwalk
