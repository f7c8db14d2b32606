// Tests disturbed sleepers against their supports, and spreads waking through contacts.
#include "engine/physics/sleep.hpp"

namespace lightwalk {
namespace {

constexpr Roles at_rest{.awake = false};
constexpr Roles sleepers{.fixed = false, .driven = false, .awake = false};
/// A sleeper rests while its supports leave it less than this share of gravity for each of them.
/// That is more than a ball can fall asleep with.
constexpr float resting_share = 0.05f;

Mover mover_of(const World& world, const Solids& solids, NodeId id) {
  return {solids[id], *world.nodes.find<Body>(id), world.gravity};
}

}  // namespace

void Waker::wake(World& world, Surroundings& around) {
  Solids& solids = around.solids;
  solids.take_disturbed(woken_);
  std::erase_if(woken_, [&](NodeId id) { return can_rest(around, mover_of(world, solids, id)); });
  for (const NodeId id : woken_) world.nodes.edit<Body>(id).still_ticks = 0;
  if (solids.has_sleepers()) {
    for (const NodeId id : solids.awake()) wake_neighbours(world, around, id);
    for (size_t next = 0; next < woken_.size();) wake_neighbours(world, around, woken_[next++]);
  }
  if (!woken_.empty()) solids.update(world);
}

bool Waker::can_rest(Surroundings& around, Mover mover) {
  contacts_.clear();
  if (mover.size > 0) finder_.add(around, at_rest, mover, 0, contacts_);
  int touches = 0;
  for (Contact& contact : contacts_) {
    if (contact.surface_velocity != vec3(0) || contact.gap < -mover.margin) return false;
    contact.is_active = contact.gap <= mover.settling_gap();
    touches += contact.is_active;
  }
  Speed speed{.linear = -mover.fall * y_axis, .rolls = mover.hull.is_ball() ? 2.5f : 0};
  const float most = resting_share * float(touches) * std::abs(mover.fall);
  solver_.group(1, contacts_);
  solver_.solve({&speed, 1}, contacts_, most / 32, 64);
  return length(speed.linear) <= most;
}

// This reaches half as far as a contact does, so bodies that wake each other also share an island
// and fall asleep together.
void Waker::wake_neighbours(World& world, Surroundings& around, NodeId id) {
  const Mover mover = mover_of(world, around.solids, id);
  if (mover.size == 0) return;
  around.find(Sweep{mover.hull, mover.wish, mover.margin}.bounds(), sleepers);
  if (around.nodes.empty()) return;
  const Hull hull = mover.hull.at(vec3(0));
  for (const Piece& piece : around.break_up(mover.hull.center, {hull, mover.wish, mover.margin})) {
    const Solid& other = *piece.solid;
    if (world.nodes.find<Body>(other.node)->still_ticks < ticks_to_sleep) continue;
    if (around.solids.matrices().is_within(id, other.node)) continue;
    const float margin = contact_margin(other.hull().size(), other.center, world.gravity);
    const float reach = std::min(mover.margin, margin) / 2;
    if (gap_between(hull, piece.form).distance > reach &&
        !first_touch(hull, mover.wish, piece.form, reach)) {
      continue;
    }
    world.nodes.edit<Body>(other.node).still_ticks = 0;
    woken_.push_back(other.node);
  }
}

}  // namespace lightwalk
