// Contacts, then motions, then velocities, then sleep.
#include "engine/physics/batch.hpp"

#include <algorithm>

#include "engine/physics/sleep.hpp"
#include "engine/physics/slide.hpp"

namespace lightwalk {
namespace {

constexpr Roles only_fixed{.driven = false, .asleep = false, .awake = false};
constexpr int motion_passes = 3;
constexpr int velocity_passes = 4;
constexpr int impact_passes = 8;

// These speeds are in units of what gravity adds in one tick, 0.16 m/s on Earth.
constexpr float solved_speed = 0.01f;
constexpr float creeping_speed = 0.6f;

/// The solver cannot carry all of a deep heap's weight, so it would keep sinking. What moves too
/// slowly there to bounce keeps only this share of its speed in each tick.
constexpr float heap_damping = 0.5f;

/// The share of an overlap between two bodies that one tick mends.
constexpr float mending = 0.25f;
/// The motion's impulses carry half a tick of gravity, and the velocity's a whole one.
constexpr float warm_start = 1.5f;
/// What they carry beyond an impact and this many ticks of gravity has only mended an overlap.
constexpr float most_warm_load = 8;

/// The torque against rolling, as a share of load times radius. A creeping ball settles into the
/// ground, which holds it on slopes of up to 3°.
constexpr float rolling_resistance = 0.01f;
constexpr float creeping_resistance = 0.05f;

void start(Speed& speed, const Mover& mover, vec3 linear) {
  speed.linear = linear;
  speed.rim = mover.rim;
  speed.rolls = mover.rolls() ? 2.5f : 0;
}

vec3 passing_velocity(const Contact& contact, const Mover& a, const Mover* b) {
  return a.body.velocity - (b ? b->body.velocity : contact.surface_velocity);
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

/// Sideways it is only damped once it has lain still, or a heap would collapse like honey.
void damp(const Mover& mover, Speed& speed) {
  const float sideways = mover.body.still_ticks >= ticks_to_sleep - 1 ? heap_damping : 1;
  speed.linear *= vec3(sideways, heap_damping, sideways);
  speed.rim *= sideways;
}

/// Takes the speeds that the solver found, less the resistance to rolling under a load.
void take_speed(Mover& mover, const Speed& speed) {
  Body& body = mover.body;
  if (!mover.is_ball && mover.size > 0) body.angular_velocity = vec3(0);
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

}  // namespace

void Batch::clear() {
  movers_.clear();
  boxes_.clear();
  pairs_.clear();
  contacts_.clear();
  island_ends_.clear();
  lone_contacts_.clear();
  crowds_.clear();
  first_mover_ = first_pair_ = first_contact_ = 0;
}

void Batch::add(const Mover& mover, const Bounds& box, std::span<const Contact> contacts) {
  for (const Contact& contact : contacts) contacts_.emplace_back(contact).a = movers_.size();
  movers_.push_back(mover);
  boxes_.push_back(box);
}

void Batch::end_island() {
  if (first_pair_ < pairs_.size()) add_pair_contacts();
  const Crowd island{{first_mover_, uint32_t(movers_.size())},
                     {first_contact_, uint32_t(contacts_.size())}};
  if (contacts_.size() == first_contact_ + 1) lone_contacts_.push_back(first_contact_);
  if (contacts_.size() > first_contact_ + 1) crowds_.push_back(island);
  island_ends_.push_back(island.movers.end);
  first_mover_ = movers_.size();
  first_pair_ = pairs_.size();
  first_contact_ = contacts_.size();
}

void Batch::add_pair_contacts() {
  const auto pairs = std::span(pairs_).subspan(first_pair_);
  stop_at_violent_impacts(pairs);
  const auto solids_end = std::ssize(contacts_);
  for (const Pair pair : pairs) {
    std::optional<Contact> contact = contact_between(movers_[pair.a], movers_[pair.b]);
    if (!contact) continue;
    contact->a = pair.a;
    contact->b = pair.b;
    contacts_.push_back(*contact);
  }
  // The solids come last, so that they have the last word in each pass.
  std::rotate(contacts_.begin() + first_contact_, contacts_.begin() + solids_end, contacts_.end());
}

void Batch::solve(Surroundings& around, float gravity) {
  const float fall = std::abs(gravity) * seconds_per_tick;
  const float tolerance = solved_speed * fall + 1e-5f;
  stop_steady_bodies();
  solve_motions(tolerance);
  guard_motions(around);
  solve_velocities(tolerance, bouncing_speed * fall);
  take_speeds(bouncing_speed * fall);
  uint32_t begin = 0;
  for (const uint32_t end : island_ends_) {
    count_still_ticks(std::span(movers_).subspan(begin, end - begin), around.solids);
    begin = end;
  }
}

void Batch::solve_contacts(float tolerance, int passes) {
  for (const uint32_t index : lone_contacts_) solve_alone(speeds_, contacts_[index]);
  for (const Crowd& crowd : crowds_) {
    const auto [begin, end] = crowd.contacts;
    const bool is_heap = !solver_.solve(speeds_, std::span(contacts_).subspan(begin, end - begin),
                                        tolerance, passes);
    for (uint32_t i = crowd.movers.begin; i < crowd.movers.end; ++i)
      movers_[i].is_in_heap = is_heap;
  }
}

vec3 Batch::motion_of(uint32_t index) const {
  return index == Contact::solid ? vec3(0) : movers_[index].motion;
}

// Both bodies wait at the impact for the next tick, which sweeps their new ways. That may put them
// in the way of others, hence the passes.
void Batch::stop_at_violent_impacts(std::span<const Pair> pairs) {
  for (int pass = 0; pass < impact_passes; ++pass) {
    impacts_.clear();
    for (const Pair pair : pairs) {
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

void Batch::stop_steady_bodies() {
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
      const Mover* b = contact.b == Contact::solid ? nullptr : &movers_[contact.b];
      contact.impact = -dot(passing_velocity(contact, movers_[contact.a], b), contact.normal);
    }
  }
  for (Mover& mover : movers_) mover.wish *= std::min(mover.hit_time, 1.0f);
}

void Batch::solve_motions(float tolerance) {
  speeds_.resize(movers_.size());
  for (size_t i = 0; i < movers_.size(); ++i) {
    start(speeds_[i], movers_[i], movers_[i].wish * float(ticks_per_second));
  }
  for (Contact& contact : contacts_) {
    const float ignored = std::clamp(-contact.gap, 0.0f, movers_[contact.a].slop);
    contact.goal = -(contact.gap + ignored) * ticks_per_second;
    if (contact.goal > 0 && contact.b != Contact::solid) contact.goal *= mending;
    // The impulses that mend a deep overlap are no forces. With friction they would hold a pinched
    // body in place while its velocity grew.
    if (contact.b == Contact::solid && contact.gap <= -movers_[contact.a].margin)
      contact.friction = 0;
  }
  solve_contacts(tolerance, motion_passes);
  for (size_t i = 0; i < movers_.size(); ++i) {
    Mover& mover = movers_[i];
    const Speed& speed = speeds_[i];
    mover.motion = speed.linear * seconds_per_tick;
    const bool rolls = speed.rolls > 0 && mover.size > 0;
    const vec3 spin = rolls ? speed.rim / mover.size : glm::radians(mover.body.angular_velocity);
    mover.turn = mover.is_ball ? within_limits(spin) * seconds_per_tick : vec3(0);
  }
}

// The contacts were found for the wished motions. A body that was knocked far off its own is held
// near the box in which its pairs were found, and swept once more.
void Batch::guard_motions(Surroundings& around) {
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
  if (any_strayed) stop_at_violent_impacts(pairs_);
  for (Mover& mover : movers_) {
    if (!mover.needs_sweep) continue;
    const SlideRule rule{.limit = -1.5f * mover.allowance(),
                         .backoff = mover.allowance() / 2,
                         .roles = only_fixed,
                         .self = mover.node};
    mover.motion = slide(around, mover.hull, mover.motion, rule);
  }
}

void Batch::solve_velocities(float tolerance, float least_bounce) {
  for (size_t i = 0; i < movers_.size(); ++i) {
    start(speeds_[i], movers_[i], movers_[i].body.velocity - movers_[i].fall * y_axis);
  }

  for (Contact& contact : contacts_) {
    const Mover& a = movers_[contact.a];
    const Mover* b = contact.b == Contact::solid ? nullptr : &movers_[contact.b];
    const float gap = contact.gap - closing(contact, a.motion, motion_of(contact.b));
    const bool can_yield = !a.is_steady() || (b && !b->is_steady());
    // An impulse that held them apart means that they touch, unless the guard cut a motion short.
    const float reach = contact.push > 0 ? a.margin + 1e-5f * std::abs(contact.gap) : a.slop;
    const vec3 passing = passing_velocity(contact, a, b);
    const bool is_settling =
        dot(passing, passing) < least_bounce * least_bounce && gap <= a.settling_gap();
    contact.is_active = can_yield && (gap <= reach || is_settling);
    const float speed = -dot(passing, contact.normal);
    const bool meets = contact.is_active && speed >= std::min(least_impact, least_bounce);
    if (meets) contact.impact = impact_speed(contact, a, b, speed);
    contact.goal = meets && speed > least_bounce ? restitution_between(a, b) * contact.impact : 0;
    float kept = contact.is_active && contact.gap > -a.margin ? warm_start : 0;
    const float most = warm_start * std::max(speed, 0.0f) + most_warm_load * std::abs(a.fall);
    if (b && kept * contact.push > most) kept = most / contact.push;
    contact.push *= kept;
    contact.drag *= kept;
    movers_[contact.a].is_pushed |= contact.surface_velocity != vec3(0);
  }
  for (Crowd& crowd : crowds_) crowd.energy = energy_of(crowd.movers);
  solve_contacts(tolerance, velocity_passes);
  for (const Crowd& crowd : crowds_) limit_energy(crowd);
}

/// Twice the kinetic energy of some bodies. Infinite if something outside drives one of them.
double Batch::energy_of(Run movers) const {
  double energy = 0;
  for (uint32_t i = movers.begin; i < movers.end; ++i) {
    if (movers_[i].is_pushed || movers_[i].is_steady()) return INFINITY;
    const Speed& speed = speeds_[i];
    energy += double(movers_[i].body.mass) *
              (dot(speed.linear, speed.linear) + 0.4f * dot(speed.rim, speed.rim));
  }
  return energy;
}

// Contacts only ever take energy away, but a solver that stops early may not know it.
void Batch::limit_energy(const Crowd& crowd) {
  const double energy = energy_of(crowd.movers);
  if (!(energy > crowd.energy)) return;
  const auto share = float(std::sqrt(crowd.energy / energy));
  for (uint32_t i = crowd.movers.begin; i < crowd.movers.end; ++i) {
    speeds_[i].linear *= share;
    speeds_[i].rim *= share;
  }
}

void Batch::take_speeds(float least_bounce) {
  for (const Contact& contact : contacts_) {
    Mover& a = movers_[contact.a];
    a.load += contact.share_a * contact.push;
    a.touches += contact.is_active;
    if (contact.b == Contact::solid) continue;
    Mover& b = movers_[contact.b];
    b.load += contact.share_b * contact.push;
    b.touches += contact.is_active;
    if (a.is_ball && b.is_ball) b.overlap = std::max(b.overlap, -contact.gap);
  }
  for (uint32_t i = 0; i < movers_.size(); ++i) {
    Mover& mover = movers_[i];
    Speed& speed = speeds_[i];
    if (mover.is_wedged() && length(speed.linear) < least_bounce) damp(mover, speed);
    take_speed(mover, speed);
  }
}

}  // namespace lightwalk
