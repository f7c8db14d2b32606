// Builds and bends lists of triangles.
#include "game/art/forms.hpp"

#include "engine/geometry/primitives.hpp"
#include "engine/scene/noise.hpp"

namespace lightwalk::art {
namespace {

template <class Move>
Form with_corners_moved(Form form, Move move) {
  for (Triangle& triangle : form) {
    for (vec3& corner : triangle) corner = move(corner);
  }
  return form;
}

}  // namespace

float Dice::between(float low, float high) {
  state_ = scramble(state_ + 1);
  return low + (high - low) * float(state_ >> 8) / (1 << 24);
}

vec3 Dice::within(float radius) {
  const float degrees = between(0, 360);
  return around(degrees, radius * std::sqrt(between(0, 1)));
}

vec3 around(float degrees, float radius) {
  return radius * vec3(cos_degrees(degrees), 0, -sin_degrees(degrees));
}

Form form_of(const Mesh& mesh) {
  Form form;
  for (size_t i = 0; i < mesh.triangle_count(); ++i) form.push_back(mesh.triangle(i));
  return form;
}

Form lathe(int sides, const std::vector<vec2>& outline) {
  // Half a step makes a flat side, not an edge, face +X.
  const auto corner = [&](int side, vec2 point) {
    return around(360 * (float(side % sides) + 0.5f) / float(sides), point.x) + point.y * y_axis;
  };
  Form form;
  for (size_t ring = 1; ring < outline.size(); ++ring) {
    const vec2 low = outline[ring - 1];
    const vec2 high = outline[ring];
    for (int i = 0; i < sides; ++i) {
      if (low.x > 0) form.push_back({corner(i, low), corner(i + 1, low), corner(i + 1, high)});
      if (high.x > 0) form.push_back({corner(i, low), corner(i + 1, high), corner(i, high)});
    }
  }
  return form;
}

Form box(vec3 low, vec3 high) {
  return placed(form_of(make_cube(0, CubeNormals::surface)), (low + high) / 2.0f, vec3(0),
                abs(high - low));
}

Form rod(int sides, vec3 from, vec3 to, float from_radius, float to_radius) {
  const float length = distance(from, to);
  const quat turn = turn_towards(to - from) * turn_about(x_axis, -90);
  return with_corners_moved(
      lathe(sides, {{0, 0}, {from_radius, 0}, {to_radius, length}, {0, length}}),
      [&](vec3 corner) { return from + turn * corner; });
}

Form lump(vec3 center, vec3 radii, int detail, uint32_t seed) {
  Dice dice(seed);
  const vec3 angles{dice.between(0, 360), dice.between(0, 360), 0};
  const Form ball = roughened(form_of(make_sphere(detail)), vec3(detail == 0 ? 0.18 : 0.11), seed);
  return placed(placed(ball, vec3(0), angles), center, vec3(0), radii);
}

Form placed(Form form, vec3 position, vec3 angles, vec3 scale) {
  const quat turn = turn_by_angles(angles);
  return with_corners_moved(std::move(form),
                            [&](vec3 corner) { return position + turn * (corner * scale); });
}

Form roughened(Form form, vec3 reach, uint32_t seed) {
  return with_corners_moved(std::move(form), [&](vec3 corner) {
    const glm::uvec3 millimetres(glm::ivec3(round(corner * 1000.0f)));
    Dice dice(scramble(scramble(scramble(seed + millimetres.x) + millimetres.y) + millimetres.z));
    return corner + reach * vec3{dice.between(-1, 1), dice.between(-1, 1), dice.between(-1, 1)};
  });
}

}  // namespace lightwalk::art
