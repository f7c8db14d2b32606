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

/// Solves a contact that is alone in its island, which takes one step.
void solve_alone(std::span<Speed> speeds, Contact& contact);

/// Projected Gauss–Seidel. It keeps nothing from one tick to the next, so a save needs no impulses.
class Solver {
 public:
  /// Takes the contacts of one island, those with solids last. It starts from the impulses that
  /// they hold, and changes speeds until no active one has more than `tolerance` left to mend, or
  /// for `most_passes`. Then it braces what is left. Returns false for a heap: bodies that rest on
  /// each other, and that this has not settled.
  bool solve(std::span<Speed> speeds, std::span<Contact> contacts, float tolerance,
             int most_passes);

 private:
  /// A contact through which a solid, pushing along `direction`, holds up `body`.
  struct Brace {
    uint32_t contact, body;
    vec3 direction;
  };

  bool brace(std::span<Speed> speeds, std::span<Contact> contacts, float tolerance, int passes);
  void find_braces(size_t body_count, std::span<const Contact> contacts);
  bool spread_braces(std::span<const Contact> contacts, bool from_walls);

  std::vector<uint32_t> first_link_, next_link_;  ///< Each body's contacts, as 2·contact + side.
  std::vector<uint8_t> is_brace_;
  std::vector<Brace> braces_;
  std::vector<Contact> one_sided_;
};

}  // namespace lightwalk
