// The broad phase for things that move: which of many boxes overlap, found afresh each tick.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/geometry/bounds.hpp"

namespace lightwalk {

/// Two indices, the lower first.
struct Pair {
  uint32_t a, b;

  bool operator==(const Pair&) const = default;
};

/// Cuts space into strips along z, sorts each strip along x, and sweeps it. A large box is in
/// many strips, so sizes may be mixed freely.
class PairFinder {
 public:
  using Filter = std::function<bool(Pair)>;

  /// Every overlapping pair that is `wanted` once, in an order that depends on `boxes` alone. Empty
  /// boxes are left out, and so are most of the pairs where dozens of boxes share one place.
  /// Several threads call `wanted`. Valid until the next call.
  std::span<const Pair> find(std::span<const Bounds> boxes, const Filter& wanted);

 private:
  /// A box in one strip.
  struct Key {
    uint32_t first, last;  ///< Its extent along x, in whole steps.
    uint32_t index;
    uint16_t strip;
    bool is_continued;  ///< Whether the box began in an earlier strip.
  };

  void make_keys(std::span<const Bounds> boxes);
  void sort_keys();
  template <class Digit>
  void sort_by(uint32_t count, Digit digit);
  void sweep(std::span<const Bounds> boxes, const Filter& wanted, size_t begin, size_t end);

  bool has_wrapped_ = false;
  std::vector<Key> keys_, sorted_;
  std::vector<std::vector<Pair>> found_;  ///< By each block of keys.
  std::vector<Pair> pairs_;
};

}  // namespace lightwalk
