// What is worked out once for a lake: its surface, its depths, and the hills that it mirrors.
#pragma once

#include <vector>

#include "engine/scene/tree.hpp"

namespace lightwalk {

/// Plain data, in offsets from the middle of the lake.
struct Lake {
  /// The offset along x and z, the depth, and the distance from the shore. On land the last two
  /// are negative.
  std::vector<vec4> corners;
  std::vector<uint32_t> indices;  ///< Of the triangles that have a wet corner, the deepest first.
  /// The depth at the shallowest corner of each; 0 if that is so near the shore that water fades.
  std::vector<float> least_depths;
  /// The distance and height of the ground that rises most steeply from the middle, for bearings
  /// evenly spread from +X through +Z.
  std::vector<vec2> skyline;
};

/// The lake around a point of the world. Its triangles are those of the terrain below if they fit
/// and the terrain is not turned, and then its shore is exact.
Lake make_lake(const Tree& tree, vec3 center, float radius);

}  // namespace lightwalk
