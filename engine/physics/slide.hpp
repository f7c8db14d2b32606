// Moves a hull as far as it can go, and on along whatever stops it.
#pragma once

#include "engine/physics/pieces.hpp"

namespace lightwalk {

/// A few conditions on a motion, each of the form dot(normal, motion) ≥ least.
class Limits {
 public:
  /// Adds one for a unit normal. When it is full, the oldest gives way.
  void add(vec3 normal, float least);

  /// The motion nearest to `wish` that meets them all, if there is one.
  std::optional<vec3> nearest_to(vec3 wish) const;

 private:
  static constexpr int capacity = 6;

  std::array<vec3, capacity> normals_{};
  std::array<float, capacity> leasts_{};
  int added_ = 0;
};

/// The earliest touch among some pieces, and which of them it is with.
struct Hit {
  Touch touch;
  const Piece* piece = nullptr;
};

/// The first of the pieces whose gap from a moving hull shrinks to `limit`.
std::optional<Hit> first_hit(const Hull& hull, vec3 motion, std::span<const Piece> pieces,
                             float limit);

/// How to slide.
struct SlideRule {
  float limit = 0;    ///< The gap at which the hull stops.
  float backoff = 0;  ///< It then keeps this much further off, so that seams do not catch it.
  /// Surfaces whose normal has a smaller y than this count as upright walls.
  float wall_below = -2;
  Roles roles;
  NodeId self;
};

/// The part of `motion` that is made: all of it, bit for bit, if nothing is in the way.
vec3 slide(Surroundings& around, const Hull& hull, vec3 motion, const SlideRule& rule);

/// A number or a position within what a save can hold.
inline vec3 within_limits(vec3 value) {
  return clamp(value, float(-limits::magnitude), float(limits::magnitude));
}

}  // namespace lightwalk
