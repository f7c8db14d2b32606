// Hashes corners by their positions, and edges by their corners.
#include "engine/geometry/edges.hpp"

#include <algorithm>
#include <bit>

namespace lightwalk {
namespace {

uint64_t scrambled(uint64_t bits) {
  bits = (bits ^ (bits >> 31)) * 0x9e3779b97f4a7c15;
  return bits ^ (bits >> 29);
}

uint64_t hash_of(vec3 corner) {
  uint64_t hash = 1;
  // Adding 0 turns −0 into 0.
  for (int i = 0; i < 3; ++i) hash = scrambled(hash + std::bit_cast<uint32_t>(corner[i] + 0.0f));
  return hash;
}

uint64_t hash_of_edge(uint64_t from, uint64_t to) {
  return scrambled(scrambled(from) + to);
}

}  // namespace

uint64_t edge_balance(const Mesh& mesh, float base) {
  uint64_t balance = 0;
  for (size_t i = 0; i < mesh.triangle_count(); ++i) {
    const Triangle corners = mesh.triangle(i);
    const std::array hashes{hash_of(corners[0]), hash_of(corners[1]), hash_of(corners[2])};
    for (int from = 2, to = 0; to < 3; from = to++) {
      if (std::max(corners[from].y, corners[to].y) <= base) continue;
      balance += hash_of_edge(hashes[from], hashes[to]) - hash_of_edge(hashes[to], hashes[from]);
    }
  }
  return balance;
}

}  // namespace lightwalk
