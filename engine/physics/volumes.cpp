// Tests the bodies near the camera, and the camera, against what is around them.
#include "engine/physics/volumes.hpp"

#include <algorithm>
#include <map>

#include "engine/core/least.hpp"
#include "engine/physics/clearance.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

/// What leaves a floor faster than this, in m/s, has bounced off it.
constexpr float bounce_speed = 0.5f;
constexpr float afterglow = ticks_of_afterglow * seconds_per_tick;

/// Something that makes contacts: a body, or without a node the camera.
struct Toucher {
  NodeId node;
  Sweep past;  ///< Backwards from where it is, through the afterglow.
};

/// The gap at which a sweep starts in contact, or comes into it.
std::optional<Gap> contact_along(const Sweep& sweep, const Convex& obstacle) {
  const Gap now = gap_between(sweep.hull, obstacle);
  if (now.distance <= sweep.margin) return now;
  const std::optional<Touch> then = first_touch(sweep.hull, sweep.motion, obstacle, sweep.margin);
  return then ? std::optional(then->gap) : std::nullopt;
}

std::vector<NodeId> nearest_solids(const Solids& solids, vec3 eye, size_t count) {
  std::vector<NodeId> all;
  for (const NodeId id : solids.matrices().order()) {
    if (solids[id].form != Form::none && solids[id].form != Form::terrain) all.push_back(id);
  }
  return least(all, count, [&](NodeId id) { return distance_squared(solids[id].bounds, eye); });
}

std::vector<TouchedBox> level_of(std::span<const Bvh::Node> nodes, int depth) {
  std::vector<TouchedBox> level;
  std::vector<uint32_t> ends;  // Of the subtrees that the walk is within.
  for (uint32_t index = 0; index < nodes.size();) {
    while (!ends.empty() && ends.back() <= index) ends.pop_back();
    const Bvh::Node& node = nodes[index];
    if (int(ends.size()) == depth || node.item_count > 0) {
      level.push_back({node.bounds});
      index = node.after;
    } else {
      ends.push_back(node.after);
      ++index;
    }
  }
  return level;
}

Volume volume_of(const Solid& solid) {
  const bool has_axes = solid.form == Form::mesh || (solid.form == Form::box && solid.is_turned);
  Volume volume{solid.node, has_axes ? solid.placement() : parent_from_local({solid.center})};
  volume.box.bounds =
      solid.form == Form::mesh ? solid.mesh->bounds() : bounds_around(vec3(0), solid.half);
  const vec3 half = volume.box.bounds.size() / 2.0f;
  for (const vec3 corner : {vec3(1, 1, 1), vec3(-1, 1, 1), vec3(1, -1, 1), vec3(1, 1, -1)}) {
    volume.radius = std::max(volume.radius, length(mat3(volume.world_from_box) * (corner * half)));
  }
  if (solid.form == Form::ball) volume.radius = solid.half.x;
  return volume;
}

/// Gathers the answer to one query.
class Survey {
 public:
  Survey(const World& world, Surroundings& around, const VolumeQuery& query)
      : world_(world), around_(around) {
    const vec3 eye = world.camera.position;
    size_t boxes_left = query.most_tree_boxes;
    for (const NodeId id : nearest_solids(around.solids, eye, 4 * query.most_solids)) {
      const Solid& solid = around.solids[id];
      if (solid.is_body()) add_toucher(id, solid.hull(), world.nodes.find<Body>(id)->velocity);
      if (found_.solids.size() == query.most_solids) continue;
      indices_[id.slot] = found_.solids.size();
      Volume& volume = found_.solids.emplace_back(volume_of(solid));
      if (solid.form != Form::mesh || boxes_left == 0) continue;
      volume.tree =
          least(level_of(solid.mesh->tree().nodes(), query.tree_depth), boxes_left,
                [&](const TouchedBox& box) {
                  return distance_squared(transformed(box.bounds, solid.placement()), eye);
                });
      boxes_left -= volume.tree.size();
    }
    add_camera(world.camera);
  }

  Volumes finish() && {
    for (const Toucher& toucher : touchers_) touch_fixed(toucher);
    touch_each_other();
    return std::move(found_);
  }

 private:
  void add_toucher(NodeId id, const Hull& hull, vec3 velocity) {
    const float margin = contact_margin(hull.size(), hull.center, world_.gravity);
    touchers_.push_back({id, {hull, -afterglow * velocity, margin, false}});
  }

  void add_camera(const Camera& camera) {
    const Figure figure(camera, camera.mode == CameraMode::walk);
    const Hull hull = figure.hull_at(camera.position);
    found_.camera = {hull.radius, 2 * hull.half.y};
    add_toucher({}, hull, vec3(0));
    if (!camera.grounded) return;
    // The walker's hull ends a step above the ground, so a small ball stands for its feet.
    const float foot = std::min(figure.step, figure.radius) / 2;
    add_toucher({}, {camera.position - (figure.height - foot) * y_axis, vec3(0), foot}, vec3(0));
    mark({}, Touching::ground);
  }

  Volume* shown(NodeId id) {
    const auto index = indices_.find(id.slot);
    return index == indices_.end() ? nullptr : &found_.solids[index->second];
  }

  void mark(NodeId id, Touching touching) {
    if (!id) found_.camera.touching = std::max(found_.camera.touching, touching);
    if (Volume* volume = shown(id)) volume->box.touching = std::max(volume->box.touching, touching);
  }

  /// The nearest piece decides: its neighbours' edges would pass for walls.
  Touching contact_with(const Solid& solid, const Sweep& past) {
    const Sweep local{past.hull.at(vec3(0)), past.motion, past.margin, false};
    around_.pieces.clear();
    add_pieces(solid, past.hull.center, local, around_.pieces);
    std::optional<Gap> nearest;
    for (const Piece& piece : around_.pieces) {
      const std::optional<Gap> gap = contact_along(local, piece.form);
      if (gap && (!nearest || gap->distance < nearest->distance)) nearest = gap;
    }
    if (!nearest) return Touching::nothing;
    const bool is_ground = solid.form == Form::terrain || nearest->normal.y > 0.5f;
    const bool has_bounced = -dot(past.motion, nearest->normal) > bounce_speed * afterglow;
    return is_ground && !has_bounced ? Touching::ground : Touching::hit;
  }

  void touch_fixed(const Toucher& toucher) {
    around_.find(toucher.past.bounds(), {.asleep = false, .awake = false}, toucher.node);
    for (const NodeId id : around_.nodes) {
      const Touching touching = contact_with(around_.solids[id], toucher.past);
      mark(toucher.node, touching);
      mark(id, touching);
      if (Volume* volume = shown(id)) {
        touch_tree(*volume, toucher.past, touching == Touching::ground ? touching : Touching::hit);
      }
    }
  }

  /// Boxes are measured along the node's own axes, which is exact unless it is sheared.
  void touch_tree(Volume& volume, const Sweep& past, Touching touching) const {
    if (volume.tree.empty()) return;
    const mat3 axes = mat3_cast(world_rotation(world_.nodes, volume.node));
    const mat4 along_axes = mat4(transpose(axes)) * volume.world_from_box;
    for (TouchedBox& box : volume.tree) {
      const Bounds placed = transformed(box.bounds, along_axes);
      if (contact_along(past, Block{axes * placed.center(), placed.size() / 2.0f, axes})) {
        box.touching = std::max(box.touching, touching);
      }
    }
  }

  void touch_each_other() {
    std::vector<Bounds> boxes(touchers_.size());
    for (size_t i = 0; i < boxes.size(); ++i) boxes[i] = touchers_[i].past.bounds();
    const Bvh tree(boxes);
    for (size_t i = 0; i < boxes.size(); ++i) {
      tree.search([&](const Bounds& box) { return overlap(box, boxes[i]); },
                  [&](size_t other) {
                    if (other < i) touch(touchers_[i], touchers_[other]);
                  });
    }
  }

  /// The camera comes last, so that it is never the obstacle.
  void touch(const Toucher& toucher, const Toucher& obstacle) {
    const WorldMatrices& places = around_.solids.matrices();
    if (!obstacle.node || (toucher.node && (places.is_within(toucher.node, obstacle.node) ||
                                            places.is_within(obstacle.node, toucher.node)))) {
      return;
    }
    const Sweep relative{toucher.past.hull, toucher.past.motion - obstacle.past.motion,
                         std::min(toucher.past.margin, obstacle.past.margin)};
    if (!contact_along(relative, as_obstacle(obstacle.past.hull))) return;
    mark(toucher.node, Touching::hit);
    mark(obstacle.node, Touching::hit);
  }

  const World& world_;
  Surroundings& around_;
  Volumes found_;
  std::map<uint32_t, size_t> indices_;  ///< From slots into `found_.solids`.
  std::vector<Toucher> touchers_;
};

}  // namespace

Volumes find_volumes(const World& world, Surroundings& around, const VolumeQuery& query) {
  return Survey(world, around, query).finish();
}

bool is_touching(const World& world, Surroundings& around, NodeId body, NodeId other) {
  const Solid& mover = around.solids[body];
  const Solid& solid = around.solids[other];
  if (!mover.is_body() || solid.form == Form::none) return false;
  const Hull hull = mover.hull();
  const Sweep past{hull.at(vec3(0)), -afterglow * world.nodes.find<Body>(body)->velocity,
                   contact_margin(hull.size(), hull.center, world.gravity), false};
  around.pieces.clear();
  add_pieces(solid, hull.center, past, around.pieces);
  return std::ranges::any_of(
      around.pieces, [&](const Piece& it) { return contact_along(past, it.form).has_value(); });
}

}  // namespace lightwalk
