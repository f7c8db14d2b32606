// Nearest points by projection, and ray tests by signed volumes and slabs.
#include "engine/geometry/distance.hpp"

#include <algorithm>

namespace lightwalk {

vec3 nearest_on_segment(vec3 point, vec3 a, vec3 b) {
  const vec3 along = b - a;
  const float reached = dot(point - a, along);
  if (reached <= 0) return a;
  const float whole = dot(along, along);
  return reached >= whole ? b : a + along * (reached / whole);
}

vec3 nearest_on_edges(const Triangle& triangle, vec3 point) {
  vec3 best = nearest_on_segment(point, triangle[2], triangle[0]);
  for (int edge = 0; edge < 2; ++edge) {
    const vec3 other = nearest_on_segment(point, triangle[edge], triangle[edge + 1]);
    if (dot(other - point, other - point) < dot(best - point, best - point)) best = other;
  }
  return best;
}

std::optional<float> ray_meets(const Ray& ray, const Triangle& triangle) {
  using glm::dvec3;
  const dvec3 direction = ray.direction;
  const dvec3 a = dvec3(triangle[0]) - dvec3(ray.origin);
  const dvec3 b = dvec3(triangle[1]) - dvec3(ray.origin);
  const dvec3 c = dvec3(triangle[2]) - dvec3(ray.origin);
  // The side on which the ray passes an edge has exactly the opposite sign for its other triangle.
  const dvec3 sides{dot(direction, cross(b, c)), dot(direction, cross(c, a)),
                    dot(direction, cross(a, b))};
  if (any(lessThan(sides, dvec3(0))) && any(greaterThan(sides, dvec3(0)))) return std::nullopt;
  const dvec3 normal = cross(b - a, c - a);
  const double facing = dot(normal, direction);
  if (facing == 0) return std::nullopt;
  const double t = dot(normal, a) / facing;
  return t >= 0 ? std::optional(float(t)) : std::nullopt;
}

std::optional<vec2> ray_span(const Ray& ray, const Bounds& box, float limit) {
  vec2 span{0, limit};
  for (int axis = 0; axis < 3; ++axis) {
    const float low = box.min[axis] - ray.origin[axis];
    const float high = box.max[axis] - ray.origin[axis];
    const float speed = ray.direction[axis];
    if (speed == 0) {
      if (low > 0 || high < 0) return std::nullopt;
      continue;
    }
    span.x = std::max(span.x, std::min(low / speed, high / speed));
    span.y = std::min(span.y, std::max(low / speed, high / speed));
  }
  return span.x <= span.y ? std::optional(span) : std::nullopt;
}

}  // namespace lightwalk
