// Circles, boxes and cones from straight lines.
#include "engine/lab/outlines.hpp"

#include <algorithm>
#include <array>

namespace lightwalk {
namespace {

constexpr int most_sides = 96;

/// The unit vectors at right angles to an axis, at even steps around it.
class Spokes {
 public:
  explicit Spokes(vec3 axis)
      : first_(normalize(cross(axis, std::abs(axis.y) < 0.9f ? y_axis : x_axis))),
        second_(cross(axis, first_)) {}

  /// Number `index` of `count`, which divides `most_sides`.
  vec3 at(int index, int count) const {
    static const auto turns = [] {
      std::array<vec2, most_sides> all{};
      for (int i = 0; i < most_sides; ++i) {
        all[i] = {cos_degrees(360.0 * i / most_sides), sin_degrees(360.0 * i / most_sides)};
      }
      return all;
    }();
    const vec2 turn = turns[index % count * (most_sides / count)];
    return turn.x * first_ + turn.y * second_;
  }

 private:
  vec3 first_, second_;
};

}  // namespace

void Pen::arrow(vec3 from, vec3 to) const {
  line(from, to);
  const Spokes spokes(unit_or(to - from, y_axis));
  const float head = 0.25f * distance(from, to);
  for (int i = 0; i < 4; ++i) line(mix(from, to, 0.75f) + 0.3f * head * spokes.at(i, 4), to);
}

void Pen::star(vec3 center, float reach) const {
  for (const vec3 axis : {x_axis, y_axis, z_axis})
    line(center - reach * axis, center + reach * axis);
}

// A polygon of n sides strays from its circle by about 5·radius / n². Keeping that to a thousandth
// of the distance to the eye keeps it to about a pixel.
void Pen::circle(vec3 center, vec3 axis, float radius) const {
  int sides = most_sides / 8;
  while (sides < most_sides && 5000 * radius > float(sides * sides) * distance(center, eye)) {
    sides *= 2;
  }
  const Spokes spokes(axis);
  for (int i = 0; i < sides; ++i) {
    line(center + radius * spokes.at(i, sides), center + radius * spokes.at(i + 1, sides));
  }
}

void Pen::ring(vec3 center, float radius, vec3 axis, float degrees) const {
  circle(center + radius * float(cos_degrees(degrees)) * axis, axis,
         radius * float(sin_degrees(degrees)));
}

void Pen::ball(vec3 center, float radius) const {
  for (const vec3 axis : {x_axis, y_axis, z_axis}) circle(center, axis, radius);
  // Lines of sight touch the ball at an angle to the eye whose cosine is radius / distance.
  const float cosine = radius / distance(center, eye);
  if (!(cosine < 1)) return;
  const vec3 to_eye = unit_or(eye - center, y_axis);
  circle(center + radius * cosine * to_eye, to_eye, radius * std::sqrt(1 - cosine * cosine));
}

void Pen::box(const Bounds& bounds, const mat4& matrix) const {
  std::array<vec3, 8> corners{};
  for (int i = 0; i < 8; ++i) {
    corners[i] =
        transform_point(matrix, mix(bounds.min, bounds.max, glm::bvec3(i & 1, i & 2, i & 4)));
  }
  for (int i = 0; i < 8; ++i) {
    for (const int along : {1, 2, 4}) {
      if (!(i & along)) line(corners[i], corners[i | along]);
    }
  }
}

void Pen::cone(vec3 apex, float side, vec3 axis, float degrees) const {
  constexpr int count = 6;
  const Spokes spokes(axis);
  const vec3 ahead = float(cos_degrees(degrees)) * axis;
  const auto aside = float(sin_degrees(degrees));
  for (int i = 0; i < count; ++i) line(apex, apex + side * (ahead + aside * spokes.at(i, count)));
  ring(apex, side, axis, degrees);
}

}  // namespace lightwalk
