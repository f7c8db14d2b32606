// Smooth shapes for the lessons to light, and the stonework that they stand on.
#include "game/art/artworks.hpp"

namespace lightwalk::art {
namespace {

/// The middle line of a trefoil, which goes twice around Z and three times through the hole.
vec3 trefoil(float degrees) {
  const float radius = 0.56f + 0.26f * float(cos_degrees(3 * degrees));
  return {-radius * sin_degrees(2 * degrees), radius * cos_degrees(2 * degrees),
          0.26 * sin_degrees(3 * degrees)};
}

/// A closed tube of 2304 triangles, about 2 m across, that faces +Z.
Sculpture knot() {
  constexpr int rings = 96;
  constexpr int sides = 12;
  const auto corner = [](int ring, int side) {
    const float degrees = 360.0f * float(ring % rings) / rings;
    const vec3 ahead = normalize(trefoil(degrees + 1) - trefoil(degrees - 1));
    const vec3 across = normalize(cross(ahead, z_axis));
    const vec3 out = around(360.0f * float(side % sides) / sides, 0.17);
    return trefoil(degrees) + out.x * across + out.z * cross(across, ahead);
  };
  Form tube;
  for (int ring = 0; ring < rings; ++ring) {
    for (int side = 0; side < sides; ++side) {
      tube.push_back({corner(ring, side), corner(ring, side + 1), corner(ring + 1, side + 1)});
      tube.push_back({corner(ring, side), corner(ring + 1, side + 1), corner(ring + 1, side)});
    }
  }
  Sculpture brass;
  brass.add(Paint::brass, tube);
  brass.smooth();
  return brass;
}

/// A shell 1 m tall with no thickness, so that its whole inside is back faces.
Sculpture goblet() {
  std::vector<vec2> outline{{0, 0}, {0.32, 0}, {0.3, 0.04}, {0.12, 0.12}, {0.07, 0.24}};
  for (int ring = 1; ring <= 8; ++ring) {
    const double degrees = 10.0 * ring;
    outline.emplace_back(0.62 * sin_degrees(degrees), 1.13 - 0.75 * cos_degrees(degrees));
  }
  Sculpture clay;
  clay.add(Paint::shingles, lathe(24, outline));
  clay.smooth();
  return clay;
}

/// A pedestal 1 m tall, whose top is at y = 0 and 1 m wide.
Sculpture plinth() {
  Sculpture stone;
  stone.add(Paint::stone, lathe(8, {{0, -1}, {0.56, -1}, {0.56, -0.86}, {0.4, -0.76}}));
  stone.add(Paint::pale_stone, lathe(8, {{0.4, -0.76}, {0.34, -0.2}}));
  stone.add(Paint::brass, lathe(8, {{0.34, -0.2}, {0.5, -0.08}, {0.5, 0}, {0, 0}}));
  return stone;
}

/// A round floor 10 m across, whose top is at y = 0. Its tiles are small, so that sorting its
/// triangles by distance works.
Sculpture stage() {
  constexpr int sides = 32;
  Sculpture floor;
  floor.add(Paint::stone, lathe(sides, {{0, -0.5}, {5.2, -0.5}, {5.2, -0.25}, {5, -0.25}}));
  floor.add(Paint::brass, lathe(sides, {{5, -0.25}, {5, 0}, {4.8, 0}}));
  for (int ring = 1; ring <= 8; ++ring) {
    const Form tiles = lathe(sides, {{0.6 * ring, 0}, {0.6 * (ring - 1), 0}});
    floor.add(ring % 2 == 0 ? Paint::stone : Paint::pale_stone, tiles);
  }
  return floor;
}

}  // namespace

Collection exhibits() {
  return {{"knot", knot()}, {"goblet", goblet()}, {"plinth", plinth()}, {"stage", stage()}};
}

}  // namespace lightwalk::art
