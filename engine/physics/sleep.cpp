// Tests disturbed sleepers against their supports, and spreads waking through contacts.
#include "engine/physics/sleep.hpp"

#include <algorithm>

#include "engine/core/parallel.hpp"

namespace lightwalk {
namespace {

constexpr size_t bodies_per_block = 256;
constexpr Roles at_rest{.awake = false};
constexpr Roles sleepers{.fixed = false, .driven = false, .awake = false};
/// A sleeper rests while its supports leave it less than this share of gravity for each of them.
/// That is more than a ball can fall asleep with.
constexpr float resting_share = 0.05f;

// These speeds are in units of what gravity adds in one tick. The solver's errors keep a heap
// trembling, so a higher one counts as still there.
constexpr float still_speed = 0.25f;
constexpr float heap_still_speed = 1;

/// They would also keep it creeping for ever. So a heap of at least this many sleeps once this
/// share of it has lain still. The rest must be too slow to bounce, but for a few that may twitch.
constexpr size_t least_heap = 32;
constexpr float heap_quorum = 0.6f;
constexpr float bodies_per_margin = 100;
constexpr float twitching_share = 0.005f;
constexpr float twitching_speed = 4 * bouncing_speed;

bool is_still(const Mover& mover) {
  const float most = mover.touches > 0 ? (mover.is_wedged() ? heap_still_speed : still_speed) *
                                             std::abs(mover.fall)
                                       : 0;
  if (dot(mover.body.velocity, mover.body.velocity) > most * most) return false;
  const float turning = length(glm::radians(mover.body.angular_velocity));
  return (turning == 0 || (mover.touches > 0 && turning * mover.size <= most)) &&
         length(mover.motion) <= most * seconds_per_tick + mover.slop;
}

bool is_calm_heap(std::span<const Mover> island, size_t still_count) {
  const auto size = float(island.size());
  const auto count_over = [&](float speed) {
    return float(std::ranges::count_if(island, [&](const Mover& it) {
      return length(it.body.velocity) >= speed * std::abs(it.fall);
    }));
  };
  return island.size() >= least_heap && island[0].is_in_heap &&
         float(still_count) >= heap_quorum * size && count_over(twitching_speed) == 0 &&
         count_over(bouncing_speed) <= twitching_share * size;
}

/// A box that holds a mover's sweep, and is quicker to work out.
Bounds reach_of(const Solid& solid, const Body& body, float gravity) {
  const float margin = contact_margin(solid.half.x, solid.center, gravity);
  return bounds_around(solid.center,
                       solid.half + abs(body.velocity) * (1.01f * seconds_per_tick) + 2 * margin);
}

Mover mover_of(const World& world, const Solids& solids, NodeId id) {
  return {solids[id], *world.nodes.find<Body>(id), world.gravity};
}

}  // namespace

void count_still_ticks(std::span<Mover> island, const Solids& solids) {
  size_t still_count = 0;
  bool may_sleep = true;
  for (Mover& mover : island) {
    // Something is always twitching in a heap, so there that only sets the count back.
    const int setback = mover.is_in_heap ? 1 : ticks_to_sleep;
    const int before = std::min(mover.body.still_ticks, ticks_to_sleep - 1);
    const bool is_free = solids.may_sleep(mover.node);
    const int ticks = is_free && is_still(mover) ? before + 1 : std::max(before - setback, 0);
    still_count += ticks == ticks_to_sleep;
    // Balls first mend their overlaps, as far as the weight of the heap lets them.
    const float margins = std::max(float(island.size()) / bodies_per_margin, 1.0f);
    may_sleep &= is_free && !mover.is_pushed && mover.overlap <= margins * mover.margin;
    mover.body.still_ticks = std::min(ticks, ticks_to_sleep - 1);
  }
  if (!may_sleep || (still_count < island.size() && !is_calm_heap(island, still_count))) return;
  for (Mover& mover : island) {
    mover.body.still_ticks = mover.is_in_heap ? asleep_in_heap : ticks_to_sleep;
    mover.body.velocity = mover.body.angular_velocity = vec3(0);
  }
}

void Waker::wake(World& world, Solids& solids) {
  Surroundings around(solids, finds_);
  solids.take_disturbed(woken_);
  std::erase_if(woken_, [&](NodeId id) { return sleeps_on(world, around, id); });
  for (const NodeId id : woken_) world.nodes.edit<Body>(id).still_ticks = 0;
  if (solids.has_sleepers()) {
    find_those_near_sleepers(world, solids);
    for (size_t i = 0; i < is_near_sleeper_.size(); ++i) {
      if (is_near_sleeper_[i]) wake_neighbours(world, around, solids.awake()[i]);
    }
    for (size_t next = 0; next < woken_.size();) wake_neighbours(world, around, woken_[next++]);
  }
  if (!woken_.empty()) solids.update(world);
}

bool Waker::sleeps_on(World& world, Surroundings& around, NodeId id) {
  Mover mover = mover_of(world, around.solids, id);
  contacts_.clear();
  around.find(mover.sweep().bounds(), at_rest, id);
  finder_.prepare(around.solids, {&mover, 1});
  if (mover.size > 0) finder_.add(around, 0, contacts_);
  const auto moves = [](const Contact& it) { return it.surface_velocity != vec3(0); };
  if (std::ranges::any_of(contacts_, moves)) return false;
  const bool is_held = is_held_up(mover);
  const int jammed = asleep_in_heap + int(contacts_.size());
  if (mover.body.still_ticks != asleep_in_heap) return is_held || mover.body.still_ticks == jammed;
  world.nodes.edit<Body>(id).still_ticks = is_held ? ticks_to_sleep : jammed;
  return is_held || !contacts_.empty();
}

bool Waker::is_held_up(const Mover& mover) {
  int touches = 0;
  for (Contact& contact : contacts_) {
    if (contact.gap < -mover.margin) return false;
    contact.is_active = contact.gap <= mover.settling_gap();
    touches += contact.is_active;
  }
  Speed speed{.linear = -mover.fall * y_axis, .rolls = mover.is_ball ? 2.5f : 0};
  const float most = resting_share * float(touches) * std::abs(mover.fall);
  solver_.solve({&speed, 1}, contacts_, most / 32, 64);
  return length(speed.linear) <= most;
}

void Waker::find_those_near_sleepers(const World& world, const Solids& solids) {
  is_near_sleeper_.resize(solids.awake().size());
  const Column<Body>& bodies = world.nodes.column<Body>();
  const auto search = [&](size_t begin, size_t end) {
    thread_local std::vector<NodeId> found;
    for (size_t i = begin; i < end; ++i) {
      const Solid& solid = solids[solids.awake()[i]];
      solids.find(reach_of(solid, *bodies.find(solid.node), world.gravity), sleepers, found);
      is_near_sleeper_[i] = !found.empty();
    }
  };
  for_each_block(is_near_sleeper_.size(), bodies_per_block, std::cref(search));
}

// This reaches half as far as a contact does, so bodies that wake each other also share an island
// and fall asleep together.
void Waker::wake_neighbours(World& world, Surroundings& around, NodeId id) {
  const Mover mover = mover_of(world, around.solids, id);
  if (mover.size == 0) return;
  around.find(mover.sweep().bounds(), sleepers);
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
