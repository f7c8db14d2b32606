// The few faceted forms from which every model is put together. Lengths are metres.
#pragma once

#include <vector>

#include "engine/geometry/mesh.hpp"

namespace lightwalk::art {

using Form = std::vector<Triangle>;

/// Repeatable random numbers.
class Dice {
 public:
  explicit Dice(uint32_t seed) : state_(seed) {}

  float between(float low, float high);
  /// A point on the ground within `radius` of the origin.
  vec3 within(float radius);

 private:
  uint32_t state_;
};

/// The point on the ground `radius` from the origin, `degrees` counter-clockwise from +X.
vec3 around(float degrees, float radius);

/// The triangles of a mesh.
Form form_of(const Mesh& mesh);

/// An outline of (radius, height) points, from the bottom up, turned about the Y axis. Where it
/// starts or ends at radius 0, that end is closed.
Form lathe(int sides, const std::vector<vec2>& outline);

/// A box between two opposite corners.
Form box(vec3 low, vec3 high);

/// A closed rod that tapers from one radius to another.
Form rod(int sides, vec3 from, vec3 to, float from_radius, float to_radius);

/// An uneven ellipsoid of 20·4^detail facets.
Form lump(vec3 center, vec3 radii, int detail, uint32_t seed);

/// A form scaled, then turned by angles as a node is, then moved.
Form placed(Form form, vec3 position, vec3 angles = vec3(0), vec3 scale = vec3(1));

/// A form whose corners are each pushed by up to `reach`. Those that met still meet.
Form roughened(Form form, vec3 reach, uint32_t seed);

}  // namespace lightwalk::art
