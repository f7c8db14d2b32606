// A short cut for the commonest search by far: a slow ball over a few cells of terrain.
#pragma once

#include "engine/physics/mover.hpp"

namespace lightwalk {

/// One number for each of 2 × 2 cells, row by row. Arithmetic works on all four at once.
using Lanes [[gnu::vector_size(16)]] = float;

/// The heights at the corners of 2 × 2 cells, and a ball's centre that is measured from the first.
struct Patch {
  Lanes north_west, north_east, south_west, south_east;
  vec3 point;
  ivec2 cell;
  float per_cell;
  float reach;  ///< Of the ball and its margin, in cells.
};

/// How that centre lies to the cells' first triangles, and to their second ones, in cells.
struct PatchGaps {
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
  std::vector<PatchGaps> gaps_;
  uint32_t patch_count_ = 0;
};

}  // namespace lightwalk
