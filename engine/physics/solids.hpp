// All the solids of a world, kept up to date at the cost of what changed.
#pragma once

#include "engine/physics/grid.hpp"
#include "engine/physics/solid.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/world.hpp"
#include "engine/scene/world_matrices.hpp"

namespace lightwalk {

/// A body sleeps once it has lain still for this many ticks.
constexpr int ticks_to_sleep = 30;
/// The `still_ticks` of a body that has just fallen asleep in a heap. If only the pressure of the
/// others holds it there, it then adds the number of things that it touches, and sleeps while that
/// stays the same.
constexpr int asleep_in_heap = ticks_to_sleep + 1;

/// A set of roles.
struct Roles {
  bool fixed = true;
  bool driven = true;
  bool asleep = true;
  bool awake = true;
};

/// The few fixed solids in some room around a body, which spares it most searches. It only holds
/// facts about that room, so any body may be handed any other's.
struct Vicinity {
  Bounds room;
  Stamp stamp = 0;     ///< Of the fixed solids, when it was filled.
  uint32_t count = 0;  ///< If `nodes` has too few places, it is of no use.
  std::array<NodeId, 7> nodes;
};

/// A cache. Whatever it hands out depends on the world alone, and lists are in file order.
class Solids {
 public:
  /// Catches up with a world: a later or earlier state of the last one, or another altogether.
  void update(const World& world);

  /// The same, just after orbits and spins have moved. Until `end_tick`, `shift_at` tells by how
  /// much.
  void update_driven(const World& world);

  /// Forgets those shifts, and catches up with the bodies.
  void end_tick(const World& world);

  /// Catches up with a body that a tick has just moved and left awake, if that is quickly done.
  /// Its parts are claimed, and the next update is with this world. Threads may share the bodies.
  void follow(NodeId id, const Column<Transform>& transforms, const Column<Body>& bodies);

  const Solid& operator[](NodeId id) const { return solids_[id.slot]; }
  const WorldMatrices& matrices() const { return matrices_; }

  /// Whether a body may sleep: not if it spins, or if something above it moves.
  bool may_sleep(NodeId id) const {
    return !has_moving_parent(id) && !lineages_[id.slot].is_driven;
  }

  /// Whether a node above this one orbits, spins or is a body.
  bool has_moving_parent(NodeId id) const { return lineages_[id.slot].has_moving_parent; }

  /// How far a node's orbit and spin, and those above it, took a point in this tick.
  vec3 shift_at(NodeId id, vec3 point) const;

  /// The same for the node's own origin.
  vec3 travel(NodeId id) const;

  /// The bodies that are awake.
  std::span<const NodeId> awake() const { return awake_; }

  /// The solid terrains.
  std::span<const NodeId> terrains() const { return terrains_; }

  bool has_sleepers() const { return !sleepers_.empty(); }

  /// Lists the solids that overlap `bounds`, or that did so as they were driven in this tick. It
  /// leaves out bodies that are awake, whatever the roles.
  void find(const Bounds& bounds, Roles roles, std::vector<NodeId>& found) const;

  /// The same for the fixed and the driven ones, sooner if the last search was nearby.
  void find_immovable(const Bounds& bounds, Vicinity& vicinity, std::vector<NodeId>& found) const;

  /// Changes whenever any solid does.
  Stamp stamp() const { return stamp_; }

  /// Lists the sleepers near which anything but an awake body has changed since the last call.
  /// Only this depends on history: after a fresh start it lists them all.
  void take_disturbed(std::vector<NodeId>& disturbed);

  /// Puts nodes into file order.
  void sort(std::vector<NodeId>& nodes) const;

 private:
  /// What a node has from its place in the tree.
  struct Lineage {
    bool is_absent = true;  ///< Held, or not in the tree.
    bool is_driven = false;
    bool has_moving_parent = false;
    uint8_t own_parts = 0;
    bool is_listed = false;  ///< Whether it is in `driven_`.
    bool is_disturbed = false;
    uint32_t step = UINT32_MAX;  ///< Its index in `steps_`.
  };

  /// One tick of a driven node: a point p moves by travel + turn·(p − origin).
  struct Step {
    NodeId node;
    vec3 origin, travel;
    mat3 turn;
    Bounds swept;
  };

  void find_stale(const Tree& tree);
  void mark(NodeId id);
  void trace(const Tree& tree, std::span<const NodeId> nodes);
  void refresh_stale(const Tree& tree);
  void refresh(NodeId id, const FormParts& parts, const Column<Body>& bodies);
  void reshape(NodeId id, const FormParts& parts);
  void add_driven(const Bounds& bounds, std::vector<NodeId>& found) const;
  Role role_of(NodeId id, const Body* body) const;
  Grid* grid_of(const Solid& solid);
  void disturb_around(const Bounds& bounds);
  void disturb(NodeId id);
  void tidy_lists();

  WorldMatrices matrices_;
  FormMaker forms_;
  std::vector<Solid> solids_;  ///< Indexed by slot, like `lineages_`.
  std::vector<Lineage> lineages_;
  std::vector<uint8_t> is_stale_;  ///< Apart, since other threads keep reading the lineages.
  Grid fixed_, carriers_, sleepers_;
  Stamp stamp_ = 0, fixed_stamp_ = 0;
  std::vector<NodeId> awake_, terrains_, driven_, disturbed_, stale_, nearby_;
  bool lists_changed_ = false;
  std::vector<Step> steps_;
  std::vector<mat4> matrices_before_;
  ColumnWatch body_watch_;
  std::array<ColumnWatch, 12> watches_;
  float gravity_ = 0;
};

/// How near something must be for a body of a size, at a place, to count it as a contact. It covers
/// twice what gravity adds to a tick's motion.
inline float contact_margin(float size, vec3 place, float gravity) {
  return 0.03f * size + std::abs(gravity) * seconds_per_tick * seconds_per_tick +
         4 * grain_at(place);
}

}  // namespace lightwalk
