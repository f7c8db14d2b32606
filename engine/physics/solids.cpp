// Watches a world's columns, and refreshes the solids whose parts or matrices changed.
#include "engine/physics/solids.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/parallel.hpp"
#include "engine/scene/rails.hpp"
#include "engine/scene/route.hpp"
#include "engine/scene/scatter.hpp"

namespace lightwalk {
namespace {

constexpr size_t nodes_per_block = 512;

/// The parts whose presence also matters to the nodes below.
enum OwnPart : uint8_t { own_held = 1, own_orbit = 2, own_spin = 4, own_body = 8, own_route = 16 };

template <class Part>
uint8_t bit_if_present(const Tree& tree, NodeId id, OwnPart bit) {
  return tree.find<Part>(id) ? bit : 0;
}

/// The room that a solid fills, given the box around its surface. Below a terrain is inside it.
Bounds filled(const Solid& solid, Bounds bounds) {
  if (solid.form == Form::terrain) bounds.min.y -= 2 * limits::magnitude;
  return bounds;
}

}  // namespace

void Solids::end_tick(const World& world) {
  for (const Step& step : steps_) lineages_[step.node.slot].step = UINT32_MAX;
  steps_.clear();
  if (!awake_.empty()) stamp_ = fresh_stamp();
  update(world);
}

// Boxes never turn, and turning does not show on a ball around its node's origin.
[[gnu::flatten]] void Solids::follow(NodeId id, const Column<Transform>& transforms,
                                     const Column<Body>& bodies) {
  Solid& solid = solids_[id.slot];
  const bool only_travels =
      solid.form == Form::box || (solid.form == Form::ball && solid.offset == vec3(0));
  if (!only_travels || has_moving_parent(id) || matrices_.has_children(id)) return;
  body_watch_.excuse(bodies, id);
  matrices_.follow(id, transforms);
  solid.move_to(matrices_[id][3]);
  solid.drop_if_absurd();
}

void Solids::update(const World& world) {
  matrices_.update(world.nodes);
  if (matrices_.restructured()) {
    solids_.resize(std::max<size_t>(solids_.size(), world.nodes.slot_count()));
    lineages_.resize(solids_.size());
    is_stale_.resize(solids_.size());
    lineages_[Tree::root.slot].is_absent = false;
    trace(world.nodes, matrices_.removed());
    trace(world.nodes, matrices_.recomputed());
    lists_changed_ = true;
  }
  if (std::exchange(gravity_, world.gravity) != world.gravity) {
    for (const NodeId id : matrices_.order()) mark(id);
  }
  find_stale(world.nodes);
  refresh_stale(world.nodes);
  if (lists_changed_) tidy_lists();
}

void Solids::update_driven(const World& world) {
  matrices_before_.clear();
  for (const NodeId id : driven_) matrices_before_.push_back(matrices_[id]);
  update(world);
  for (size_t i = 0; i < driven_.size(); ++i) {
    const NodeId id = driven_[i];
    const Solid& solid = solids_[id.slot];
    if (solid.form == Form::none && !solid.is_body()) continue;
    const mat4& before = matrices_before_[i];
    const mat4& after = matrices_[id];
    Step step{id, before[3], after[3] - before[3], mat3(0), solid.bounds};
    if (mat3(before) != mat3(after) && determinant(glm::dmat3(before)) != 0) {
      const glm::dmat3 turn = glm::dmat3(after) * inverse(glm::dmat3(before)) - glm::dmat3(1);
      // In a frame that is all but flat, the turn is only rounding error.
      if (length(turn[0]) + length(turn[1]) + length(turn[2]) < 1e4) step.turn = turn;
    }
    // Each point came from no further away than the step takes it.
    const vec3 arm = max(abs(solid.bounds.min - step.origin), abs(solid.bounds.max - step.origin));
    const vec3 swing = transformed(bounds_around(vec3(0), arm), mat4(step.turn)).max;
    step.swept = filled(solid, grown(solid.bounds, abs(step.travel) + vec3(largest(swing))));
    lineages_[id.slot].step = steps_.size();
    steps_.push_back(step);
    if (grid_of(solid) != &carriers_) continue;
    carriers_.remove(id);
    carriers_.insert(id, step.swept);
    disturb_around(step.swept);
  }
}

vec3 Solids::shift_at(NodeId id, vec3 point) const {
  const uint32_t index = lineages_[id.slot].step;
  if (index == UINT32_MAX) return vec3(0);
  const Step& step = steps_[index];
  return step.travel + step.turn * (point - step.origin);
}

vec3 Solids::travel(NodeId id) const {
  const uint32_t index = lineages_[id.slot].step;
  return index == UINT32_MAX ? vec3(0) : steps_[index].travel;
}

void Solids::mark(NodeId id) {
  if (id != Tree::root && !std::exchange(is_stale_[id.slot], true)) stale_.push_back(id);
}

void Solids::find_stale(const Tree& tree) {
  for (const NodeId id : matrices_.recomputed()) mark(id);
  const auto retrace = [&](NodeId id, const auto& column, OwnPart bit) {
    if (id != Tree::root && bool(lineages_[id.slot].own_parts & bit) != bool(column.find(id))) {
      trace(tree, matrices_.subtree(id));
    }
  };
  ColumnWatch* watch = watches_.data();
  const auto watch_presence = [&](const auto& column, OwnPart bit) {
    (watch++)->for_each_change(column, [&](NodeId id) { retrace(id, column, bit); });
  };
  const auto watch_values = [&](const auto&... columns) {
    ((watch++)->for_each_change(columns, [&](NodeId id) { mark(id); }), ...);
  };
  watch_presence(tree.column<Held>(), own_held);
  watch_presence(tree.column<Orbit>(), own_orbit);
  watch_presence(tree.column<Spin>(), own_spin);
  watch_presence(tree.column<Route>(), own_route);
  const Column<Body>& bodies = tree.column<Body>();
  body_watch_.for_each_change(bodies, [&](NodeId id) {
    mark(id);
    retrace(id, bodies, own_body);
  });
  watch_values(tree.column<Collider>(), tree.column<Sphere>(), tree.column<Cube>(),
               tree.column<Plane>(), tree.column<Model>(), tree.column<Terrain>(),
               tree.column<Rails>(), tree.column<Scatter>());
}

/// Works out the lineages of nodes that are in file order, or removed.
void Solids::trace(const Tree& tree, std::span<const NodeId> nodes) {
  for (const NodeId id : nodes) {
    const NodeId parent = matrices_.parent(id);
    const Lineage above = parent ? lineages_[parent.slot] : Lineage{};
    Lineage& own = lineages_[id.slot];
    own.own_parts =
        bit_if_present<Held>(tree, id, own_held) | bit_if_present<Orbit>(tree, id, own_orbit) |
        bit_if_present<Spin>(tree, id, own_spin) | bit_if_present<Body>(tree, id, own_body) |
        bit_if_present<Route>(tree, id, own_route);
    own.is_absent = above.is_absent || (own.own_parts & own_held);
    own.is_driven = above.is_driven || (own.own_parts & (own_orbit | own_spin | own_route));
    own.has_moving_parent =
        above.has_moving_parent || above.is_driven || (above.own_parts & own_body);
    lists_changed_ |= own.is_driven != own.is_listed;
    if (own.is_driven && !std::exchange(own.is_listed, true)) driven_.push_back(id);
    mark(id);
  }
}

// A body that stays awake is in no grid and changes no list, so threads can share those.
void Solids::refresh_stale(const Tree& tree) {
  if (stale_.empty()) return;
  stamp_ = fresh_stamp();
  for (const NodeId id : stale_) is_stale_[id.slot] = false;
  const FormParts parts(tree);
  const Column<Body>& bodies = tree.column<Body>();
  const auto follow_bodies = [&](size_t begin, size_t end) {
    for (NodeId& id : std::span(stale_).subspan(begin, end - begin)) {
      const bool stays_awake =
          solids_[id.slot].role == Role::awake && role_of(id, bodies.find(id)) == Role::awake;
      if (stays_awake && !parts.models.find(id)) reshape(std::exchange(id, {}), parts);
    }
  };
  for_each_block(stale_.size(), nodes_per_block, std::cref(follow_bodies));
  std::erase(stale_, NodeId{});
  for (const NodeId id : stale_) refresh(id, parts, bodies);
  if (!stale_.empty()) forms_.drop_unused();
  stale_.clear();
}

void Solids::reshape(NodeId id, const FormParts& parts) {
  if (lineages_[id.slot].is_absent) {
    solids_[id.slot] = {};
    return;
  }
  const NodeId parent = matrices_.parent(id);
  forms_.shape(solids_[id.slot], parts, matrices_[id],
               parent == Tree::root ? nullptr : &matrices_[parent]);
}

Role Solids::role_of(NodeId id, const Body* body) const {
  const Lineage& lineage = lineages_[id.slot];
  if (lineage.is_absent) return Role::fixed;
  if (!body || (lineage.own_parts & (own_orbit | own_route))) {
    return lineage.is_driven ? Role::driven : Role::fixed;
  }
  const bool sleeps = body->still_ticks >= ticks_to_sleep && body->velocity == vec3(0) &&
                      body->angular_velocity == vec3(0) && may_sleep(id);
  return sleeps ? Role::asleep : Role::awake;
}

Grid* Solids::grid_of(const Solid& solid) {
  if (solid.form == Form::none || solid.role == Role::awake) return nullptr;
  if (solid.role == Role::asleep) return &sleepers_;
  return solid.role == Role::fixed ? &fixed_ : &carriers_;
}

void Solids::refresh(NodeId id, const FormParts& parts, const Column<Body>& bodies) {
  Solid& solid = solids_[id.slot];
  const bool was_awake = solid.role == Role::awake;
  const bool was_terrain = solid.form == Form::terrain;
  if (Grid* grid = grid_of(solid)) {
    if (grid == &fixed_) fixed_stamp_ = stamp_;
    grid->remove(id);
    disturb_around(grid->bounds(id));
  }
  solid.node = id;
  solid.role = role_of(id, bodies.find(id));
  reshape(id, parts);
  if (solid.role == Role::asleep) disturb(id);
  if (Grid* grid = grid_of(solid)) {
    if (grid == &fixed_) fixed_stamp_ = stamp_;
    disturb_around(filled(solid, solid.bounds));
    // A sleeper's box includes its margin, so that whatever it could touch finds it.
    const float margin = contact_margin(solid.hull().size(), solid.center, gravity_);
    grid->insert(id, solid.role == Role::asleep ? grown(solid.bounds, vec3(2 * margin))
                                                : filled(solid, solid.bounds));
  }
  const bool is_awake = solid.role == Role::awake;
  const bool is_terrain = solid.form == Form::terrain;
  if (is_awake && !was_awake) awake_.push_back(id);
  if (is_terrain && !was_terrain) terrains_.push_back(id);
  lists_changed_ |= is_awake != was_awake || is_terrain != was_terrain;
}

void Solids::tidy_lists() {
  std::erase_if(awake_, [&](NodeId id) { return solids_[id.slot].role != Role::awake; });
  std::erase_if(terrains_, [&](NodeId id) { return solids_[id.slot].form != Form::terrain; });
  std::erase_if(driven_, [&](NodeId id) {
    return !(lineages_[id.slot].is_listed = lineages_[id.slot].is_driven);
  });
  // The newly woken were appended, so only they need sorting.
  const auto rank = [&](NodeId id) { return matrices_.rank(id); };
  const auto woken = std::ranges::is_sorted_until(awake_, {}, rank);
  std::ranges::sort(woken, awake_.end(), {}, rank);
  nearby_.resize(awake_.size());
  std::ranges::merge(awake_.begin(), woken, woken, awake_.end(), nearby_.begin(), {}, rank, rank);
  awake_ = nearby_;
  sort(terrains_);
  lists_changed_ = false;
}

void Solids::disturb_around(const Bounds& bounds) {
  if (sleepers_.empty()) return;
  nearby_.clear();
  sleepers_.find(bounds, nearby_);
  for (const NodeId id : nearby_) disturb(id);
}

void Solids::disturb(NodeId id) {
  if (!std::exchange(lineages_[id.slot].is_disturbed, true)) disturbed_.push_back(id);
}

void Solids::take_disturbed(std::vector<NodeId>& disturbed) {
  disturbed.clear();
  for (const NodeId id : disturbed_) {
    lineages_[id.slot].is_disturbed = false;
    if (solids_[id.slot].role == Role::asleep) disturbed.push_back(id);
  }
  disturbed_.clear();
}

void Solids::sort(std::vector<NodeId>& nodes) const {
  const auto rank = [&](NodeId id) { return matrices_.rank(id); };
  if (!std::ranges::is_sorted(nodes, {}, rank)) std::ranges::sort(nodes, {}, rank);
}

// The grid's boxes may be larger than a fresh cache's would be, which must not show.
void Solids::add_driven(const Bounds& bounds, std::vector<NodeId>& found) const {
  if (carriers_.empty()) return;
  const auto first = std::ssize(found);
  carriers_.find(bounds, found);
  const auto is_missed = [&](NodeId id) {
    const Solid& solid = solids_[id.slot];
    const uint32_t step = lineages_[id.slot].step;
    return !overlap(bounds, step == UINT32_MAX ? filled(solid, solid.bounds) : steps_[step].swept);
  };
  found.erase(std::remove_if(found.begin() + first, found.end(), is_missed), found.end());
}

void Solids::find(const Bounds& bounds, Roles roles, std::vector<NodeId>& found) const {
  found.clear();
  if (roles.fixed) fixed_.find(bounds, found);
  if (roles.driven) add_driven(bounds, found);
  if (roles.asleep) sleepers_.find(bounds, found);
  if (found.size() > 1) sort(found);
}

void Solids::find_immovable(const Bounds& bounds, Vicinity& vicinity,
                            std::vector<NodeId>& found) const {
  found.clear();
  if (vicinity.stamp != fixed_stamp_ || !holds(vicinity.room, bounds)) {
    const Bounds room = grown(bounds, vec3(2 * smallest(bounds.size())));
    fixed_.find(room, found);
    vicinity = {room, fixed_stamp_, uint32_t(found.size())};
    std::copy_n(found.begin(), std::min(found.size(), vicinity.nodes.size()),
                vicinity.nodes.begin());
    found.clear();
  }
  if (vicinity.count > vicinity.nodes.size()) {
    fixed_.find(bounds, found);
  } else {
    for (const NodeId id : std::span(vicinity.nodes).first(vicinity.count)) {
      if (distance_along_axes(bounds, fixed_.bounds(id)) <= 0) found.push_back(id);
    }
  }
  add_driven(bounds, found);
  if (found.size() > 1) sort(found);
}

}  // namespace lightwalk
