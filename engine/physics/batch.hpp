// One thread's work in a tick: some whole islands of bodies, from their contacts to their speeds.
#pragma once

#include "engine/physics/contacts.hpp"
#include "engine/physics/pairs.hpp"

namespace lightwalk {

/// What closes in more slowly than this, in m/s, makes no collision.
constexpr float least_impact = 0.1f;

/// Scratch space for moving bodies. The contacts are solved twice: once for the motion that leaves
/// nothing overlapping, and once for the velocities after it. So mending an overlap adds no energy.
class Batch {
 public:
  /// Empties it.
  void clear();

  /// Adds a body to the island that is being filled, with the box in which its pairs were found and
  /// its contacts with solids.
  void add(const Mover& mover, const Bounds& box, std::span<const Contact> contacts);

  /// Adds a pair of those bodies, counted from the batch's first.
  void add(Pair pair) { pairs_.push_back(pair); }

  /// Makes an island of what has been added since the last one.
  void end_island();

  /// Finds every body's motion and its state after that, and lets those sleep that have come to
  /// rest.
  void solve(Surroundings& around, float gravity);

  /// The bodies in the order in which they were added.
  std::span<const Mover> movers() const { return movers_; }

  /// Those of all islands, with their `impact`.
  std::span<const Contact> contacts() const { return contacts_; }

 private:
  /// The indices from `begin` up to, but without, `end`.
  struct Run {
    uint32_t begin = 0, end = 0;
  };
  /// More than one contact, and the bodies that they join.
  struct Crowd {
    Run movers, contacts;
    double energy = 0;  ///< Before its velocities were solved.
  };
  struct Impact {
    float time;
    Pair pair;
  };

  void add_pair_contacts();
  void stop_at_violent_impacts(std::span<const Pair> pairs);
  void stop_steady_bodies();
  void solve_contacts(float tolerance, int passes);
  void solve_motions(float tolerance);
  void guard_motions(Surroundings& around);
  void solve_velocities(float tolerance, float least_bounce);
  void take_speeds(float least_bounce);
  double energy_of(Run movers) const;
  void limit_energy(const Crowd& crowd);
  vec3 motion_of(uint32_t index) const;

  std::vector<Mover> movers_;
  std::vector<Bounds> boxes_;
  std::vector<Pair> pairs_;
  std::vector<Contact> contacts_;
  std::vector<uint32_t> island_ends_;    ///< Into `movers_`.
  std::vector<uint32_t> lone_contacts_;  ///< Those that are alone in their island.
  std::vector<Crowd> crowds_;
  uint32_t first_mover_ = 0, first_pair_ = 0, first_contact_ = 0;  ///< Of the open island.
  std::vector<Impact> impacts_;
  std::vector<Speed> speeds_;
  Solver solver_;
};

}  // namespace lightwalk
