// Reproducible trigonometry on SLEEF's plain C functions, and the rotations built on it.
#include "engine/core/math.hpp"

#include <sleef.h>

#include <numbers>

namespace lightwalk {

double sin_degrees(double angle) {
  return Sleef_cinz_sinpid1_u05purec(std::fmod(angle, 360) / 180);
}

double cos_degrees(double angle) {
  return Sleef_cinz_cospid1_u05purec(std::fmod(angle, 360) / 180);
}

double tan_degrees(double angle) {
  return sin_degrees(angle) / cos_degrees(angle);
}

double atan2_degrees(double y, double x) {
  return Sleef_cinz_atan2d1_u10purec(y, x) / std::numbers::pi * 180;
}

double power(double base, double exponent) {
  return Sleef_cinz_powd1_u10purec(base, exponent);
}

quat turn_about(vec3 axis, double degrees) {
  return {float(cos_degrees(degrees / 2)), axis * float(sin_degrees(degrees / 2))};
}

quat turn_by_angles(vec3 degrees) {
  return turn_about(y_axis, degrees.y) * turn_about(x_axis, degrees.x) *
         turn_about(z_axis, degrees.z);
}

quat turn_towards(vec3 direction) {
  const glm::dvec3 to = direction;
  const double level = std::sqrt(to.x * to.x + to.z * to.z);
  const double yaw = level > 0 ? atan2_degrees(-to.x, -to.z) : 0;
  return turn_about(y_axis, yaw) * turn_about(x_axis, atan2_degrees(to.y, level));
}

}  // namespace lightwalk
