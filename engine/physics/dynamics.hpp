// One tick of the bodies that are awake, shared among threads.
#pragma once

#include "engine/physics/batch.hpp"
#include "engine/physics/islands.hpp"
#include "engine/physics/simulation.hpp"

namespace lightwalk {

/// Each body finds its contacts with solids, pairs join bodies into islands, and batches of islands
/// are solved. The work is cut up in the same way for any number of threads.
class Dynamics {
 public:
  /// Moves every body that is awake, and lets those sleep that have come to rest. `ride` is how
  /// far driven solids have carried the walker.
  void step(World& world, Solids& solids, vec3 ride);

  /// What met in the last step.
  std::span<const Collision> collisions();

 private:
  /// A collision, and the index of the mover that is its `body`.
  struct Strike {
    uint32_t mover;
    Collision collision;
  };
  /// What one task writes, apart from the others' in memory.
  struct alignas(64) Output {
    std::vector<Contact> contacts;  ///< With solids, of a block of movers.
    std::vector<Strike> strikes;    ///< Of a batch.
  };

  void gather(const World& world, const Solids& solids, vec3 ride, size_t begin, size_t end);
  std::span<const Contact> solid_contacts_of(uint32_t mover) const;
  void cut_batches();
  void solve_batch(World& world, Solids& solids, size_t number);
  void fill(Batch& batch, size_t number) const;

  // One of each for every body that is awake, in file order.
  std::vector<Mover> movers_;
  std::vector<Bounds> boxes_;
  std::vector<Vicinity> vicinities_;
  std::vector<uint32_t> contact_ends_;  ///< Into its block's contacts.

  std::vector<Output> outputs_;
  PairFinder pair_finder_;
  Islands islands_;
  std::vector<uint32_t> batch_ends_;  ///< The last island of each, after a 0.
  std::vector<const Strike*> strikes_;
  std::vector<Collision> collisions_;
};

}  // namespace lightwalk
