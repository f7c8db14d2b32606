// The walker moves level, then finds its footing. Only walkable ground ever raises its feet.
#include "engine/physics/walker.hpp"

#include <algorithm>

#include "engine/physics/footing.hpp"
#include "engine/scene/motion.hpp"

namespace lightwalk {
namespace {

constexpr float jump_speed = 4.5f;    // m/s, which rises 1.03 m on Earth
constexpr float push_force = 300;     // N, which slides 60 kg at the default friction
constexpr float deepest_drop = 1e4f;  // m
constexpr float most_strides = 64;
constexpr int stride_attempts = 6;
constexpr vec3 level{1, 0, 1};

/// The camera during one tick.
class Walker {
 public:
  Walker(Camera& camera, Surroundings& around)
      : around_(around),
        figure_(camera, true),
        eye_(camera.position),
        rise_(camera.velocity.y),
        grounded_(camera.grounded),
        // A figure this round touches walkable slopes before its feet do, and rests on them.
        is_stubby_(std::min(figure_.step + figure_.radius, figure_.height) * walkable_cosine <
                   figure_.radius) {}

  /// Strides are short enough that no walkable slope rises by a step in one.
  void go(vec3 motion) {
    const int strides = int(std::min(2 * length(motion) / figure_.step, most_strides - 1)) + 1;
    for (int i = 0; i < strides; ++i) stride(motion / float(strides), figure_.step);
  }

  void fall(float gravity) {
    const float lost = gravity * seconds_per_tick;
    const float wished = (rise_ - lost / 2) * seconds_per_tick;
    rise_ -= lost;
    const vec3 from = eye_;
    if (wished < 0 && is_stubby_ && rest_on_hull(-wished)) return land();
    const vec3 made = slide(around_, hull(), wished * y_axis, figure_.rule(eye_, wished * y_axis));
    eye_ = kept_on_terrain(around_.solids, figure_, from, eye_ + made);
    if (wished > 0 && made.y < wished / 2) rise_ = 0;
    if (wished >= 0) return;
    const float above = std::max(from.y - eye_.y, figure_.step);
    if (!stride(vec3(0), above)) {
      eye_ = from;
      land();
    } else if (!grounded_ && made.y > wished / 64) {
      land();
    }
  }

  /// Puts a walker that would fall past the terrain for ever onto its nearest edge.
  void rescue() {
    const Solids& solids = around_.solids;
    if (solids.terrains().empty() || ground_at(solids, eye_)) return;
    const auto place_on = [&](NodeId id) { return over_terrain(solids[id], figure_, eye_); };
    const vec3 edge = place_on(*std::ranges::min_element(
        solids.terrains(), {}, [&](NodeId id) { return distance(place_on(id), eye_); }));
    const std::optional<Ground> ground = ground_at(solids, edge);
    if (!ground || eye_.y > ground->height + figure_.height) return;
    if (find_footing(around_, figure_, eye_, 0, deepest_drop)) return;
    eye_ = {edge.x, ground->height + figure_.height, edge.z};
    land();
  }

 private:
  Hull hull() const { return figure_.hull_at(eye_); }

  void land() {
    grounded_ = true;
    rise_ = 0;
  }

  /// The share of a vertical motion from `eye` that nothing blocks.
  std::optional<Touch> vertical_touch(vec3 eye, float rise) {
    const Sweep sweep{figure_.hull_at(eye), rise * y_axis, figure_.skin(eye)};
    const auto hit =
        first_hit(sweep.hull, sweep.motion, around_.pieces_in(sweep), sweep.margin / 2);
    return hit ? std::optional(hit->touch) : std::nullopt;
  }

  /// Lowers a stubby figure onto a walkable surface within `drop`, if there is one.
  bool rest_on_hull(float drop) {
    const std::optional<Touch> touch = vertical_touch(eye_, -drop);
    if (!touch || touch->gap.normal.y < walkable_cosine) return false;
    const float to = eye_.y - touch->time * drop + figure_.skin(eye_) / 2;
    if (eye_.y - to > figure_.skin(eye_) / 2) eye_.y = to;
    return true;
  }

  vec3 slid(vec3 motion) {
    const vec3 wished = kept_on_terrain(around_.solids, figure_, eye_, eye_ + motion);
    if (wished != eye_ + motion) motion = wished - eye_;
    SlideRule rule = figure_.rule(eye_, motion);
    rule.wall_below = is_stubby_ ? walkable_cosine : 2;
    vec3 made = slide(around_, hull(), motion, rule);
    if (!is_stubby_) made.y = 0;
    return kept_on_terrain(around_.solids, figure_, eye_, eye_ + made);
  }

  /// Moves level, onto footing up to `above` over the feet. Steep ground over the feet is a wall,
  /// which pushes them downhill to where it is as high as they are. Returns whether it found room.
  bool stride(vec3 motion, float above) {
    Limits slopes;
    for (int attempt = 0; attempt < stride_attempts; ++attempt) {
      const std::optional<vec3> allowed = slopes.nearest_to(motion);
      if (!allowed) break;
      const vec3 to = slid(*allowed);
      const auto footing = find_footing(around_, figure_, to, above, grounded_ ? figure_.step : 0);
      if (footing &&
          (footing->is_walkable() || (grounded_ && is_kerb(around_, figure_, to, *footing)))) {
        return stand(to, *footing, above);
      }
      if (!footing || footing->eye_level <= to.y) {
        eye_ = to;
        grounded_ = grounded_ && is_stubby_ && rest_on_hull(figure_.step + length(motion));
        return true;
      }
      // A wall that turned it aside limits the next attempt too, or it would turn that back uphill.
      const vec3 turned = (to - eye_ - *allowed) * level;
      if (length(turned) > figure_.skin(eye_) / 4) {
        slopes.add(normalize(turned), dot(normalize(turned), to - eye_));
      }
      const vec3 downhill = unit_or(footing->normal * level, x_axis);
      const float run = footing->normal.y / dot(footing->normal, downhill);
      slopes.add(downhill,
                 dot(downhill, to - eye_) + (footing->eye_level - to.y) * run + figure_.skin(eye_));
    }
    return false;
  }

  bool stand(vec3 to, const Footing& footing, float above) {
    const float rise = footing.eye_level - to.y;
    if (rise > above + figure_.skin(to)) return false;
    const std::optional<Touch> touch = rise == 0 ? std::nullopt : vertical_touch(to, rise);
    if (touch && rise > 0 && !is_stooping()) return false;
    const float reached = touch ? to.y + touch->time * rise : footing.eye_level;
    const bool is_slight = touch && std::abs(reached - to.y) < figure_.skin(to);
    eye_ = {to.x, is_slight ? to.y : reached, to.z};
    if (grounded_ || rise_ <= 0) land();
    return true;
  }

  /// Whether something overhead has pressed the feet into the floor already.
  bool is_stooping() {
    const auto footing = find_footing(around_, figure_, eye_, figure_.step, 0);
    return footing && footing->eye_level > eye_.y + figure_.skin(eye_);
  }

  Surroundings& around_;
  const Figure figure_;
  vec3& eye_;
  float& rise_;
  bool& grounded_;
  const bool is_stubby_;
};

}  // namespace

void push_bodies(World& world, Surroundings& around, vec3 velocity) {
  if (velocity == vec3(0)) return;
  // With no step the capsule reaches down to the feet, so that they kick low things too.
  Figure figure(world.camera, true);
  const vec3 eye = world.camera.position;
  const auto footing = find_footing(around, figure, eye, figure.step / 2, figure.step / 2);
  figure.step = 0;
  const Sweep sweep{figure.hull_at(eye), velocity * seconds_per_tick, 2 * figure.skin(eye)};
  for (const Piece& piece : around.pieces_in(sweep, {.fixed = false, .driven = false})) {
    Body body = *world.nodes.find<Body>(piece.solid->node);
    if (body.response != Response::physics || (footing && footing->solid == piece.solid)) continue;
    const auto touch = first_touch(sweep.hull.at(vec3(0)), sweep.motion, piece.form, sweep.margin);
    if (!touch || piece.solid->bounds.max.y < eye.y - figure.height + figure.radius / 16) continue;
    const vec3 away = unit_or(-touch->gap.normal * level, vec3(0));
    const float lacking = dot(velocity - body.velocity, away);
    if (lacking <= 0) continue;
    body.velocity += away * std::min(lacking, push_force * seconds_per_tick / body.mass);
    body.velocity = within_limits(body.velocity);
    body.still_ticks = 0;
    world.nodes.set(piece.solid->node, body);
  }
}

void move_walker(World& world, Surroundings& around, vec3 velocity, bool jump) {
  Camera& camera = world.camera;
  const vec3 start = camera.position;
  if (camera.grounded) camera.velocity.y = jump ? jump_speed : 0;
  camera.grounded &= !jump;
  Walker walker(camera, around);
  walker.go(velocity * seconds_per_tick);
  if (!camera.grounded) walker.fall(world.gravity);
  if (!camera.grounded) walker.rescue();
  const vec3 made = (camera.position - start) * float(ticks_per_second);
  camera.velocity = within_limits({made.x, camera.velocity.y, made.z});
}

}  // namespace lightwalk
