// A body that is awake, for the length of one tick.
#pragma once

#include "engine/physics/slide.hpp"

namespace lightwalk {

/// Impacts that are slower than so many ticks of falling do not bounce: 0.5 m/s on Earth.
constexpr float bouncing_speed = 3;

/// Whether a motion is too short to carry a hull past anything unnoticed.
inline bool is_short(vec3 motion, float size) {
  return dot(motion, motion) < size * size / 4;
}

/// Made afresh from the world at the start of each tick, and written back at its end.
struct Mover {
  Mover() = default;

  /// A body as it is before it meets anything. With x = v·t − g·t²/2, free fall is exact.
  Mover(const Solid& solid, const Body& state, float gravity)
      : node(solid.node),
        hull(solid.form == Form::none ? Hull{solid.center} : solid.hull()),
        is_ball(hull.is_ball()),
        size(hull.size()),
        margin(contact_margin(size, solid.center, gravity)),
        slop(1e-4f * size + grain_at(solid.center)),
        fall(state.response == Response::physics ? gravity * seconds_per_tick : 0),
        body(state),
        wish((state.velocity - vec3(0, fall / 2, 0)) * seconds_per_tick),
        motion(wish),
        rim(rolls() ? within_limits(glm::radians(state.angular_velocity) * size) : vec3(0)) {}

  NodeId node;
  Hull hull;  ///< Where it starts.
  bool is_ball = true;
  float size = 0;    ///< Of the hull. 0 for a body that is not solid.
  float margin = 0;  ///< Anything nearer than this is a contact.
  float slop = 0;    ///< An overlap or a gap this small counts as none.
  float fall = 0;    ///< The downward speed that gravity adds in a tick.
  Body body;
  vec3 wish{0};               ///< Its motion if nothing pushed back, cut short at a violent impact.
  vec3 motion{0};             ///< The best guess so far at its motion.
  vec3 rim{0};                ///< A rolling ball's angular velocity times its radius, at the start.
  vec3 turn{0};               ///< Its rotation in this tick, in radians about each axis.
  float hit_time = 2;         ///< When within the tick a steady body hits something, if it does.
  float load = 0;             ///< The impulses that press on it, as a change of its speed.
  float overlap = 0;          ///< How deep a ball started in an earlier one.
  int touches = 0;            ///< How many things it ends the tick against.
  bool is_supported = false;  ///< Whether a fixed solid holds it back.
  bool is_pushed = false;     ///< Whether the walker, or a solid that moves, is near it.
  bool is_in_heap = false;    ///< Whether its island is one that the solver cannot settle.
  bool needs_sweep = false;   ///< Whether its contacts may miss a solid on its way.

  /// The space that it would pass through if nothing pushed back.
  Sweep sweep() const { return {hull, wish, margin}; }

  /// The box around its likely way. Empty if it is not solid.
  Bounds box() const { return size > 0 ? Sweep{hull, motion, margin}.bounds() : Bounds{}; }

  /// Whether it reverses or stops, and so ignores forces.
  bool is_steady() const { return body.response != Response::physics; }

  /// Whether friction can turn it.
  bool rolls() const { return is_ball && !is_steady(); }

  /// Whether it is held in place by a heap.
  bool is_wedged() const { return is_in_heap && touches >= (is_ball ? 3 : 1); }

  /// A body that is this near to something, and slow, rests on it.
  float settling_gap() const { return margin / 5 + slop; }

  /// How deep a guess may sink into something before the moment of impact has to be found.
  float allowance() const { return std::min(margin, size / 2); }
};

}  // namespace lightwalk
