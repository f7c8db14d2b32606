// GLM's types, and the functions that give the same bits on every processor.
//
// The C library picks its sin, cos and pow by processor, and GLM's angle functions call them.
// Whatever can end up in a save uses the ones here. sqrt and the four operations are exact.
#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

namespace lightwalk {

using glm::ivec2;
using glm::mat3;
using glm::mat4;
using glm::quat;
using glm::vec2;
using glm::vec3;
using glm::vec4;

constexpr quat no_rotation{1, 0, 0, 0};
constexpr vec3 x_axis{1, 0, 0};
constexpr vec3 y_axis{0, 1, 0};
constexpr vec3 z_axis{0, 0, 1};

/// Trigonometry in degrees. Right angles give exactly 0 and 1.
double sin_degrees(double angle);
double cos_degrees(double angle);
double tan_degrees(double angle);
double atan2_degrees(double y, double x);

/// base^exponent, with 0^0 = 1.
double power(double base, double exponent);

/// `v` at unit length, or `fallback` if it has no direction.
inline vec3 unit_or(vec3 v, vec3 fallback) {
  const float squared = dot(v, v);
  return squared > 1e-30f ? v / std::sqrt(squared) : fallback;
}

/// A counter-clockwise turn about a unit axis.
quat turn_about(vec3 axis, double degrees);

/// Turns about x, y and z in degrees, applied z first, then x, then y.
quat turn_by_angles(vec3 degrees);

/// The turn without roll that points −Z along `direction`, straight up and down included.
quat turn_towards(vec3 direction);

/// Where a rotation points −Z, the way that cameras look and lights shine.
inline vec3 forward_of(quat rotation) {
  return rotation * -z_axis;
}

/// A point taken through an affine matrix.
inline vec3 transform_point(const mat4& matrix, vec3 point) {
  return {matrix * vec4(point, 1)};
}

}  // namespace lightwalk
