// Finds the few lights, among thousands, whose range may overlap a box.
#pragma once

#include <array>
#include <bit>
#include <span>
#include <vector>

#include "engine/geometry/bounds.hpp"
#include "engine/scene/lighting.hpp"

namespace lightwalk {

/// Cuts the space among the lights into slabs along each axis. A slab has two sets of lights, one
/// bit for each: those whose range has begun by then, and those whose range has not yet ended. Six
/// such sets meet in the lights around a box, however large or small the box and the ranges are.
class LightGrid {
 public:
  /// Starts again with these lights, in the memory that it has.
  void reset(std::span<const PlacedLight> lights);

  /// Calls `visit(index)`, in rising order, for each light that reaches a box and a few others.
  template <class Visit>
  void for_each_near(const Bounds& box, Visit visit) const {
    const glm::ivec3 first = slabs_at(box.min), last = slabs_at(box.max);
    for (uint32_t word = 0; word < words_.size(); ++word) {
      uint64_t bits = ~uint64_t{0};
      for (int axis = 0; axis < 3; ++axis) {
        bits &= words_[word][axis].begun[last[axis]] & words_[word][axis].unended[first[axis]];
      }
      for (; bits != 0; bits &= bits - 1) visit(64 * word + std::countr_zero(bits));
    }
  }

 private:
  static constexpr int slabs = 128;
  struct Axis {
    std::array<uint64_t, slabs> begun, unended;
  };

  /// What lies beyond the grid counts as in its outermost slabs.
  glm::ivec3 slabs_at(vec3 point) const {
    return min(vec3(slabs - 1), max(vec3(0), (point - origin_) * slabs_per_metre_));
  }

  vec3 origin_{0};
  vec3 slabs_per_metre_{1};
  std::vector<std::array<Axis, 3>> words_;  ///< One for every 64 lights.
};

}  // namespace lightwalk
