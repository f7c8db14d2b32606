// What the walker's feet stand on, and where the terrain ends.
#pragma once

#include "engine/physics/clearance.hpp"

namespace lightwalk {

/// The cosine of the steepest slope that can be walked, 50°, less a little for rounding.
constexpr float walkable_cosine = 0.6421f;

/// A surface under the feet.
struct Footing {
  float eye_level = 0;  ///< The eye's y when standing on it.
  vec3 normal = y_axis;
  const Solid* solid = nullptr;
  bool is_cramped = false;  ///< Whether something else is in the way where the search began.

  bool is_walkable() const { return normal.y >= walkable_cosine; }
};

/// The highest footing from `above` over the feet to `below` under them, or the terrain if that is
/// higher still. The terrain is measured at one point, and all else with a small flat sole, which
/// bridges cracks.
std::optional<Footing> find_footing(Surroundings& around, const Figure& figure, vec3 eye,
                                    float above, float below);

/// Whether a steep footing is only the face of a step, with walkable ground just behind it.
bool is_kerb(Surroundings& around, const Figure& figure, vec3 eye, const Footing& steep);

/// The nearest point to `eye`, at the same height, that is over a terrain.
vec3 over_terrain(const Solid& terrain, const Figure& figure, vec3 eye);

/// Where a motion ends if it may not leave the terrains.
vec3 kept_on_terrain(const Solids& solids, const Figure& figure, vec3 from, vec3 to);

}  // namespace lightwalk
