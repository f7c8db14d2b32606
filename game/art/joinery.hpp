// Pieces that several buildings and vehicles share.
#pragma once

#include "game/art/sculpture.hpp"

namespace lightwalk::art {

/// A box from `bottom` to `top` that reaches `half` from the Y axis along x and z.
Form slab(vec2 half, float bottom, float top);

/// A box that reaches `half_width` to either side, between two (y, z) corners.
Form beam(float half_width, vec2 low, vec2 high);

/// A level cylinder along Z.
Form barrel(float height, float radius, float front, float back);

/// A window of four panes in a wall that faces +Z before it is turned. The glass goes to `panes`.
void add_window(Sculpture& house, Sculpture& panes, vec3 middle, float turn, float half);

/// Posts `height` tall at each of the `feet`, joined by a top rail and a middle rail.
void add_railing(Sculpture& owner, Paint posts, Paint rails, const std::vector<vec3>& feet,
                 float height);

/// A roof with its ridge along Z at `ridge`, whose eaves reach `half` from the Y axis at `eaves`.
void add_pitched_roof(Sculpture& house, Paint paint, vec2 half, float eaves, float ridge);

}  // namespace lightwalk::art
