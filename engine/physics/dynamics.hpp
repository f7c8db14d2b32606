// One tick of the bodies that are awake.
#pragma once

#include "engine/physics/contacts.hpp"
#include "engine/physics/pairs.hpp"
#include "engine/physics/simulation.hpp"

namespace lightwalk {

/// Scratch space for moving bodies. The contacts are solved twice: once for the motion that leaves
/// nothing overlapping, and once for the velocities after it. So mending an overlap adds no energy.
class Dynamics {
 public:
  /// Moves every body that is awake, and lets those sleep that have come to rest. `ride` is how
  /// far driven solids have carried the walker.
  void step(World& world, Surroundings& around, vec3 ride);

  /// What met in the last step.
  std::span<const Collision> collisions();

 private:
  struct Impact {
    float time;
    Pair pair;
  };

  void gather(const World& world, Surroundings& around);
  void meet_walker(const Camera& camera, vec3 ride);
  void find_pair_contacts(const Solids& solids);
  void stop_at_violent_impacts();
  void stop_steady_bodies();
  void solve_motions(float tolerance);
  void guard_motions(Surroundings& around);
  void solve_velocities(float tolerance, float least_bounce);
  void take_speeds(float least_bounce);
  void count_still_ticks(const Solids& solids);
  void write_back(Tree& tree, const Solids& solids) const;
  vec3 motion_of(uint32_t index) const;

  std::vector<Mover> movers_;  ///< In file order.
  std::vector<Bounds> boxes_;  ///< Around each mover's way.
  std::vector<Pair> pairs_;
  std::vector<Impact> impacts_;
  std::vector<Contact> contacts_;
  std::vector<const Contact*> hits_;
  std::vector<Collision> collisions_;
  std::vector<Speed> speeds_;
  std::vector<vec3> turns_;  ///< Each mover's rotation in this tick, in radians about each axis.

  std::vector<uint8_t> is_restless_;
  SolidContacts solid_contacts_;
  PairFinder pair_finder_;
  Solver solver_;
};

}  // namespace lightwalk
