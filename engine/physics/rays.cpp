// Meets a ray with each piece near it, in closed form.
#include "engine/physics/rays.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

/// Where a ray from the origin crosses a surface, and the surface's outward normal.
struct Crossing {
  float distance = 0;
  vec3 outwards{0};
};

std::optional<Crossing> crossing(vec3 direction, const Triangle& triangle) {
  const std::optional<float> distance = ray_meets({vec3(0), direction}, triangle);
  if (!distance) return std::nullopt;
  return Crossing{*distance, unit_or(area_normal(triangle), -direction)};
}

std::optional<Crossing> crossing(vec3 direction, const Ball& ball) {
  const float nearest = dot(ball.center, direction);
  const vec3 miss = nearest * direction - ball.center;
  const float chord_squared = ball.radius * ball.radius - dot(miss, miss);
  if (chord_squared < 0) return std::nullopt;
  const float chord = std::sqrt(chord_squared);
  const float along = nearest >= chord ? -chord : chord;
  if (nearest + along < 0) return std::nullopt;
  return Crossing{nearest + along, unit_or(miss + along * direction, -direction)};
}

std::optional<Crossing> crossing(vec3 direction, const Block& block) {
  const Ray ray{-block.center * block.axes, direction * block.axes};
  const auto span = ray_span(ray, {-block.half, block.half}, std::numeric_limits<float>::max());
  if (!span) return std::nullopt;
  const float distance = span->x > 0 ? span->x : span->y;
  const vec3 point = ray.origin + distance * ray.direction;
  const vec3 beyond = abs(point) - block.half;
  int axis = 0;
  for (const int other : {1, 2}) axis = beyond[other] > beyond[axis] ? other : axis;
  return Crossing{distance, block.axes[axis] * (point[axis] < 0 ? -1.0f : 1.0f)};
}

std::optional<Crossing> first_on(const Solid& solid, const Ray& ray, float reach,
                                 std::vector<Piece>& pieces) {
  const float margin =
      8 * grain_at(abs(solid.bounds.min) + abs(solid.bounds.max) + abs(ray.origin));
  const auto span = ray_span(ray, grown(solid.bounds, vec3(margin)), reach);
  if (!span) return std::nullopt;
  pieces.clear();
  add_pieces(solid, ray.origin, {{}, span->y * ray.direction, margin, false}, pieces);
  std::optional<Crossing> first;
  for (const Piece& piece : pieces) {
    const auto found =
        std::visit([&](const auto& form) { return crossing(ray.direction, form); }, piece.form);
    if (found && found->distance <= (first ? first->distance : reach)) first = found;
  }
  return first;
}

/// Whether a ray first meets the back of a triangle, whose outward normal's y is at most `highest`.
bool sees_back(const Solid& solid, const Ray& ray, std::vector<Piece>& pieces, float highest = 2) {
  const auto first = first_on(solid, ray, std::numeric_limits<float>::max(), pieces);
  if (!first) return false;
  const vec3 outwards = determinant(solid.axes) < 0 ? -first->outwards : first->outwards;
  return dot(outwards, ray.direction) > 0 && outwards.y <= highest;
}

// Of the rays that go down, one is enough: the others may leave through openings in the base. A
// dome has no floor for any of them.
bool is_in_mesh(const Solid& solid, vec3 point, std::vector<Piece>& pieces) {
  constexpr vec3 upper[] = {y_axis, {0.8f, 0.6f, 0}, {-0.8f, 0.6f, 0}};
  constexpr vec3 lower[] = {
      {0, -1, 0}, {0.6f, -0.8f, 0}, {-0.6f, -0.8f, 0}, {0, -0.8f, 0.6f}, {0, -0.8f, -0.6f}};
  if (solid.form != Form::mesh) return false;
  const auto is_walled = [&](vec3 way) { return sees_back(solid, {point, way}, pieces); };
  const auto is_floored = [&](vec3 way) { return sees_back(solid, {point, way}, pieces, -0.01f); };
  if (std::ranges::count_if(upper, is_walled) < 2) return false;
  return std::ranges::any_of(lower, is_floored) && solid.mesh->is_closed();
}

bool overlaps(const Solid& solid, const Hull& hull, std::vector<Piece>& pieces) {
  if (solid.form == Form::terrain && height_under(solid, hull.center) >= hull.center.y) return true;
  const Hull local = hull.at(vec3(0));
  pieces.clear();
  add_pieces(solid, hull.center, {local}, pieces);
  const auto is_met = [&](const Piece& it) { return gap_between(local, it.form).distance <= 0; };
  return std::ranges::any_of(pieces, is_met) || is_in_mesh(solid, hull.center, pieces);
}

}  // namespace

// The box around a long ray holds much that is nowhere near it, so the grids are searched in
// stretches that grow, until one has a hit.
std::optional<RayHit> first_along(Surroundings& around, const Ray& ray, float reach,
                                  NodeId ignored) {
  constexpr float first_stretch = 16;
  std::optional<RayHit> hit;
  const auto search = [&](float from, float to, Roles roles) {
    const Sweep stretch{{ray.origin + from * ray.direction},
                        (to - from) * ray.direction,
                        4 * grain_at(abs(ray.origin) + to)};
    around.find(stretch.bounds(), roles, ignored);
    for (const NodeId id : around.nodes) {
      const auto found = first_on(around.solids[id], ray, std::min(to, reach), around.pieces);
      if (!found || (hit && found->distance >= reach)) continue;
      reach = found->distance;
      const bool from_behind = dot(found->outwards, ray.direction) > 0;
      hit = {id, reach, ray.origin + reach * ray.direction,
             from_behind ? -found->outwards : found->outwards};
    }
  };
  search(0, reach, {.fixed = false, .driven = false, .asleep = false});
  float from = 0;
  while (from <= reach) {
    const float to = 2 * from + first_stretch;
    search(from, std::min(to, reach), {.awake = false});
    from = to;
  }
  return hit;
}

bool is_in_a_mesh(Surroundings& around, vec3 point) {
  around.find({point, point}, {.asleep = false, .awake = false});
  return std::ranges::any_of(
      around.nodes, [&](NodeId id) { return is_in_mesh(around.solids[id], point, around.pieces); });
}

std::vector<NodeId> solids_in(Surroundings& around, const Hull& hull) {
  const bool is_proper = std::isfinite(dot(hull.center + hull.half, vec3(1))) &&
                         smallest(hull.half) >= 0 && hull.radius >= 0;
  if (!is_proper) return {};
  around.find(hull.bounds());
  std::erase_if(around.nodes,
                [&](NodeId id) { return !overlaps(around.solids[id], hull, around.pieces); });
  return around.nodes;
}

}  // namespace lightwalk
