// The narrow phase: how far apart two convex forms are, and when a moving one first touches.
#pragma once

#include <variant>

#include "engine/geometry/distance.hpp"

namespace lightwalk {

/// All points within `radius` of an axis-aligned box. Whatever moves is one of three such forms:
/// a ball (no `half`), a box (no `radius`), or the walker's upright capsule (only `half.y`).
struct Hull {
  vec3 center{0};
  vec3 half{0};
  float radius = 0;

  bool is_ball() const { return half == vec3(0); }
  Hull at(vec3 place) const { return {place, half, radius}; }
  Bounds bounds() const { return bounds_around(center, half + radius); }
  /// The radius of the largest ball inside it.
  float size() const { return radius + smallest(half); }
  /// How far it reaches from its centre along a unit direction.
  float reach(vec3 direction) const { return radius + dot(half, abs(direction)); }
};

/// An obstacle: a ball.
struct Ball {
  vec3 center;
  float radius;
};

/// An obstacle: a box along three unit axes at right angles. It may be as thin as a sheet.
struct Block {
  vec3 center;
  vec3 half;
  mat3 axes;
};

/// Every solid is made of these. A triangle is solid from both sides.
using Convex = std::variant<Triangle, Ball, Block>;

/// A body's ball or box as an obstacle.
Convex as_obstacle(const Hull& hull);

/// The hull is `distance` beyond a plane that has the whole obstacle behind it. A negative
/// distance is an overlap, which moving that far along the unit `normal` ends.
struct Gap {
  vec3 normal = y_axis;
  float distance = 0;
};

/// The widest gap. Between a box and something flat-sided, the widest along a separating axis.
Gap gap_between(const Hull& hull, const Convex& obstacle);

/// The largest dot(point, direction) of any point of an obstacle, for a unit direction.
float extent_along(const Convex& obstacle, vec3 direction);

/// A moment of a motion, from 0 to 1, and the gap then.
struct Touch {
  float time = 0;
  Gap gap;
};

/// When a moving hull's gap first shrinks to `limit`. A hull that starts closer than that touches
/// at once if it is heading further in, and otherwise never.
std::optional<Touch> first_touch(const Hull& hull, vec3 motion, const Convex& obstacle,
                                 float limit);

/// Whether one box lies wholly within another.
inline bool holds(const Bounds& outer, const Bounds& inner) {
  return largest(max(outer.min - inner.min, inner.max - outer.max)) <= 0;
}

/// An upper bound for the spacing of floats around a point. No tolerance can be finer.
inline float grain_at(vec3 point) {
  return largest(abs(point)) * std::numeric_limits<float>::epsilon();
}

}  // namespace lightwalk
