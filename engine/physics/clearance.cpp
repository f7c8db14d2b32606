// Lifts the camera above the ground, pushes it out of overlaps, or else looks for room nearby.
#include "engine/physics/clearance.hpp"

#include "engine/physics/rays.hpp"

namespace lightwalk {
namespace {

/// Between the 0.3 m that must be climbed and the 0.45 m that must not.
constexpr float step_height = 0.35f;
constexpr int push_rounds = 12;

std::optional<Gap> deepest_overlap(Surroundings& around, const Figure& figure, vec3 eye,
                                   bool only_terrain = false) {
  const Hull hull = figure.hull_at(eye);
  std::optional<Gap> deepest;
  for (const Piece& piece : around.pieces_in({hull})) {
    if (only_terrain && piece.solid->form != Form::terrain) continue;
    const Gap gap = gap_between(hull.at(vec3(0)), piece.form);
    if (gap.distance < (deepest ? deepest->distance : 0)) deepest = gap;
  }
  return deepest;
}

/// The lowest that the eye may be here.
float lowest_eye(const Solids& solids, const Figure& figure, vec3 eye) {
  const std::optional<Ground> ground = ground_at(solids, eye);
  return ground ? ground->height + figure.height : std::numeric_limits<float>::lowest();
}

bool is_clear(Surroundings& around, const Figure& figure, vec3 eye) {
  return eye.y >= lowest_eye(around.solids, figure, eye) && !deepest_overlap(around, figure, eye) &&
         !is_in_a_mesh(around, eye);
}

vec3 lifted_straight_up(Surroundings& around, const Figure& figure, vec3 eye) {
  const float lowest = lowest_eye(around.solids, figure, eye);
  if (eye.y >= lowest) return eye;
  eye.y = lowest;
  if (figure.height < figure.radius) eye.y += figure.radius - figure.height + figure.skin(eye);
  for (int round = 0; round < 4 * push_rounds; ++round) {
    const std::optional<Gap> gap = deepest_overlap(around, figure, eye, true);
    if (!gap) break;
    eye.y += (figure.skin(eye) - gap->distance) / std::max(gap->normal.y, 0.1f);
  }
  return eye;
}

/// The shortest way out of all the overlaps that it meets on the way, if they leave one.
std::optional<vec3> pushed_out(Surroundings& around, const Figure& figure, vec3 start) {
  Limits limits;
  vec3 eye = start;
  for (int round = 0; round < push_rounds; ++round) {
    const std::optional<Gap> gap = deepest_overlap(around, figure, eye);
    if (!gap) return eye;
    // To leave a solid through its bottom would be to end up under it, and under its floor.
    if (gap->distance < -figure.radius && gap->normal.y < -0.5f) break;
    const float skin = figure.skin(eye) * float(1 + round);
    limits.add(gap->normal, dot(gap->normal, eye - start) + skin - gap->distance);
    const std::optional<vec3> push = limits.nearest_to(vec3(0));
    if (!push || length(*push) > 4 * distance(eye, start) + 4 * (skin - gap->distance)) break;
    eye = within_limits(start + *push);
    eye.y = std::max(eye.y, lowest_eye(around.solids, figure, eye));
  }
  return std::nullopt;
}

/// Tries straight up and all around, in ever longer steps.
vec3 nearest_room(Surroundings& around, const Figure& figure, vec3 start) {
  constexpr float d = 0.70710678f;
  constexpr vec3 directions[] = {y_axis,    x_axis,     {-1, 0, 0}, z_axis,     {0, 0, -1},
                                 {d, 0, d}, {-d, 0, d}, {d, 0, -d}, {-d, 0, -d}};
  double reach = figure.radius / 4 + figure.skin(start) + 1e-9;
  for (int round = 0; reach < limits::magnitude; reach *= 1.2 + 0.002 * round * round, ++round) {
    for (const vec3 direction : directions) {
      vec3 eye = start + float(reach) * direction;
      eye.y = std::max(eye.y, lowest_eye(around.solids, figure, eye));
      if (eye == within_limits(eye) && is_clear(around, figure, eye)) return eye;
    }
  }
  return start;
}

}  // namespace

Figure::Figure(const Camera& camera, bool walks)
    : radius(camera.radius),
      height(walks ? camera.eye_height : 0),
      step(std::min(step_height, height / 3)) {}

Hull Figure::hull_at(vec3 eye) const {
  const float half = std::max(height - step - radius, 0.0f) / 2;
  return {eye - half * y_axis, half * y_axis, radius};
}

float Figure::skin(vec3 eye, vec3 motion) const {
  return 0.0025f * radius + 4 * grain_at(abs(eye) + height) + 8e-6f * length(motion);
}

SlideRule Figure::rule(vec3 eye, vec3 motion) const {
  const float half_skin = skin(eye, motion) / 2;
  return {.limit = half_skin, .backoff = half_skin};
}

std::optional<Ground> ground_at(const Solids& solids, vec3 point) {
  std::optional<Ground> highest;
  for (const NodeId id : solids.terrains()) {
    const float height = height_under(solids[id], point);
    if (height > (highest ? highest->height : -INFINITY)) highest = {height, &solids[id]};
  }
  return highest;
}

vec3 clear_place(Surroundings& around, const Figure& figure, vec3 eye) {
  eye = within_limits(lifted_straight_up(around, figure, within_limits(eye)));
  const std::optional<vec3> pushed = pushed_out(around, figure, eye);
  if (pushed && !is_in_a_mesh(around, *pushed)) return within_limits(*pushed);
  return nearest_room(around, figure, eye);
}

}  // namespace lightwalk
