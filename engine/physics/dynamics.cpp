// Reads bodies from the world, hands them out to threads, and writes them back.
#include "engine/physics/dynamics.hpp"

#include <algorithm>

#include "engine/core/parallel.hpp"
#include "engine/physics/clearance.hpp"
#include "engine/physics/placing.hpp"

namespace lightwalk {
namespace {

/// Few enough that a task's data stays in the fastest cache.
constexpr size_t bodies_per_task = 64;

/// What a thread works with. Nothing in it outlasts a task.
struct Workbench {
  Finds finds;
  SolidContacts finder;
  Batch batch;
};

Workbench& workbench() {
  thread_local Workbench bench;
  return bench;
}

/// Keeps underground bodies from being trapped there. In so tight a loop the processor waits for
/// the samples of many at once, and later searches find them in its cache.
void lift_onto(const Solid& terrain, const Solids& solids, std::span<Mover> movers) {
  for (Mover& mover : movers) {
    const float ground = height_under(terrain, mover.hull.center);
    if (ground <= mover.hull.center.y || mover.size == 0) continue;
    if (solids.matrices().is_within(terrain.node, mover.node)) continue;
    mover.hull.center.y = ground + mover.hull.reach(y_axis);
  }
}

void meet_walker(Mover& mover, const Hull& walker, vec3 ride, std::vector<Contact>& contacts) {
  const std::optional<Contact> contact = walker_contact(mover, walker, ride);
  if (!contact) return;
  contacts.push_back(*contact);
  // Nothing would wake a body that leaned on the walker, once that had gone.
  mover.is_pushed = true;
}

void place(const Mover& mover, Tree& tree, Column<Transform>& transforms, const Solids& solids) {
  const vec3 travel = mover.hull.center - solids[mover.node].center + mover.motion;
  place_body(transforms.claimed(mover.node), tree, solids, mover.node, travel, mover.turn);
}

Collision collision_at(const Contact& contact, std::span<const Mover> movers) {
  const Mover& a = movers[contact.a];
  return {.body = a.node,
          .other = contact.b == Contact::solid ? contact.other : movers[contact.b].node,
          .point = a.hull.center + a.motion - a.hull.reach(contact.normal) * contact.normal,
          .normal = contact.normal,
          .speed = contact.impact};
}

}  // namespace

void Dynamics::step(World& world, Solids& solids, vec3 ride) {
  const size_t count = solids.awake().size();
  movers_.resize(count);
  boxes_.resize(count);
  vicinities_.resize(count);
  contact_ends_.resize(count);
  outputs_.resize(std::max(outputs_.size(), count / bodies_per_task + 1));
  for (Output& output : outputs_) output.strikes.clear();
  if (count == 0) return;
  const auto gather_block = [&](size_t begin, size_t end) {
    gather(world, solids, ride, begin, end);
  };
  for_each_block(count, bodies_per_task, std::cref(gather_block));

  islands_.find(count, pair_finder_.find(boxes_, [this, &solids](Pair pair) {
    const Mover& a = movers_[pair.a];
    const Mover& b = movers_[pair.b];
    return may_meet(a, b) &&
           !(solids.has_moving_parent(b.node) && solids.matrices().is_within(b.node, a.node));
  }));
  cut_batches();

  Column<Transform>& transforms = world.nodes.edit_column<Transform>();
  transforms.claim(solids.awake());
  world.nodes.edit_column<Body>().claim(solids.awake());
  const auto solve = [&](size_t number, size_t) { solve_batch(world, solids, number); };
  for_each_block(batch_ends_.size() - 1, 1, std::cref(solve));
  for (size_t i = 0; i < count; ++i) {
    if (solids.has_moving_parent(solids.awake()[i]))
      place(movers_[i], world.nodes, transforms, solids);
  }
}

void Dynamics::gather(const World& world, const Solids& solids, vec3 ride, size_t begin,
                      size_t end) {
  const Column<Body>& bodies = world.nodes.column<Body>();
  for (size_t i = begin; i < end; ++i) {
    const NodeId id = solids.awake()[i];
    Mover& mover = *std::construct_at(&movers_[i], solids[id], *bodies.find(id), world.gravity);
    // A body lives in the world's frame, so a parent that orbits or spins does not take it along.
    if (solids.has_moving_parent(id)) mover.hull.center -= solids.travel(id);
  }
  const auto movers = std::span(movers_).subspan(begin, end - begin);
  for (const NodeId id : solids.terrains()) lift_onto(solids[id], solids, movers);

  Workbench& bench = workbench();
  Surroundings around(solids, bench.finds);
  bench.finder.prepare(solids, movers);
  const bool has_walker = world.camera.mode == CameraMode::walk;
  const Hull walker = Figure(world.camera, true).hull_at(world.camera.position);
  std::vector<Contact>& contacts = outputs_[begin / bodies_per_task].contacts;
  contacts.clear();
  for (size_t i = begin; i < end; ++i) {
    Mover& mover = movers_[i];
    if (mover.size > 0) {
      around.find_immovable(mover.sweep().bounds(), vicinities_[i], mover.node);
      bench.finder.add(around, i - begin, contacts);
      if (has_walker) meet_walker(mover, walker, ride, contacts);
    }
    contact_ends_[i] = contacts.size();
    boxes_[i] = mover.box();
  }
}

std::span<const Contact> Dynamics::solid_contacts_of(uint32_t mover) const {
  const uint32_t begin = mover % bodies_per_task == 0 ? 0 : contact_ends_[mover - 1];
  return std::span(outputs_[mover / bodies_per_task].contacts)
      .subspan(begin, contact_ends_[mover] - begin);
}

void Dynamics::cut_batches() {
  const std::span<const IslandEnd> ends = islands_.ends();
  batch_ends_.assign(1, 0);
  for (uint32_t island = 1; island < ends.size(); ++island) {
    const size_t size = ends[island].body - ends[batch_ends_.back()].body;
    if (size >= bodies_per_task || island + 1 == ends.size()) batch_ends_.push_back(island);
  }
}

void Dynamics::fill(Batch& batch, size_t number) const {
  const std::span<const IslandEnd> ends = islands_.ends();
  const uint32_t offset = ends[batch_ends_[number]].body;
  batch.clear();
  for (uint32_t i = offset; i < ends[batch_ends_[number + 1]].body; ++i) {
    prefetch(std::span<const Mover>(&movers_[islands_.bodies()[i]], 1));
    prefetch(solid_contacts_of(islands_.bodies()[i]));
  }
  for (uint32_t island = batch_ends_[number] + 1; island <= batch_ends_[number + 1]; ++island) {
    for (uint32_t i = ends[island - 1].body; i < ends[island].body; ++i) {
      const uint32_t index = islands_.bodies()[i];
      batch.add(movers_[index], boxes_[index], solid_contacts_of(index));
    }
    for (uint32_t i = ends[island - 1].pair; i < ends[island].pair; ++i) {
      batch.add({islands_.pairs()[i].a - offset, islands_.pairs()[i].b - offset});
    }
    batch.end_island();
  }
}

// A body below something that moves is placed later, after all that is above it.
void Dynamics::solve_batch(World& world, Solids& solids, size_t number) {
  Workbench& bench = workbench();
  Surroundings around(solids, bench.finds);
  fill(bench.batch, number);
  bench.batch.solve(around, world.gravity);

  const std::span<const Mover> movers = bench.batch.movers();
  const auto indices = islands_.bodies().subspan(islands_.ends()[batch_ends_[number]].body);
  Column<Body>& bodies = world.nodes.edit_column<Body>();
  Column<Transform>& transforms = world.nodes.edit_column<Transform>();
  for (size_t i = 0; i < movers.size(); ++i) {
    bodies.claimed(movers[i].node) = movers[i].body;
    if (solids.has_moving_parent(movers[i].node)) {
      movers_[indices[i]] = movers[i];
    } else {
      place(movers[i], world.nodes, transforms, solids);
    }
  }
  for (const Mover& mover : movers) {
    if (mover.body.still_ticks < ticks_to_sleep) solids.follow(mover.node, transforms, bodies);
  }
  for (const Contact& contact : bench.batch.contacts()) {
    if (contact.impact < least_impact) continue;
    outputs_[number].strikes.push_back({indices[contact.a], collision_at(contact, movers)});
  }
}

std::span<const Collision> Dynamics::collisions() {
  strikes_.clear();
  for (const Output& output : outputs_) {
    for (const Strike& strike : output.strikes) strikes_.push_back(&strike);
  }
  // One body's are all from one batch, so their addresses are in a fixed order.
  std::ranges::sort(strikes_, {}, [](const Strike* it) {
    return std::tuple(it->mover, -it->collision.speed, it);
  });
  collisions_.clear();
  size_t first_of_body = 0;
  for (const Strike* strike : strikes_) {
    const Collision& collision = strike->collision;
    if (!collisions_.empty() && collisions_.back().body != collision.body) {
      first_of_body = collisions_.size();
    }
    // A body may strike several faces of one solid.
    const auto earlier = std::span(collisions_).subspan(first_of_body);
    if (std::ranges::count(earlier, collision.other, &Collision::other) == 0) {
      collisions_.push_back(collision);
    }
  }
  return collisions_;
}

}  // namespace lightwalk
