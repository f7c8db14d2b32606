// Finds the planes that a body must stay in front of during one tick.
//
// A contact's normal is taken where the body is heading, or where it first hits, and not where it
// starts. So a body does not bounce off what it would only pass.
#pragma once

#include "engine/physics/mover.hpp"
#include "engine/physics/patch.hpp"
#include "engine/physics/pieces.hpp"
#include "engine/physics/solver.hpp"

namespace lightwalk {

/// Finds contacts with solids that impulses do not move.
class SolidContacts {
 public:
  /// Takes on some movers. They stay where they are while `add` is called for them.
  void prepare(const Solids& solids, std::span<Mover> movers) {
    movers_ = movers;
    face_finder_.prepare(solids, movers);
  }

  /// Appends the contacts of one of them with the solids that `around` has just found, and improves
  /// its guess at its motion. Their `a` is 0.
  void add(Surroundings& around, size_t index, std::vector<Contact>& contacts);

 private:
  struct Candidate {
    const Piece* piece;
    Gap gap;
  };

  bool add_faces(const Solid& terrain, size_t index, std::vector<Contact>& contacts);
  void add_any(Surroundings& around, Mover& mover, std::vector<Contact>& contacts);
  bool measure(const Mover& mover, std::span<const Piece> pieces, float time);
  void choose(const Mover& mover, float time, std::vector<Contact>& contacts);

  std::vector<Candidate> candidates_;
  std::span<Mover> movers_;
  FaceFinder face_finder_;
  Faces faces_;
};

/// Whether two movers whose boxes overlap have to be solved together: if they come near, or if
/// one is so fast that a knock could throw it through the other.
bool may_meet(const Mover& a, const Mover& b);

/// The contact between two movers, if their motions bring them near. Its indices are not set.
std::optional<Contact> contact_between(const Mover& a, const Mover& b);

/// The contact with the walker's capsule, which is carried by `shift`, if a light body that falls
/// and bounces comes near it. Heavier ones push the walker aside.
std::optional<Contact> walker_contact(const Mover& mover, const Hull& walker, vec3 shift);

/// The moment at which two movers meet, if they do so fast enough to pass through each other.
std::optional<float> violent_impact(const Mover& a, const Mover& b);

/// How fast a contact's sides close in, given the motions that they make in a tick. In metres.
inline float closing(const Contact& contact, vec3 motion_a, vec3 motion_b) {
  return dot(motion_b + contact.surface_velocity * seconds_per_tick - motion_a, contact.normal);
}

}  // namespace lightwalk
