// Decides which bodies fall asleep, and which wake. Only the world as it is now counts, never what
// happened to it, so a loaded save wakes the same ones.
#pragma once

#include "engine/physics/contacts.hpp"

namespace lightwalk {

/// Counts how long the bodies of an island have lain still, at the end of a tick. They fall asleep
/// all together, since a sleeper rests only on solids and other sleepers.
void count_still_ticks(std::span<Mover> island, const Solids& solids);

/// Scratch space for waking bodies.
class Waker {
 public:
  /// Wakes the sleepers that nothing holds up any more, those that something is pushed into, those
  /// that an awake body is about to touch, and all that touch those in turn.
  void wake(World& world, Solids& solids);

 private:
  bool sleeps_on(World& world, Surroundings& around, NodeId id);
  bool is_held_up(const Mover& mover);
  void find_those_near_sleepers(const World& world, const Solids& solids);
  void wake_neighbours(World& world, Surroundings& around, NodeId id);

  SolidContacts finder_;
  Solver solver_;
  std::vector<Contact> contacts_;
  std::vector<NodeId> woken_;
  std::vector<uint8_t> is_near_sleeper_;  ///< For each body that is awake.
  Finds finds_;
};

}  // namespace lightwalk
