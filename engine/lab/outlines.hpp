// Draws simple figures as lines.
#pragma once

#include <vector>

#include "engine/geometry/bounds.hpp"
#include "engine/render/lines.hpp"

namespace lightwalk {

/// Appends figures of one colour to a list. Every direction has unit length.
struct Pen {
  std::vector<Line>& lines;
  vec3 eye{0};  ///< Circles that look small from here get fewer sides.
  vec3 color{1};

  void line(vec3 from, vec3 to) const { lines.push_back({from, to, color}); }

  /// A line with a head at `to`.
  void arrow(vec3 from, vec3 to) const;

  /// Three lines that cross, reaching `reach` along each axis.
  void star(vec3 center, float reach) const;

  /// A polygon whose corners lie on the circle.
  void circle(vec3 center, vec3 axis, float radius) const;

  /// The circle of a ball's surface that lies `degrees` away from `axis`.
  void ring(vec3 center, float radius, vec3 axis, float degrees) const;

  /// A circle about each axis, and the ball's outline as the eye sees it.
  void ball(vec3 center, float radius) const;

  /// The twelve edges of a box after an affine matrix.
  void box(const Bounds& bounds, const mat4& matrix) const;

  /// Lines of length `side` that leave `apex` at `degrees` to `axis`, and the ring at their ends.
  void cone(vec3 apex, float side, vec3 axis, float degrees) const;
};

}  // namespace lightwalk
