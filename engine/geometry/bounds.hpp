// Axis-aligned bounding boxes, and rays.
#pragma once

#include <limits>

#include "engine/core/math.hpp"

namespace lightwalk {

/// A box aligned with the axes. The default is empty, and grows to hold what it is given.
struct Bounds {
  vec3 min{std::numeric_limits<float>::max()};
  vec3 max{std::numeric_limits<float>::lowest()};

  bool empty() const { return min.x > max.x; }
  vec3 center() const { return (min + max) * 0.5f; }
  vec3 size() const { return max - min; }

  void include(vec3 point) { include(Bounds{point, point}); }
  void include(const Bounds& other) {
    min = glm::min(min, other.min);
    max = glm::max(max, other.max);
  }
};

/// The box that reaches `reach` from `center` along each axis.
inline Bounds bounds_around(vec3 center, vec3 reach) {
  return {center - reach, center + reach};
}

/// Whether two boxes overlap or touch.
inline bool overlap(const Bounds& a, const Bounds& b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y &&
         a.min.z <= b.max.z && b.min.z <= a.max.z;
}

/// The squared distance from a point to a box, 0 inside it.
inline float distance_squared(const Bounds& box, vec3 point) {
  const vec3 away = point - clamp(point, box.min, box.max);
  return dot(away, away);
}

/// The smallest box around a box that has been through an affine matrix.
inline Bounds transformed(const Bounds& box, const mat4& matrix) {
  if (box.empty()) return box;
  const vec3 half = box.size() * 0.5f;
  const vec3 reach =
      abs(vec3(matrix[0])) * half.x + abs(vec3(matrix[1])) * half.y + abs(vec3(matrix[2])) * half.z;
  return bounds_around(transform_point(matrix, box.center()), reach);
}

/// The points origin + t·direction for t ≥ 0.
struct Ray {
  vec3 origin{0};
  vec3 direction{0, 0, -1};
};

}  // namespace lightwalk
