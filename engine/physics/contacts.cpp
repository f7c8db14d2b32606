// Probes each body at the end of its motion, or at its first impact, and keeps the planes it needs.
#include "engine/physics/contacts.hpp"

#include <algorithm>

#include "engine/physics/slide.hpp"

namespace lightwalk {
namespace {

constexpr int most_solid_contacts = 6;
constexpr float walker_mass = 60;  // kg

/// Where a mover is at a moment of the tick, in the frame in which a piece is given.
vec3 place_at(const Mover& mover, const Piece& piece, float time) {
  return piece.shift + time * (mover.wish - piece.shift);
}

/// Makes a new contact that with a solid which moves by `shift`, from the gap when the mover is at
/// `place`.
inline void fill_in(Contact& contact, const Mover& mover, NodeId other, const Gap& gap, vec3 place,
                    vec3 shift) {
  contact.other = other;
  contact.normal = gap.normal;
  contact.gap = std::max(gap.distance - dot(gap.normal, place - shift), -mover.size);
  contact.surface_velocity = shift * float(ticks_per_second);
  contact.friction = mover.is_steady() ? 0 : mover.body.friction;
}

/// The gap of `a` from `b` at the start, measured along the normal at the moment that matters.
/// For two balls that is where |apart + t·motion| = r_a + r_b, or else the end.
std::optional<Gap> ball_gap(const Mover& a, const Mover& b, float margin) {
  const vec3 apart = a.hull.center - b.hull.center;
  const vec3 motion = a.motion - b.motion;
  const float reach = a.size + b.size;
  const float approach = -dot(apart, motion);
  const float room = dot(apart, apart) - reach * reach;
  float time = 1;
  if (room <= 0) {
    time = 0;
  } else if (approach > 0) {
    const vec3 sideways = cross(apart, motion);
    const float root = dot(motion, motion) * reach * reach - dot(sideways, sideways);
    if (root > 0) time = std::min(room / (approach + std::sqrt(root)), 1.0f);
  }
  const vec3 then = apart + time * motion;
  if (time == 1 && dot(then, then) > (reach + margin) * (reach + margin)) return std::nullopt;
  const vec3 normal = unit_or(then, y_axis);
  return Gap{normal, dot(apart, normal) - reach};
}

/// The same when one of them is a box.
std::optional<Gap> box_gap(const Mover& a, const Mover& b, float margin) {
  const Convex obstacle = as_obstacle(b.hull.at(b.hull.center - a.hull.center));
  const vec3 motion = a.motion - b.motion;
  const float allowance = std::min(a.allowance(), b.allowance());
  const auto touch = first_touch(a.hull.at(vec3(0)), motion, obstacle, -allowance);
  const vec3 place = touch ? touch->time * motion : motion;
  const Gap gap = touch ? touch->gap : gap_between(a.hull.at(place), obstacle);
  if (gap.distance > margin) return std::nullopt;
  if (!a.is_ball && !b.is_ball) {
    // Boxes that meet only along an edge are passing over a seam.
    const vec3 shared = a.hull.half + b.hull.half - abs(a.hull.center - b.hull.center + place);
    const glm::bvec3 is_slight = lessThan(shared, vec3(allowance / 2));
    if (is_slight.x + is_slight.y + is_slight.z > 1) return std::nullopt;
  }
  return Gap{gap.normal, gap.distance - dot(gap.normal, place)};
}

}  // namespace

void SolidContacts::add(Surroundings& around, size_t index, std::vector<Contact>& contacts) {
  if (around.nodes.empty()) return;
  Mover& mover = movers_[index];
  const size_t first = contacts.size();
  if (around.nodes.size() > 1 || !add_faces(around.solids[around.nodes[0]], index, contacts)) {
    add_any(around, mover, contacts);
  }
  for (const Contact& contact : std::span(contacts).subspan(first)) {
    const float depth = closing(contact, mover.motion, vec3(0)) - contact.gap;
    mover.needs_sweep |= contact.gap < -mover.allowance();
    if (depth <= 0) continue;
    mover.is_supported = true;
    mover.motion += depth * contact.normal;
  }
}

/// Returns false if the short cut for a slow ball on smooth terrain does not apply.
bool SolidContacts::add_faces(const Solid& terrain, size_t index, std::vector<Contact>& contacts) {
  const Mover& mover = movers_[index];
  if (!face_finder_.find(terrain, mover, index, faces_)) return false;
  const std::span<const Gap> gaps = std::span(faces_.gaps).first(faces_.count);
  for (const Gap& gap : gaps) {
    if (gap.distance < -mover.size / 2) return false;
  }
  for (const Gap& gap : gaps) {
    fill_in(contacts.emplace_back(), mover, terrain.node, gap, mover.wish, vec3(0));
  }
  return true;
}

void SolidContacts::add_any(Surroundings& around, Mover& mover, std::vector<Contact>& contacts) {
  const vec3 origin = mover.hull.center;
  const Hull hull = mover.hull.at(vec3(0));
  const auto is_driven = [&](NodeId id) { return around.solids[id].role == Role::driven; };
  const bool end_will_do =
      is_short(mover.wish, mover.size) && std::ranges::none_of(around.nodes, is_driven) &&
      measure(mover, around.break_up(origin, {hull.at(mover.wish), vec3(0), mover.margin}), 1);
  if (end_will_do) return choose(mover, 1, contacts);

  const auto pieces = around.break_up(origin, {hull, mover.wish, mover.margin});
  const std::optional<Hit> hit = first_hit(hull, mover.wish, pieces, -mover.allowance());
  const float time = hit ? hit->touch.time : 1;
  measure(mover, pieces, time);
  choose(mover, time, contacts);
  if (!hit) return;
  mover.needs_sweep = true;
  const vec3 place = place_at(mover, *hit->piece, time);
  const float overshoot = dot(place - mover.wish, hit->touch.gap.normal);
  if (overshoot > mover.size / 2 + mover.margin) mover.wish = mover.motion = place;
}

/// Lists the pieces within the margin at a moment. Returns whether none is too deep.
bool SolidContacts::measure(const Mover& mover, std::span<const Piece> pieces, float time) {
  candidates_.clear();
  bool is_shallow = true;
  for (const Piece& piece : pieces) {
    const Gap gap = gap_between(mover.hull.at(place_at(mover, piece, time)), piece.form);
    if (gap.distance < mover.margin) candidates_.push_back({&piece, gap});
    is_shallow &= gap.distance >= -mover.allowance();
  }
  return is_shallow;
}

// Takes the deepest candidate, lifts the probe out of it, and forgets all that its plane hides. The
// inner edges of a floor, and the seams between its boxes, are hidden in this way.
void SolidContacts::choose(const Mover& mover, float time, std::vector<Contact>& contacts) {
  vec3 lift(0);
  for (int count = 0; count < most_solid_contacts && !candidates_.empty(); ++count) {
    const auto depth = [](const Candidate& it) { return it.gap.distance; };
    const Candidate deepest = *std::ranges::min_element(candidates_, {}, depth);
    const vec3 normal = deepest.gap.normal;
    const vec3 shift = deepest.piece->shift;
    const vec3 place = place_at(mover, *deepest.piece, time) + lift;
    fill_in(contacts.emplace_back(), mover, deepest.piece->solid->node, deepest.gap, place, shift);
    if (candidates_.size() == 1) return;

    const float plane = extent_along(deepest.piece->form, normal) + mover.margin / 32;
    std::erase_if(candidates_, [&](const Candidate& it) {
      return it.piece == deepest.piece ||
             (it.piece->shift == shift && extent_along(it.piece->form, normal) <= plane);
    });
    if (deepest.gap.distance >= 0) continue;
    lift += std::min(-deepest.gap.distance, mover.allowance()) * normal;
    for (Candidate& it : candidates_) {
      it.gap = gap_between(mover.hull.at(place_at(mover, *it.piece, time) + lift), it.piece->form);
    }
  }
}

bool may_meet(const Mover& a, const Mover& b) {
  if (!a.is_ball || !b.is_ball) return true;
  if (!is_short(a.motion, a.size) || !is_short(b.motion, b.size)) return true;
  const vec3 apart = a.hull.center - b.hull.center;
  const vec3 motion = a.motion - b.motion;
  const float time = std::clamp(-dot(apart, motion) / (dot(motion, motion) + 1e-30f), 0.0f, 1.0f);
  const vec3 nearest = apart + time * motion;
  const float reach = a.size + b.size + std::min(a.margin, b.margin);
  return dot(nearest, nearest) <= reach * reach;
}

std::optional<Contact> contact_between(const Mover& a, const Mover& b) {
  const float margin = std::min(a.margin, b.margin);
  const auto gap = a.is_ball && b.is_ball ? ball_gap(a, b, margin) : box_gap(a, b, margin);
  if (!gap) return std::nullopt;
  Contact contact{.normal = gap->normal, .gap = std::max(gap->distance, -std::min(a.size, b.size))};
  if (a.is_steady() != b.is_steady()) {
    contact.share_a = a.is_steady() ? 0 : 1;
    contact.friction = (a.is_steady() ? b : a).body.friction;
  } else {
    contact.share_a = b.body.mass / (a.body.mass + b.body.mass);
    contact.friction = a.is_steady() ? 0 : std::sqrt(a.body.friction * b.body.friction);
  }
  contact.share_b = 1 - contact.share_a;
  return contact;
}

std::optional<Contact> walker_contact(const Mover& mover, const Hull& walker, vec3 shift) {
  const vec3 motion = mover.wish - shift;
  if (mover.is_steady() || mover.body.mass > walker_mass ||
      distance_along_axes(Sweep{mover.hull, motion, mover.margin}.bounds(), walker.bounds()) > 0) {
    return std::nullopt;
  }
  const Convex body = as_obstacle(mover.hull.at(mover.hull.center - walker.center));
  const auto touch = first_touch(walker.at(vec3(0)), -motion, body, 0);
  const vec3 place = (touch ? touch->time : 1) * motion;
  const Gap gap = touch ? touch->gap : gap_between(walker.at(-place), body);
  if (gap.distance > mover.margin || gap.distance < -mover.allowance()) return std::nullopt;
  Contact contact;
  fill_in(contact, mover, {}, {-gap.normal, gap.distance}, place + shift, shift);
  contact.friction = 0;
  return contact;
}

std::optional<float> violent_impact(const Mover& a, const Mover& b) {
  const vec3 motion = a.motion - b.motion;
  const float size = std::min(a.size, b.size);
  if (is_short(motion, size)) return std::nullopt;
  const Convex obstacle = as_obstacle(b.hull.at(b.hull.center - a.hull.center));
  const float allowance = std::min(a.allowance(), b.allowance());
  const auto touch = first_touch(a.hull.at(vec3(0)), motion, obstacle, -allowance);
  if (!touch) return std::nullopt;
  const float overshoot = -dot(motion, touch->gap.normal) * (1 - touch->time);
  if (overshoot <= size / 2 + std::min(a.margin, b.margin)) return std::nullopt;
  return touch->time;
}

}  // namespace lightwalk
