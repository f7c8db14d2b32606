// Sorts bodies into islands: sets that may touch each other in this tick, but nothing outside.
#pragma once

#include "engine/physics/pairs.hpp"

namespace lightwalk {

/// Some bodies and their pairs, as runs of `Islands::bodies()` and `Islands::pairs()` that end
/// here and begin where the previous island's end.
struct IslandEnd {
  uint32_t body = 0;
  uint32_t pair = 0;
};

/// Scratch space for finding islands, and the last result.
class Islands {
 public:
  /// Joins the bodies of each pair, among those with indices below `body_count`.
  void find(size_t body_count, std::span<const Pair> pairs);

  /// The bodies' indices, island by island, and rising within each.
  std::span<const uint32_t> bodies() const { return bodies_; }

  /// The pairs island by island, in their old order within each, as indices into `bodies()`.
  std::span<const Pair> pairs() const { return pairs_; }

  /// An empty island, then all the others in the order of their first bodies.
  std::span<const IslandEnd> ends() const { return ends_; }

 private:
  uint32_t leader_of(uint32_t body);

  std::vector<uint32_t> leaders_, places_, bodies_;
  std::vector<Pair> pairs_;
  std::vector<IslandEnd> ends_;
};

}  // namespace lightwalk
