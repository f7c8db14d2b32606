// Breaks the solids near a moving hull into convex pieces.
#pragma once

#include "engine/physics/solids.hpp"

namespace lightwalk {

/// A convex part of a solid. It is measured from the hull that asked for it, which keeps small
/// gaps exact far from the world's origin.
struct Piece {
  Convex form;
  const Solid* solid = nullptr;
  vec3 shift{0};  ///< How far the solid was driven in this tick, at the hull.
};

/// The space that a hull passes through, and a margin around it.
struct Sweep {
  Hull hull;
  vec3 motion{0};
  float margin = 0;
  bool meets_rims = true;  ///< Whether terrains have unseen walls that hang down from their rims.

  Bounds bounds() const {
    const vec3 end = hull.center + motion;
    return grown({min(hull.center, end), max(hull.center, end)},
                 hull.half + (hull.radius + margin));
  }
};

/// Appends at least those pieces of a solid that reach into a sweep, measured from `origin`.
/// The sweep is measured from there too.
void add_pieces(const Solid& solid, vec3 origin, const Sweep& sweep, std::vector<Piece>& pieces);

/// Scratch space for one thread's searches.
struct Finds {
  std::vector<NodeId> nodes;
  std::vector<Piece> pieces;
  /// The bodies that were awake in `crowd_room` when the solids had `crowd_stamp`. The camera makes
  /// many searches in a tick, and all in one place.
  std::vector<NodeId> crowd;
  Bounds crowd_room;
  Stamp crowd_stamp = 0;
};

/// The solids to search, and where to put what is found.
struct Surroundings {
  Surroundings(const Solids& searched, Finds& scratch)
      : solids(searched), finds(scratch), nodes(scratch.nodes), pieces(scratch.pieces) {}

  const Solids& solids;
  Finds& finds;
  std::vector<NodeId>& nodes;
  std::vector<Piece>& pieces;

  /// Lists in `nodes` the solids that overlap a box, without `self` and the nodes below it.
  void find(const Bounds& bounds, Roles roles = {}, NodeId self = {});

  /// The same for the fixed and the driven ones, around a body.
  void find_immovable(const Bounds& bounds, Vicinity& vicinity, NodeId self);

  /// The pieces of `nodes` in a sweep that is measured from `origin`. Valid until the next call.
  std::span<const Piece> break_up(vec3 origin, const Sweep& sweep);

  /// Both of the above, measured from the hull's centre.
  std::span<const Piece> pieces_in(const Sweep& sweep, Roles roles = {}, NodeId self = {});
};

}  // namespace lightwalk
