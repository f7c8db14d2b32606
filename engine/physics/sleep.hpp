// Decides which sleeping bodies wake. Only the world as it is now counts, never what happened to
// it, so a loaded save wakes the same ones.
#pragma once

#include "engine/physics/contacts.hpp"

namespace lightwalk {

/// Scratch space for waking bodies.
class Waker {
 public:
  /// Wakes the sleepers that nothing holds up any more, those that something is pushed into, those
  /// that an awake body is about to touch, and all that touch those in turn.
  void wake(World& world, Surroundings& around);

 private:
  bool can_rest(Surroundings& around, Mover mover);
  void wake_neighbours(World& world, Surroundings& around, NodeId id);

  SolidContacts finder_;
  Solver solver_;
  std::vector<Contact> contacts_;
  std::vector<NodeId> woken_;
};

}  // namespace lightwalk
