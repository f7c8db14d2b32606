// A body that is awake, for the length of one tick.
#pragma once

#include "engine/physics/solids.hpp"
#include "engine/scene/motion.hpp"

namespace lightwalk {

/// Made afresh from the world at the start of each tick, and written back at its end.
struct Mover {
  NodeId node;
  Hull hull;         ///< Where it starts.
  float size = 0;    ///< Of the hull. 0 for a body that is not solid.
  float margin = 0;  ///< Anything nearer than this is a contact.
  float slop = 0;    ///< An overlap or a gap this small counts as none.
  float fall = 0;    ///< The downward speed that gravity adds in a tick.
  Body body;
  vec3 wish{0};               ///< Its motion if nothing pushed back, cut short at a violent impact.
  vec3 motion{0};             ///< The best guess so far at its motion.
  float hit_time = 2;         ///< When within the tick a steady body hits something, if it does.
  bool is_supported = false;  ///< Whether a fixed solid holds it back.
  bool needs_sweep = false;   ///< Whether its contacts may miss a solid on its way.

  /// Whether it reverses or stops, and so ignores forces.
  bool is_steady() const { return body.response != Response::physics; }

  /// How deep a guess may sink into something before the moment of impact has to be found.
  float allowance() const { return std::min(margin, size / 2); }
};

/// A body as it is before it meets anything. With x = v·t − g·t²/2, free fall is exact.
inline Mover make_mover(const Solid& solid, const Body& body, float gravity) {
  Mover mover{.node = solid.node, .hull = {solid.center}, .body = body};
  if (solid.form != Form::none) mover.hull = solid.hull();
  mover.size = mover.hull.size();
  mover.margin = contact_margin(mover.size, solid.center, gravity);
  mover.slop = 1e-4f * mover.size + grain_at(solid.center);
  mover.fall = mover.is_steady() ? 0 : gravity * seconds_per_tick;
  mover.wish = mover.motion = (body.velocity - mover.fall / 2 * y_axis) * seconds_per_tick;
  return mover;
}

}  // namespace lightwalk
