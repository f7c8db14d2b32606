// The parts that move a node on a fixed course, and the clock that drives them.
#pragma once

#include "engine/scene/tree.hpp"

namespace lightwalk {

constexpr int ticks_per_second = 60;
constexpr float seconds_per_tick = 1.0f / ticks_per_second;

/// A level circle in the parent's frame, counter-clockwise seen from above. Phase 0 is at +X.
struct Orbit {
  vec3 center{0};
  float radius = 1;
  float period = 10;
  float phase = 0;

  static const Type& fields();
};

/// A steady counter-clockwise turn about an axis in the node's own frame.
struct Spin {
  vec3 axis = y_axis;
  float period = 10;

  static const Type& fields();
};

/// Where an orbit is at `tick`, in the parent's frame.
vec3 position_at(const Orbit& orbit, int64_t tick);

/// Puts every orbiting node where it is at `tick`.
void place_orbits(Tree& tree, int64_t tick);

/// Turns every spinning node by one tick's worth.
void turn_spins(Tree& tree);

}  // namespace lightwalk
