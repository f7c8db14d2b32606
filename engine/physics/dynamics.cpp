// Contacts, then motions, then velocities, then sleep.
#include "engine/physics/dynamics.hpp"

#include <algorithm>

#include "engine/physics/clearance.hpp"
#include "engine/physics/placing.hpp"
#include "engine/physics/slide.hpp"

namespace lightwalk {
namespace {

constexpr Roles immovable{.asleep = false, .awake = false};
constexpr Roles only_fixed{.driven = false, .asleep = false, .awake = false};
constexpr int motion_passes = 3;
constexpr int velocity_passes = 4;
constexpr int impact_passes = 8;
constexpr float least_impact = 0.1f;  // m/s

// These speeds are in units of what gravity adds in one tick, 0.16 m/s on Earth.
constexpr float solved_speed = 0.01f;
constexpr float still_speed = 0.25f;
constexpr float creeping_speed = 0.6f;
constexpr float bouncing_speed = 3;

/// The solver's errors keep a deep heap trembling. So what moves too slowly there to bounce keeps
/// only this share of its speed in each tick, and counts as still at a higher speed.
constexpr float heap_damping = 0.5f;
constexpr float heap_still_speed = 1;
constexpr int heap_setback = 1;

/// The share of an overlap between two bodies that one tick mends.
constexpr float mending = 0.25f;
/// The motion's impulses carry half a tick of gravity, and the velocity's a whole one.
constexpr float warm_start = 1.5f;

/// The torque against rolling, as a share of load times radius. A creeping ball settles into the
/// ground, which holds it on slopes of up to 3°.
constexpr float rolling_resistance = 0.01f;
constexpr float creeping_resistance = 0.05f;

Speed speed_of(const Mover& mover, vec3 linear) {
  const bool rolls = mover.hull.is_ball() && !mover.is_steady();
  if (!rolls) return {linear};
  return {linear, within_limits(glm::radians(mover.body.angular_velocity) * mover.size), 2.5f};
}

/// Keeps an underground body from being trapped there.
void lift_onto_terrains(Mover& mover, const Solids& solids) {
  if (mover.size == 0) return;
  for (const NodeId id : solids.terrains()) {
    const std::optional<float> ground = height_under(solids[id], mover.hull.center);
    if (!ground || *ground <= mover.hull.center.y) continue;
    if (solids.matrices().is_within(id, mover.node)) continue;
    mover.hull.center.y = *ground + mover.hull.reach(y_axis);
  }
}

/// The speed at which a contact's sides meet, part of the way through the tick: v² = u² + 2·a·gap.
/// With that, a bounce reaches e² of the height exactly. `speed` is u.
float impact_speed(const Contact& contact, const Mover& a, const Mover* b, float speed) {
  const auto free_fall = [](const Mover& it) { return it.is_supported ? 0 : it.fall; };
  const float fall = b ? free_fall(a) - free_fall(*b) : a.fall;
  const float gained = 2 * fall * ticks_per_second * contact.normal.y * std::max(contact.gap, 0.0f);
  return std::sqrt(std::max(speed * speed + gained, 0.0f));
}

float restitution_between(const Mover& a, const Mover* b) {
  const auto bounciness = [](const Mover& it) { return it.is_steady() ? 0 : it.body.restitution; };
  return std::max(bounciness(a), b ? bounciness(*b) : 0);
}

/// Takes the speeds that the solver found, less the resistance to rolling under a load.
void take_speed(Mover& mover, const Speed& speed) {
  Body& body = mover.body;
  if (mover.size > 0 && !mover.hull.is_ball()) body.angular_velocity = vec3(0);
  if (mover.is_steady()) {
    if (mover.hit_time > 1) return;
    body.velocity = body.response == Response::reverse ? vec3(0) - body.velocity : vec3(0);
    return;
  }
  body.velocity = within_limits(speed.linear);
  if (mover.touches == 0 || speed.rolls == 0) return;
  const float rim = length(speed.rim);
  const bool creeps = rim < creeping_speed * std::abs(mover.fall);
  const float lost = speed.rolls * mover.load * (creeps ? creeping_resistance : rolling_resistance);
  const float kept = rim > lost ? (rim - lost) / rim : 0;
  body.angular_velocity = within_limits(glm::degrees(speed.rim * kept / mover.size));
}

bool is_still(const Mover& mover) {
  const float most = mover.touches > 0
                         ? (mover.is_wedged ? heap_still_speed : still_speed) * std::abs(mover.fall)
                         : 0;
  if (dot(mover.body.velocity, mover.body.velocity) > most * most) return false;
  const float turning = length(glm::radians(mover.body.angular_velocity));
  return (turning == 0 || (mover.touches > 0 && turning * mover.size <= most)) &&
         length(mover.motion) <= most * seconds_per_tick + mover.slop;
}

}  // namespace

void Dynamics::step(World& world, Surroundings& around, vec3 ride) {
  const float fall = std::abs(world.gravity) * seconds_per_tick;
  const float tolerance = solved_speed * fall + 1e-5f;
  gather(world, around);
  if (world.camera.mode == CameraMode::walk) meet_walker(world.camera, ride);
  find_pair_contacts(around.solids);
  stop_steady_bodies();
  solver_.group(movers_.size(), contacts_);
  solve_motions(tolerance);
  guard_motions(around);
  solve_velocities(tolerance, bouncing_speed * fall);
  take_speeds(bouncing_speed * fall);
  count_still_ticks(around.solids);
  write_back(world.nodes, around.solids);
}

std::span<const Collision> Dynamics::collisions() {
  hits_.clear();
  for (const Contact& contact : contacts_) {
    if (contact.impact >= least_impact) hits_.push_back(&contact);
  }
  std::ranges::sort(hits_, {},
                    [](const Contact* it) { return std::tuple(it->a, -it->impact, it); });
  collisions_.clear();
  size_t first_of_body = 0;
  for (const Contact* hit : hits_) {
    const Mover& a = movers_[hit->a];
    if (!collisions_.empty() && collisions_.back().body != a.node) {
      first_of_body = collisions_.size();
    }
    // A body may strike several faces of one solid.
    const auto earlier = std::span(collisions_).subspan(first_of_body);
    const bool is_solid = hit->b == Contact::solid;
    if (is_solid && std::ranges::count(earlier, hit->other, &Collision::other) > 0) continue;
    const vec3 point = a.hull.center + a.motion - a.hull.reach(hit->normal) * hit->normal;
    collisions_.push_back(
        {a.node, is_solid ? hit->other : movers_[hit->b].node, point, hit->normal, hit->impact});
  }
  return collisions_;
}

vec3 Dynamics::motion_of(uint32_t index) const {
  return index == Contact::solid ? vec3(0) : movers_[index].motion;
}

void Dynamics::gather(const World& world, Surroundings& around) {
  const Solids& solids = around.solids;
  const Column<Body>& bodies = world.nodes.column<Body>();
  movers_.clear();
  boxes_.clear();
  contacts_.clear();
  for (const NodeId id : solids.awake()) {
    Mover& mover = movers_.emplace_back(solids[id], *bodies.find(id), world.gravity);
    // A body lives in the world's frame, so a parent that orbits or spins does not take it along.
    if (solids.has_moving_parent(id)) mover.hull.center -= solids.travel(id);
  }
  for (Mover& mover : movers_) lift_onto_terrains(mover, solids);
  for (uint32_t i = 0; i < movers_.size(); ++i) {
    if (movers_[i].size > 0) solid_contacts_.add(around, immovable, movers_[i], i, contacts_);
  }
  for (const Mover& it : movers_) {
    boxes_.push_back(it.size > 0 ? Sweep{it.hull, it.motion, it.margin}.bounds() : Bounds{});
  }
}

void Dynamics::meet_walker(const Camera& camera, vec3 ride) {
  const Hull walker = Figure(camera, true).hull_at(camera.position);
  for (uint32_t i = 0; i < movers_.size(); ++i) {
    const std::optional<Contact> contact = walker_contact(movers_[i], i, walker, ride);
    if (!contact) continue;
    contacts_.push_back(*contact);
    // Nothing would wake a body that leaned on the walker, once that had gone.
    movers_[i].body.still_ticks = 0;
  }
}

void Dynamics::find_pair_contacts(const Solids& solids) {
  pairs_.clear();
  for (const Pair pair : pair_finder_.find(boxes_)) {
    const NodeId later = movers_[pair.b].node;
    if (solids.has_moving_parent(later) &&
        solids.matrices().is_within(later, movers_[pair.a].node)) {
      continue;
    }
    pairs_.push_back(pair);
  }
  stop_at_violent_impacts();
  for (const Pair pair : pairs_) {
    std::optional<Contact> contact = contact_between(movers_[pair.a], movers_[pair.b]);
    if (!contact) continue;
    contact->a = pair.a;
    contact->b = pair.b;
    contacts_.push_back(*contact);
  }
}

// Both bodies wait at the impact for the next tick, which sweeps their new ways. That may put them
// in the way of others, hence the passes.
void Dynamics::stop_at_violent_impacts() {
  for (int pass = 0; pass < impact_passes; ++pass) {
    impacts_.clear();
    for (const Pair pair : pairs_) {
      const auto time = violent_impact(movers_[pair.a], movers_[pair.b]);
      if (time) impacts_.push_back({*time, pair});
    }
    if (impacts_.empty()) return;
    std::ranges::sort(impacts_, {},
                      [](const Impact& it) { return std::tuple(it.time, it.pair.a, it.pair.b); });
    for (const Impact& impact : impacts_) {
      const auto time = violent_impact(movers_[impact.pair.a], movers_[impact.pair.b]);
      if (!time) continue;
      for (const uint32_t index : {impact.pair.a, impact.pair.b}) {
        movers_[index].wish *= *time;
        movers_[index].motion *= *time;
      }
    }
  }
}

void Dynamics::stop_steady_bodies() {
  if (std::ranges::none_of(movers_, &Mover::is_steady)) return;
  const auto heading = [&](uint32_t index) {
    return index != Contact::solid && movers_[index].is_steady() ? movers_[index].wish
                                                                 : motion_of(index);
  };
  for (Contact& contact : contacts_) {
    const float closed = closing(contact, heading(contact.a), heading(contact.b));
    for (const uint32_t index : {contact.a, contact.b}) {
      if (index == Contact::solid || !movers_[index].is_steady() || closed <= 0) continue;
      Mover& mover = movers_[index];
      const vec3 inwards = index == contact.a ? -contact.normal : contact.normal;
      if (dot(mover.body.velocity, inwards) <= 1e-3f * length(mover.body.velocity)) continue;
      if (closed - contact.gap <= std::min(mover.slop, closed / 2)) continue;
      mover.hit_time = std::min(mover.hit_time, std::max(contact.gap, 0.0f) / closed);
      contact.impact = closed * ticks_per_second;
    }
  }
  for (Mover& mover : movers_) mover.wish *= std::min(mover.hit_time, 1.0f);
}

void Dynamics::solve_motions(float tolerance) {
  speeds_.clear();
  for (const Mover& mover : movers_) {
    speeds_.push_back(speed_of(mover, mover.wish * float(ticks_per_second)));
  }
  for (Contact& contact : contacts_) {
    const float ignored = std::clamp(-contact.gap, 0.0f, movers_[contact.a].slop);
    contact.goal = -(contact.gap + ignored) * ticks_per_second;
    if (contact.goal > 0 && contact.b != Contact::solid) contact.goal *= mending;
  }
  solver_.solve(speeds_, contacts_, tolerance, motion_passes);
  turns_.resize(movers_.size());
  for (size_t i = 0; i < movers_.size(); ++i) {
    Mover& mover = movers_[i];
    const Speed& speed = speeds_[i];
    mover.motion = speed.linear * seconds_per_tick;
    const bool rolls = speed.rolls > 0 && mover.size > 0;
    const vec3 spin = rolls ? speed.rim / mover.size : glm::radians(mover.body.angular_velocity);
    turns_[i] = mover.hull.is_ball() ? within_limits(spin) * seconds_per_tick : vec3(0);
  }
}

// The contacts were found for the wished motions. A body that was knocked far off its own is held
// near the box in which its pairs were found, and swept once more.
void Dynamics::guard_motions(Surroundings& around) {
  bool any_strayed = false;
  for (size_t i = 0; i < movers_.size(); ++i) {
    Mover& mover = movers_[i];
    const vec3 off = mover.motion - mover.wish;
    if (mover.size == 0 || dot(off, off) <= mover.size * mover.size / 16) continue;
    any_strayed = mover.needs_sweep = true;
    const vec3 inset = mover.hull.half + mover.hull.radius - mover.size / 2;
    mover.motion = clamp(mover.motion, boxes_[i].min - mover.hull.center + inset,
                         boxes_[i].max - mover.hull.center - inset);
  }
  if (any_strayed) stop_at_violent_impacts();
  for (Mover& mover : movers_) {
    if (!mover.needs_sweep) continue;
    const SlideRule rule{.limit = -1.5f * mover.allowance(),
                         .backoff = mover.allowance() / 2,
                         .roles = only_fixed,
                         .self = mover.node};
    mover.motion = slide(around, mover.hull, mover.motion, rule);
  }
}

void Dynamics::solve_velocities(float tolerance, float least_bounce) {
  for (size_t i = 0; i < movers_.size(); ++i) {
    speeds_[i] = speed_of(movers_[i], movers_[i].body.velocity - movers_[i].fall * y_axis);
  }

  for (Contact& contact : contacts_) {
    const Mover& a = movers_[contact.a];
    const Mover* b = contact.b == Contact::solid ? nullptr : &movers_[contact.b];
    const float gap = contact.gap - closing(contact, a.motion, motion_of(contact.b));
    const bool can_yield = !a.is_steady() || (b && !b->is_steady());
    // An impulse that held them apart means that they touch, unless the guard cut a motion short.
    const float reach = contact.push > 0 ? a.margin + 1e-5f * std::abs(contact.gap) : a.slop;
    const vec3 passing = a.body.velocity - (b ? b->body.velocity : contact.surface_velocity);
    const bool is_settling =
        dot(passing, passing) < least_bounce * least_bounce && gap <= a.settling_gap();
    contact.is_active = can_yield && (gap <= reach || is_settling);
    const float speed = -dot(passing, contact.normal);
    const bool meets = contact.is_active && speed >= std::min(least_impact, least_bounce);
    if (meets) contact.impact = impact_speed(contact, a, b, speed);
    contact.goal = meets && speed > least_bounce ? restitution_between(a, b) * contact.impact : 0;
    const float kept = contact.is_active && contact.gap > -a.margin ? warm_start : 0;
    contact.push *= kept;
    contact.drag *= kept;
  }
  solver_.solve(speeds_, contacts_, tolerance, velocity_passes);
}

void Dynamics::take_speeds(float least_bounce) {
  for (const Contact& contact : contacts_) {
    movers_[contact.a].load += contact.share_a * contact.push;
    movers_[contact.a].touches += contact.is_active;
    if (contact.b == Contact::solid) continue;
    movers_[contact.b].load += contact.share_b * contact.push;
    movers_[contact.b].touches += contact.is_active;
  }
  for (uint32_t i = 0; i < movers_.size(); ++i) {
    Mover& mover = movers_[i];
    Speed& speed = speeds_[i];
    mover.is_wedged = solver_.is_in_heap(i) && mover.touches >= (mover.hull.is_ball() ? 3 : 1);
    if (mover.is_wedged && length(speed.linear) < least_bounce) {
      speed = {speed.linear * heap_damping, speed.rim * heap_damping, speed.rolls};
    }
    take_speed(mover, speed);
  }
}

// An island falls asleep as a whole, since a sleeper rests only on solids and other sleepers.
void Dynamics::count_still_ticks(const Solids& solids) {
  is_restless_.assign(movers_.size(), false);
  for (const Contact& contact : contacts_) {
    if (contact.surface_velocity != vec3(0)) is_restless_[solver_.island_of(contact.a)] = true;
  }
  for (uint32_t i = 0; i < movers_.size(); ++i) {
    int& ticks = movers_[i].body.still_ticks;
    const bool counts = is_still(movers_[i]) && solids.may_sleep(movers_[i].node);
    // Something is always twitching in a large heap, so there that only sets the count back.
    const int setback = solver_.is_in_heap(i) ? heap_setback : ticks_to_sleep;
    ticks = std::min(ticks, ticks_to_sleep - 1);
    ticks = counts ? ticks + 1 : std::max(ticks - setback, 0);
    if (ticks < ticks_to_sleep) is_restless_[solver_.island_of(i)] = true;
  }
  for (uint32_t i = 0; i < movers_.size(); ++i) {
    Body& body = movers_[i].body;
    if (body.still_ticks < ticks_to_sleep) continue;
    if (is_restless_[solver_.island_of(i)]) {
      --body.still_ticks;
    } else {
      body.velocity = body.angular_velocity = vec3(0);
    }
  }
}

void Dynamics::write_back(Tree& tree, const Solids& solids) const {
  Column<Body>& bodies = tree.edit_column<Body>();
  Column<Transform>& transforms = tree.edit_column<Transform>();
  for (size_t i = 0; i < movers_.size(); ++i) {
    const Mover& mover = movers_[i];
    const vec3 travel = mover.hull.center - solids[mover.node].center + mover.motion;
    bodies.edit(mover.node) = mover.body;
    place_body(transforms.edit(mover.node), tree, solids, mover.node, travel, turns_[i]);
  }
}

}  // namespace lightwalk
