// A short cut for the commonest search by far: a slow ball over a few cells of terrain.
#pragma once

#include "engine/physics/lanes.hpp"
#include "engine/physics/mover.hpp"

namespace lightwalk {

/// 2 × 2 cells near a ball, filled in by stages. Lanes are cells, row by row.
struct Patch {
  const Heightfield* field;
  ivec2 cell;   ///< The first.
  vec3 point;   ///< The ball's centre, from that cell's first sample at height 0.
  float reach;  ///< The ball's radius and margin.

  Lanes north_west, north_east, south_west, south_east;  ///< The heights of each cell's corners.

  // How the point lies to the cells' first triangles, and to their second ones, in cells.
  std::array<Lanes, 2> slope_x, slope_z;
  std::array<Lanes, 2> above;    ///< Its height over the plane.
  std::array<Lanes, 2> outside;  ///< How far its foot there is beyond the edges, seen from above.
  uint32_t near;                 ///< One bit for each triangle that may be within reach.
};

/// The gaps from the faces that a ball is near.
struct Faces {
  std::array<Gap, 8> gaps;
  int count = 0;
};

/// Works on many balls in stages, so that the processor need not finish one to start on the next.
class FaceFinder {
 public:
  /// Measures the ground at the end of each slow ball's wished motion.
  void prepare(const Solids& solids, std::span<const Mover> movers);

  /// Finds the faces within the margin of one of those movers, or else the nearest edge between
  /// them. It returns false, and the general search has to be used, unless the ball is over at most
  /// 6 × 6 inner cells of a fixed terrain that is neither turned nor scaled, and no sharp edge or
  /// corner is that near.
  bool find(const Solid& terrain, const Mover& mover, size_t index, Faces& faces) const;

 private:
  /// The terrain under a mover, if the short cut applies, and its run of patches.
  struct Search {
    const Solid* terrain;
    uint32_t begin, end;
  };

  bool cut_patches(const Solid& terrain, const Mover& mover);

  std::vector<Search> searches_;
  std::vector<Patch> patches_;
  uint32_t patch_count_ = 0;
  std::vector<Patch*> low_;  ///< Those that their balls are not clearly above.
};

}  // namespace lightwalk
