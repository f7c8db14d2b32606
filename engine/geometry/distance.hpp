// Nearest points, and where lines meet triangles and boxes.
#pragma once

#include <optional>

#include "engine/geometry/mesh.hpp"

namespace lightwalk {

/// The largest of a vector's three numbers.
inline float largest(vec3 v) {
  return std::max(v.x, std::max(v.y, v.z));
}

/// The smallest of a vector's three numbers.
inline float smallest(vec3 v) {
  return std::min(v.x, std::min(v.y, v.z));
}

/// The squared distance between two boxes, 0 if they overlap.
inline float distance_squared(const Bounds& a, const Bounds& b) {
  const vec3 away = max(max(a.min - b.max, b.min - a.max), vec3(0));
  return dot(away, away);
}

/// The widest gap between two boxes along any axis: at most 0 if they overlap. Unlike `overlap` it
/// has no branches, which pays where the answer is hard to guess.
inline float distance_along_axes(const Bounds& a, const Bounds& b) {
  return largest(max(a.min - b.max, b.min - a.max));
}

/// A box grown by `reach` on every side.
inline Bounds grown(const Bounds& box, vec3 reach) {
  return {box.min - reach, box.max + reach};
}

/// The point of the segment from `a` to `b` that is nearest to `point`.
vec3 nearest_on_segment(vec3 point, vec3 a, vec3 b);

/// Whether `point` lies straight above or below a triangle that has an area.
inline bool is_over(const Triangle& triangle, vec3 point) {
  const vec3 normal = area_normal(triangle);
  const auto side = [&](int from, int to) {
    return dot(cross(triangle[to] - triangle[from], point - triangle[from]), normal);
  };
  return smallest({side(0, 1), side(1, 2), side(2, 0)}) > 0;
}

/// The point of a triangle's three edges that is nearest to `point`.
vec3 nearest_on_edges(const Triangle& triangle, vec3 point);

/// The t ≥ 0 at which a ray meets either side of a triangle. It cannot slip between two triangles
/// that share an edge.
std::optional<float> ray_meets(const Ray& ray, const Triangle& triangle);

/// The first and the last t in [0, `limit`] at which a ray is within a box.
std::optional<vec2> ray_span(const Ray& ray, const Bounds& box, float limit);

}  // namespace lightwalk
