// The paths of a generated terrain: where they run, and how they grade the ground.
#pragma once

#include "engine/geometry/bvh.hpp"
#include "engine/scene/curve.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {

/// The middle line of a path at y = 0, in the frame of its terrain.
Curve line_of(const GroundPath& path, const Landscape& landscape, float cell);

/// Lays a landscape's paths over its heights, each in turn.
void grade_paths(const Landscape& landscape, float cell, HeightGrid& grid);

/// Tells how far places are from a terrain's paths. Make one and ask it many times.
class PathMap {
 public:
  explicit PathMap(const Terrain& terrain);
  PathMap(std::span<const GroundPath> paths, const Landscape& landscape, float cell);

  /// Metres from (x, z) in the terrain's own frame to the nearest path's edge, negative on a path.
  /// It is at most `limit`, which is not negative; a small one makes it quick.
  float distance_to(vec2 place, float limit) const;

 private:
  struct Step {
    vec2 from, to;
    float half_width;
  };

  std::vector<Step> steps_;
  Bvh tree_;
};

}  // namespace lightwalk
