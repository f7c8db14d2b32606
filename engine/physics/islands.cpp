// Union–find, then a counting sort.
#include "engine/physics/islands.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace lightwalk {

uint32_t Islands::leader_of(uint32_t body) {
  while (leaders_[body] != body) body = leaders_[body] = leaders_[leaders_[body]];
  return body;
}

void Islands::find(size_t body_count, std::span<const Pair> pairs) {
  leaders_.resize(body_count);
  std::iota(leaders_.begin(), leaders_.end(), 0);
  for (const Pair pair : pairs) {
    const uint32_t a = leader_of(pair.a);
    const uint32_t b = leader_of(pair.b);
    leaders_[std::max(a, b)] = std::min(a, b);
  }

  // A leader precedes its followers, so one pass can give each body its island's number instead.
  std::vector<uint32_t>& island_of = leaders_;
  uint32_t count = 0;
  for (uint32_t body = 0; body < body_count; ++body) {
    const uint32_t leader = leaders_[body];
    count += leader == body;
    island_of[body] = count;
    island_of[body] = island_of[leader];
  }

  ends_.assign(count + 1, {});
  for (const uint32_t island : island_of) ++ends_[island].body;
  for (const Pair pair : pairs) ++ends_[island_of[pair.a]].pair;
  IslandEnd start;
  for (IslandEnd& end : ends_) {
    const IslandEnd size = std::exchange(end, start);
    start = {start.body + size.body, start.pair + size.pair};
  }
  places_.resize(body_count);
  bodies_.resize(body_count);
  pairs_.resize(pairs.size());
  for (uint32_t body = 0; body < body_count; ++body) {
    places_[body] = ends_[island_of[body]].body++;
    bodies_[places_[body]] = body;
  }
  for (const Pair pair : pairs) {
    pairs_[ends_[island_of[pair.a]].pair++] = {places_[pair.a], places_[pair.b]};
  }
}

}  // namespace lightwalk
