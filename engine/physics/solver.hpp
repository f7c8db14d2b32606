// Finds the speeds at which touching bodies neither sink into nor slip over each other.
#pragma once

#include <span>
#include <vector>

#include "engine/core/ids.hpp"
#include "engine/core/math.hpp"

namespace lightwalk {

/// A body's motion as the solver sees it.
struct Speed {
  vec3 linear{0};
  vec3 rim{0};      ///< A ball's angular velocity times its radius.
  float rolls = 0;  ///< m·r²/I: 5/2 for a solid ball, and 0 for what cannot turn.
};

/// A plane between two bodies, or between a body and a solid that no impulse moves. Impulses are
/// measured by how much they change the speed of `a` relative to `b`.
struct Contact {
  static constexpr uint32_t solid = UINT32_MAX;

  uint32_t a = 0;
  uint32_t b = solid;
  NodeId other;              ///< The solid, if it is not the walker.
  vec3 normal{0};            ///< From `b` to `a`.
  float gap = 0;             ///< At the start of the tick.
  vec3 surface_velocity{0};  ///< Of a driven solid.
  float share_a = 1;         ///< How much of an impulse `a` takes: m_b / (m_a + m_b).
  float share_b = 0;
  float friction = 0;

  bool is_active = true;
  float impact = 0;  ///< How fast they closed in, if they have met.
  float goal = 0;    ///< The least speed at which they must part.
  float push = 0;    ///< The impulse along the normal so far.
  vec3 drag{0};      ///< The impulse of friction so far.
};

/// Projected Gauss–Seidel, one island of touching bodies at a time. It keeps nothing from one tick
/// to the next, so a save needs no impulses.
class Solver {
 public:
  /// Finds the islands. Later calls take the same contacts.
  void group(size_t body_count, std::span<const Contact> contacts);

  /// One of the bodies in a body's island, the same for them all.
  uint32_t island_of(uint32_t body) const { return islands_[body]; }

  /// Whether the last `solve` failed to settle bodies that rest on each other in a body's island.
  bool is_in_heap(uint32_t body) const { return is_heap_[islands_[body]]; }

  /// Starts from the impulses that the contacts hold, and changes speeds until no active contact
  /// has more than `tolerance` left to mend, or for `most_passes`. Then it braces what is left.
  void solve(std::span<Speed> speeds, std::span<Contact> contacts, float tolerance,
             int most_passes);

 private:
  /// A contact through which a solid, pushing along `direction`, holds up `body`.
  struct Brace {
    uint32_t contact, body;
    vec3 direction;
  };

  uint32_t find_island(uint32_t body);
  bool brace(std::span<Speed> speeds, std::span<Contact> contacts, std::span<const uint32_t> island,
             float tolerance, int passes);
  void find_braces(std::span<const Contact> contacts, std::span<const uint32_t> island);

  std::vector<uint32_t> islands_;
  std::vector<uint32_t> island_ends_;    ///< Into `order_`, for each body that names an island.
  std::vector<uint32_t> lone_contacts_;  ///< Those that are alone in their island.
  std::vector<uint32_t> crowds_;         ///< The names of the other islands.
  std::vector<uint32_t> order_;          ///< Contacts by island, those with solids last in each.
  std::vector<uint32_t> first_link_, next_link_;  ///< Each body's contacts, as 2·contact + side.
  std::vector<uint8_t> is_brace_, is_heap_;
  std::vector<Brace> braces_;
  std::vector<Contact> one_sided_;
};

}  // namespace lightwalk
