// Finds what hills hide, from how steeply the ground rises around the eye.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/render/terrain_tree.hpp"

namespace lightwalk {

/// For each bearing from the eye and each ring of distance, a slope below which every line of
/// sight has already run into the ground. All is in the terrain's own frame, so it holds for any
/// transform of the terrain and any turn of the camera.
class Horizon {
 public:
  /// Starts again, with nothing hidden. The eye must be over the terrain and above it.
  void reset(const Heightfield& surface, vec3 eye);

  /// Adds a patch that is being drawn. No line of sight may cross it before an earlier one.
  void add(const TerrainTree& tree, PatchId patch);

  /// Like `hides`, for ground that no line of sight crosses before any patch added so far.
  bool hides_next(const Bounds& box) const;

  /// Call after the last `add` and before `hides`.
  void complete();

  /// True only if all of a box is behind the ground.
  bool hides(const Bounds& box) const;

  /// True only if the ground hides the sky between four directions.
  bool hides_sky(const std::array<vec3, 4>& directions) const;

 private:
  /// A box's footprint as seen from the eye.
  struct Sector {
    float first_bearing, last_bearing;
    float near, far;
  };

  std::optional<Sector> sector_of(const Bounds& box) const;
  int ring_at(float distance) const;
  void add_solid_below(const Bounds& box);
  bool is_below(const float* slopes, const Sector& sector, float top) const;

  vec3 eye_{0};
  float cell_ = 1;
  int rings_ = 0;
  std::vector<float> slopes_;    ///< Ring by ring.
  std::vector<float> steepest_;  ///< Of all rings.
};

}  // namespace lightwalk
