// Gaps by nearest points for round hulls, and by separating axes for boxes.
#include "engine/physics/gap.hpp"

#include <algorithm>

#include "engine/physics/lanes.hpp"

namespace lightwalk {
namespace {

Gap gap_along(vec3 away, vec3 fallback) {
  const float distance = length(away);
  return {distance > 1e-15f ? away / distance : fallback, distance};
}

/// From a box around the origin to a point. Inside, the nearest face counts, and the top wins ties.
Gap point_gap(vec3 point, vec3 half) {
  const vec3 beyond = abs(point) - half;
  if (largest(beyond) > 0) return gap_along(point - clamp(point, -half, half), y_axis);
  const auto side = [](float at) { return at < 0 ? -1.0f : 1.0f; };
  if (beyond.z > std::max(beyond.x, beyond.y)) return {{0, 0, side(point.z)}, beyond.z};
  if (beyond.x > beyond.y) return {{side(point.x), 0, 0}, beyond.x};
  return {{0, side(point.y), 0}, beyond.y};
}

Gap point_gap(vec3 point, const Block& block) {
  const Gap local = point_gap((point - block.center) * block.axes, block.half);
  return {block.axes * local.normal, local.distance};
}

inline Gap point_gap(vec3 point, const Triangle& triangle) {
  if (!is_over(triangle, point))
    return gap_along(point - nearest_on_edges(triangle, point), y_axis);
  const vec3 normal = unit_or(area_normal(triangle), y_axis);
  const float height = dot(point - triangle[0], normal);
  return {normal * std::copysign(1.0f, height), std::abs(height)};
}

float extent(const Triangle& triangle, vec3 direction) {
  return largest(
      {dot(triangle[0], direction), dot(triangle[1], direction), dot(triangle[2], direction)});
}

float extent(const Ball& ball, vec3 direction) {
  return dot(ball.center, direction) + ball.radius;
}

float extent(const Block& block, vec3 direction) {
  return dot(block.center, direction) + dot(block.half, abs(direction * block.axes));
}

/// Up to three directions. Unused lanes are 0.
struct Directions {
  Lanes x, y, z;

  Lanes along(vec3 v) const { return v.x * x + v.y * y + v.z * z; }
};

/// How far an obstacle reaches along unit directions, and against them.
std::array<Lanes, 2> extents(const Triangle& triangle, const Directions& axes) {
  const Lanes a = axes.along(triangle[0]), b = axes.along(triangle[1]), c = axes.along(triangle[2]);
  return {larger(a, larger(b, c)), larger(-a, larger(-b, -c))};
}

std::array<Lanes, 2> extents(const Block& block, const Directions& axes) {
  const auto part = [&](int i) { return block.half[i] * magnitude(axes.along(block.axes[i])); };
  const Lanes reach = part(0) + part(1) + part(2);
  return {axes.along(block.center) + reach, reach - axes.along(block.center)};
}

/// Two convex polyhedra are apart only if a face normal of one, or the cross product of an edge of
/// each, separates them. The obstacle's faces win ties.
template <class Flat>
Gap box_gap(const Hull& box, const Flat& obstacle, const Directions& faces,
            std::initializer_list<vec3> edges) {
  Gap best{y_axis, std::numeric_limits<float>::lowest()};
  const float tie = 1e-5f * largest(box.half);
  const auto consider = [&](const Directions& all) {
    const Lanes squared = all.x * all.x + all.y * all.y + all.z * all.z;
    const Lanes size = square_root(squared);
    const Directions axes{all.x / size, all.y / size, all.z / size};
    const Lanes middle = axes.along(box.center);
    const Lanes reach =
        Directions{magnitude(axes.x), magnitude(axes.y), magnitude(axes.z)}.along(box.half);
    const auto [ahead, behind] = extents(obstacle, axes);
    const std::array<Lanes, 2> gaps{middle - reach - ahead, -middle - reach - behind};
    const Lanes widest = larger(gaps[0], gaps[1]);
    for (int i = 0; i < 3; ++i) {
      if (!(widest[i] > best.distance + tie && squared[i] > 1e-30f)) continue;
      const vec3 axis{axes.x[i], axes.y[i], axes.z[i]};
      if (gaps[0][i] > best.distance + tie) best = {axis, gaps[0][i]};
      if (gaps[1][i] > best.distance + tie) best = {-axis, gaps[1][i]};
    }
  };
  constexpr Directions own{{0, 1, 0}, {1, 0, 0}, {0, 0, 1}};
  consider(faces);
  consider(own);
  for (const vec3 edge : edges) {
    consider({own.y * edge.z - edge.y * own.z, own.z * edge.x - edge.z * own.x,
              own.x * edge.y - edge.x * own.y});
  }
  return best;
}

Gap box_gap(const Hull& box, const Triangle& corners) {
  const vec3 face = area_normal(corners);
  return box_gap(box, corners, {Lanes{face.x}, Lanes{face.y}, Lanes{face.z}},
                 {corners[1] - corners[0], corners[2] - corners[1], corners[0] - corners[2]});
}

Gap box_gap(const Hull& box, const Block& block) {
  const mat3& axes = block.axes;
  if (axes != mat3(1)) {
    const auto row = [&](int i) { return Lanes{axes[1][i], axes[0][i], axes[2][i]}; };
    return box_gap(box, block, {row(0), row(1), row(2)}, {axes[0], axes[1], axes[2]});
  }
  return point_gap(box.center - block.center, box.half + block.half);
}

/// The distance to a convex obstacle is convex along the capsule's axis, and its slope there is
/// the normal's y, so bisection finds the nearest point.
template <class Flat>
Gap capsule_gap(const Hull& capsule, const Flat& obstacle) {
  const auto at = [&](float y) { return point_gap(capsule.center + y * y_axis, obstacle); };
  float low = -capsule.half.y;
  float high = capsule.half.y;
  const Gap top = at(high);
  if (top.normal.y <= 0) return {top.normal, top.distance - capsule.radius};
  const Gap bottom = at(low);
  if (bottom.normal.y >= 0) return {bottom.normal, bottom.distance - capsule.radius};
  for (int halving = 0; halving < 20; ++halving) {
    const float middle = (low + high) / 2;
    (at(middle).normal.y < 0 ? low : high) = middle;
  }
  // If the obstacle cuts the axis, the way out is on the side of the eye.
  const Gap nearest = at(high);
  if (nearest.distance <= 4 * (high - low)) {
    const vec3 out = top.normal;
    return {out, dot(capsule.center, out) - capsule.reach(out) - extent(obstacle, out)};
  }
  return {unit_or(nearest.normal * vec3(1, 0, 1), top.normal), nearest.distance - capsule.radius};
}

Gap gap_to(const Hull& hull, const Ball& ball) {
  const Gap core = point_gap(hull.center - ball.center, hull.half);
  return {core.normal, core.distance - hull.radius - ball.radius};
}

template <class Flat>
Gap gap_to(const Hull& hull, const Flat& obstacle) {
  if (!hull.is_ball())
    return hull.radius > 0 ? capsule_gap(hull, obstacle) : box_gap(hull, obstacle);
  const Gap core = point_gap(hull.center, obstacle);
  return {core.normal, core.distance - hull.radius};
}

}  // namespace

Convex as_obstacle(const Hull& hull) {
  if (hull.is_ball()) return Ball{hull.center, hull.radius};
  return Block{hull.center, hull.half, mat3(1)};
}

Gap gap_between(const Hull& hull, const Convex& obstacle) {
  return std::visit([&](const auto& form) { return gap_to(hull, form); }, obstacle);
}

float extent_along(const Convex& obstacle, vec3 direction) {
  return std::visit([&](const auto& form) { return extent(form, direction); }, obstacle);
}

// The gap is a convex function of time, so Newton's method approaches its first root from before
// it and never steps over it.
std::optional<Touch> first_touch(const Hull& hull, vec3 motion, const Convex& obstacle,
                                 float limit) {
  const float way = length(motion);
  const auto noise_over = [&](float metres) {
    return 2e-6f * (metres + hull.radius + largest(hull.half));
  };
  // A place is only as uncertain as the way to it is long, however far the hull would go on.
  const auto noise_at = [&](float time) {
    return noise_over(std::min(way, time * way + 100 * hull.size()));
  };
  Touch touch{0, gap_between(hull, obstacle)};
  limit = std::min(limit, touch.gap.distance);
  for (int step = 0; step < 24; ++step) {
    const float closing = -dot(touch.gap.normal, motion);
    const float room = touch.gap.distance - limit;
    if (closing * (1 - touch.time) <= std::max(room, 0.0f) + noise_over(way)) return std::nullopt;
    if (room <= noise_at(touch.time)) break;
    const float time = touch.time + room / closing;
    const Gap gap = gap_between(hull.at(hull.center + time * motion), obstacle);
    // After a very long step, rounding can leave a tiny hull on the far side of a sheet.
    const bool has_crossed = dot(gap.normal, touch.gap.normal) < -0.5f;
    if (has_crossed)
      return Touch{std::max(time - noise_at(time) / closing, 0.0f), {touch.gap.normal, limit}};
    touch = {time, gap};
  }
  return touch;
}

}  // namespace lightwalk
