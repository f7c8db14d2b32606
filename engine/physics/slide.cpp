// Sweeps, stops, and turns the rest of the motion along the surfaces met so far.
#include "engine/physics/slide.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

constexpr int most_turns = 6;

}  // namespace

void Limits::add(vec3 normal, float least) {
  normals_[added_ % capacity] = normal;
  leasts_[added_++ % capacity] = least;
}

// The answer is the wish itself, or lies on one plane, on the line where two meet, or at the corner
// of three. There are few enough to try them all.
std::optional<vec3> Limits::nearest_to(vec3 wish) const {
  const int count = std::min(added_, capacity);
  std::optional<vec3> best;
  const auto consider = [&](vec3 change) {
    const float noise = 1e-6f * (length(wish) + length(change));
    for (int i = 0; i < count; ++i) {
      if (!(dot(normals_[i], wish + change) >= leasts_[i] - noise)) return;
    }
    if (!best || length(change) < length(*best)) best = change;
  };
  const auto lack = [&](int i) { return leasts_[i] - dot(normals_[i], wish); };
  const auto consider_corner = [&](int i, int j, vec3 third, float third_lack) {
    const glm::dmat3 rows = transpose(glm::dmat3(normals_[i], normals_[j], third));
    if (std::abs(determinant(rows)) < 1e-4) return;
    consider(inverse(rows) * glm::dvec3(lack(i), lack(j), third_lack));
  };
  consider(vec3(0));
  for (int i = 0; i < count; ++i) {
    consider(normals_[i] * lack(i));
    for (int j = 0; j < i; ++j) {
      consider_corner(i, j, unit_or(cross(normals_[i], normals_[j]), vec3(0)), 0);
      for (int k = 0; k < j; ++k) consider_corner(i, j, normals_[k], lack(k));
    }
  }
  return best ? std::optional(wish + *best) : std::nullopt;
}

std::optional<Hit> first_hit(const Hull& hull, vec3 motion, std::span<const Piece> pieces,
                             float limit) {
  std::optional<Hit> first;
  for (const Piece& piece : pieces) {
    const auto touch = first_touch(hull.at(piece.shift), motion - piece.shift, piece.form, limit);
    if (touch && (!first || touch->time < first->touch.time)) first = Hit{*touch, &piece};
  }
  return first;
}

vec3 slide(Surroundings& around, const Hull& hull, vec3 motion, const SlideRule& rule) {
  vec3 made(0);
  vec3 wish = motion;
  Limits touching;
  for (int turn = 0; turn < most_turns && motion != vec3(0); ++turn) {
    const Sweep sweep{hull.at(hull.center + made), motion, std::max(rule.limit, 0.0f)};
    const auto hit =
        first_hit(hull, motion, around.pieces_in(sweep, rule.roles, rule.self), rule.limit);
    if (!hit) return made + motion;
    vec3 normal = hit->touch.gap.normal;
    if (normal.y < rule.wall_below) normal = unit_or(normal * vec3(1, 0, 1), normal);
    made += motion * hit->touch.time;
    wish *= 1 - hit->touch.time;
    Limits clear = touching;
    clear.add(normal, rule.backoff);
    touching.add(normal, 0);
    // In a narrow crease, backing off would take a long way round.
    motion = touching.nearest_to(wish).value_or(vec3(0));
    const std::optional<vec3> backed = clear.nearest_to(wish);
    if (backed && distance(*backed, motion) < 8 * rule.backoff) motion = *backed;
  }
  return made;
}

}  // namespace lightwalk
