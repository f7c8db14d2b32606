// Impulses one contact at a time, then a pass outwards from the solids that makes stacks rigid.
#include "engine/physics/solver.hpp"

#include <algorithm>
#include <utility>

namespace lightwalk {
namespace {

constexpr uint32_t no_link = UINT32_MAX;

/// A contact passes a solid's support on if it points the same way within 60°.
constexpr float brace_cosine = 0.5f;
/// A solid whose normal has less of a vertical part than this is a wall.
constexpr float wall_slope = 0.3f;

/// Gives a contact's two sides an impulse along the normal, and one across it.
inline vec3 apply(const Contact& contact, std::span<Speed> speeds, float push, vec3 drag) {
  const vec3 impulse = push * contact.normal + drag;
  const vec3 twist = cross(drag, contact.normal);
  Speed& a = speeds[contact.a];
  a.linear += contact.share_a * impulse;
  a.rim += contact.share_a * a.rolls * twist;
  if (contact.b != Contact::solid) {
    Speed& b = speeds[contact.b];
    b.linear -= contact.share_b * impulse;
    b.rim += contact.share_b * b.rolls * twist;
  }
  return impulse;
}

/// Mends one contact, and returns the square of the impulse that this took.
float relax(Contact& contact, std::span<Speed> speeds) {
  if (!contact.is_active) return 0;
  const Speed& a = speeds[contact.a];
  const Speed b = contact.b == Contact::solid ? Speed{contact.surface_velocity} : speeds[contact.b];
  const vec3 normal = contact.normal;
  const vec3 relative = a.linear - b.linear;
  const float parting = dot(relative, normal);
  const float push = std::max(contact.push + contact.goal - parting, 0.0f);
  if (push == 0 && contact.push == 0) return 0;

  // Friction also turns a ball, so the slip yields 1 + m·r²/I times as much. Coulomb's law caps it.
  const vec3 slip = relative - parting * normal - cross(a.rim + b.rim, normal);
  const float yield = 1 + contact.share_a * a.rolls + contact.share_b * b.rolls;
  vec3 drag = contact.drag - slip * (1 / yield);
  const float most = contact.friction * push;
  if (dot(drag, drag) > most * most) drag *= most / length(drag);

  const vec3 impulse = apply(contact, speeds, push - contact.push, drag - contact.drag);
  contact.push = push;
  contact.drag = drag;
  return dot(impulse, impulse);
}

bool is_one_sided(const Contact& contact) {
  return contact.share_a == 0 || contact.share_b == 0;
}

/// The contact with all but `body` made immovable, keeping the impulse that `body` has had.
Contact one_sided(Contact contact, uint32_t body) {
  const float share = body == contact.a ? contact.share_a : contact.share_b;
  contact.push *= share;
  contact.drag *= share;
  contact.share_a = body == contact.a ? 1 : 0;
  contact.share_b = 1 - contact.share_a;
  return contact;
}

}  // namespace

void solve_alone(std::span<Speed> speeds, Contact& contact) {
  contact.push = 0;
  contact.drag = vec3(0);
  relax(contact, speeds);
}

bool Solver::solve(std::span<Speed> speeds, std::span<Contact> contacts, float tolerance,
                   int most_passes) {
  for (const Contact& contact : contacts) {
    if (contact.push > 0) apply(contact, speeds, contact.push, contact.drag);
  }
  for (int pass = 0; pass < most_passes; ++pass) {
    float worst = 0;
    for (Contact& contact : contacts) worst = std::max(worst, relax(contact, speeds));
    if (worst <= tolerance * tolerance) return true;
  }
  return contacts[0].b == Contact::solid || brace(speeds, contacts, tolerance, most_passes - 1);
}

// Impulses need about n² passes to carry the weight of n bodies, or of one n times as heavy. So the
// last passes treat whatever a solid holds up as solid itself (shock propagation). Returns false
// if bodies rest on each other and this did not solve them.
bool Solver::brace(std::span<Speed> speeds, std::span<Contact> contacts, float tolerance,
                   int passes) {
  find_braces(speeds.size(), contacts);
  one_sided_.clear();
  for (const Brace& it : braces_) {
    const Contact& contact = contacts[it.contact];
    if (!is_one_sided(contact)) one_sided_.push_back(one_sided(contact, it.body));
  }
  if (one_sided_.empty()) return true;
  for (int pass = 0; pass < passes; ++pass) {
    float worst = 0;
    for (size_t index = 0; index < contacts.size(); ++index) {
      if (!is_brace_[index]) worst = std::max(worst, relax(contacts[index], speeds));
    }
    for (Contact& contact : one_sided_) worst = std::max(worst, relax(contact, speeds));
    if (worst <= tolerance * tolerance) return true;
  }
  for (Contact& contact : contacts) {
    if (contact.b == Contact::solid) relax(contact, speeds);
  }
  return false;
}

void Solver::find_braces(size_t body_count, std::span<const Contact> contacts) {
  braces_.clear();
  first_link_.resize(std::max(first_link_.size(), body_count));
  next_link_.resize(std::max(next_link_.size(), 2 * contacts.size()));
  is_brace_.assign(contacts.size(), false);
  for (const Contact& contact : contacts) {
    first_link_[contact.a] = no_link;
    if (contact.b != Contact::solid) first_link_[contact.b] = no_link;
  }
  for (uint32_t index = 0; index < contacts.size(); ++index) {
    const Contact& contact = contacts[index];
    if (!contact.is_active || is_one_sided(contact)) continue;
    next_link_[2 * index] = std::exchange(first_link_[contact.a], 2 * index);
    next_link_[2 * index + 1] = std::exchange(first_link_[contact.b], 2 * index + 1);
  }
  // Braces from opposite walls would meet in the middle of a heap, and crush what is there.
  if (!spread_braces(contacts, false)) spread_braces(contacts, true);
}

/// Starts from the walls or else from the floors. Returns whether that braced any pair of bodies.
bool Solver::spread_braces(std::span<const Contact> contacts, bool from_walls) {
  const size_t first = braces_.size();
  for (uint32_t index = 0; index < contacts.size(); ++index) {
    const Contact& contact = contacts[index];
    if (!contact.is_active || !is_one_sided(contact) || contact.push <= 0) continue;
    if ((std::abs(contact.normal.y) < wall_slope) != from_walls) continue;
    braces_.push_back(contact.share_a > 0 ? Brace{index, contact.a, contact.normal}
                                          : Brace{index, contact.b, -contact.normal});
  }
  const size_t seeded = braces_.size();
  for (size_t next = first; next < braces_.size(); ++next) {
    const Brace below = braces_[next];
    for (uint32_t link = first_link_[below.body]; link != no_link; link = next_link_[link]) {
      const Contact& contact = contacts[link / 2];
      const bool is_a = link % 2 == 0;
      const vec3 outwards = is_a ? -contact.normal : contact.normal;
      if (is_brace_[link / 2] || dot(outwards, below.direction) < brace_cosine) continue;
      is_brace_[link / 2] = true;
      braces_.push_back({link / 2, is_a ? contact.b : contact.a, below.direction});
    }
  }
  return braces_.size() > seeded;
}

}  // namespace lightwalk
