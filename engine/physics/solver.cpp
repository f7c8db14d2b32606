// Impulses one contact at a time, then a pass outwards from the solids that makes stacks rigid.
#include "engine/physics/solver.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace lightwalk {
namespace {

constexpr uint32_t no_link = UINT32_MAX;

/// A contact passes a solid's support on if it points the same way within 60°.
constexpr float brace_cosine = 0.5f;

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

/// Lists the indices below `count` that pass a test, without a branch for the processor to guess.
template <class Test>
void pick(std::vector<uint32_t>& picked, size_t count, Test test) {
  picked.resize(count);
  size_t size = 0;
  for (uint32_t i = 0; i < count; ++i) {
    picked[size] = i;
    size += test(i);
  }
  picked.resize(size);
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

uint32_t Solver::find_island(uint32_t body) {
  while (islands_[body] != body) body = islands_[body] = islands_[islands_[body]];
  return body;
}

void Solver::group(size_t body_count, std::span<const Contact> contacts) {
  islands_.resize(body_count);
  std::iota(islands_.begin(), islands_.end(), 0);
  for (const Contact& contact : contacts) {
    if (contact.b == Contact::solid) continue;
    const uint32_t a = find_island(contact.a);
    const uint32_t b = find_island(contact.b);
    islands_[std::max(a, b)] = std::min(a, b);
  }
  for (uint32_t& island : islands_) island = islands_[island];

  island_ends_.assign(body_count, 0);
  for (const Contact& contact : contacts) ++island_ends_[islands_[contact.a]];
  pick(lone_contacts_, contacts.size(),
       [&](uint32_t i) { return island_ends_[islands_[contacts[i].a]] == 1; });
  pick(crowds_, body_count, [&](uint32_t name) { return island_ends_[name] > 1; });
  std::exclusive_scan(island_ends_.begin(), island_ends_.end(), island_ends_.begin(), 0u);
  order_.resize(contacts.size());
  for (const bool with_solid : {false, true}) {
    for (uint32_t i = 0; i < contacts.size(); ++i) {
      if ((contacts[i].b == Contact::solid) != with_solid) continue;
      order_[island_ends_[islands_[contacts[i].a]]++] = i;
    }
  }
  first_link_.resize(body_count);
  next_link_.resize(2 * contacts.size());
  is_brace_.resize(contacts.size());
}

void Solver::solve(std::span<Speed> speeds, std::span<Contact> contacts, float tolerance,
                   int most_passes) {
  is_heap_.assign(island_ends_.size(), false);
  for (const uint32_t index : lone_contacts_) {
    contacts[index].push = 0;
    contacts[index].drag = vec3(0);
    relax(contacts[index], speeds);
  }
  for (const uint32_t name : crowds_) {
    const uint32_t first = name > 0 ? island_ends_[name - 1] : 0;
    const auto island = std::span(order_).subspan(first, island_ends_[name] - first);
    for (const uint32_t index : island) {
      const Contact& contact = contacts[index];
      if (contact.push > 0) apply(contact, speeds, contact.push, contact.drag);
    }
    bool is_done = false;
    for (int pass = 0; pass < most_passes && !is_done; ++pass) {
      float worst = 0;
      for (const uint32_t index : island) worst = std::max(worst, relax(contacts[index], speeds));
      is_done = worst <= tolerance * tolerance;
    }
    is_heap_[name] = !is_done && !brace(speeds, contacts, island, tolerance, most_passes - 1);
  }
}

// Impulses need about n² passes to carry the weight of n bodies, or of one n times as heavy. So the
// last passes treat whatever a solid holds up as solid itself (shock propagation). Returns false
// if bodies rest on each other and this did not solve them.
bool Solver::brace(std::span<Speed> speeds, std::span<Contact> contacts,
                   std::span<const uint32_t> island, float tolerance, int passes) {
  find_braces(contacts, island);
  one_sided_.clear();
  for (const Brace& it : braces_) {
    const Contact& contact = contacts[it.contact];
    if (!is_one_sided(contact)) one_sided_.push_back(one_sided(contact, it.body));
  }
  if (one_sided_.empty()) return true;
  for (int pass = 0; pass < passes; ++pass) {
    float worst = 0;
    for (const uint32_t index : island) {
      if (is_brace_[index] && !is_one_sided(contacts[index])) continue;
      worst = std::max(worst, relax(contacts[index], speeds));
    }
    for (Contact& contact : one_sided_) worst = std::max(worst, relax(contact, speeds));
    if (worst <= tolerance * tolerance) return true;
  }
  for (const uint32_t index : island) {
    if (contacts[index].b == Contact::solid) relax(contacts[index], speeds);
  }
  return false;
}

void Solver::find_braces(std::span<const Contact> contacts, std::span<const uint32_t> island) {
  braces_.clear();
  for (const uint32_t index : island) {
    first_link_[contacts[index].a] = no_link;
    if (contacts[index].b != Contact::solid) first_link_[contacts[index].b] = no_link;
  }
  for (const uint32_t index : island) {
    const Contact& contact = contacts[index];
    is_brace_[index] = false;
    if (!contact.is_active) continue;
    if (!is_one_sided(contact)) {
      next_link_[2 * index] = std::exchange(first_link_[contact.a], 2 * index);
      next_link_[2 * index + 1] = std::exchange(first_link_[contact.b], 2 * index + 1);
    } else if (contact.push > 0) {
      braces_.push_back(contact.share_a > 0 ? Brace{index, contact.a, contact.normal}
                                            : Brace{index, contact.b, -contact.normal});
    }
  }
  for (size_t next = 0; next < braces_.size(); ++next) {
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
}

}  // namespace lightwalk
