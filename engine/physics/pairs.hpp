// The broad phase for things that move: which of many boxes overlap, found afresh each tick.
#pragma once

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
  /// Every overlapping pair once, in an order that depends on `boxes` alone. Empty boxes are left
  /// out. Valid until the next call.
  std::span<const Pair> find(std::span<const Bounds> boxes);

 private:
  struct Key {
    uint32_t order, index;
    uint32_t first_strip, strip_count;
  };
  struct Entry {
    Bounds box;
    uint32_t index;
    uint32_t is_continued;  ///< Whether the box began in an earlier strip.
  };

  void make_keys(std::span<const Bounds> boxes);
  void sort_keys();
  void fill_strips(std::span<const Bounds> boxes);
  void sweep(std::span<const Entry> strip);

  uint32_t strip_count_ = 1;
  bool has_wrapped_ = false;
  std::vector<Key> keys_, sorted_;
  std::vector<uint32_t> strip_ends_;
  std::vector<Entry> entries_;
  std::vector<Pair> pairs_;
};

}  // namespace lightwalk
