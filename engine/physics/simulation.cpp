// The order of work in a tick.
#include "engine/physics/simulation.hpp"

#include "engine/physics/clearance.hpp"
#include "engine/physics/dynamics.hpp"
#include "engine/physics/rays.hpp"
#include "engine/physics/ride.hpp"
#include "engine/physics/sleep.hpp"
#include "engine/physics/volumes.hpp"
#include "engine/physics/walker.hpp"
#include "engine/scene/day.hpp"
#include "engine/scene/route.hpp"

namespace lightwalk {

struct Simulation::Caches {
  Solids solids;
  Finds finds;
  Surroundings around{solids, finds};
  Waker waker;
  Dynamics dynamics;
};

namespace {

Surroundings& surroundings_in(const World& world, Simulation& simulation) {
  simulation.caches().solids.update(world);
  return simulation.caches().around;
}

void settle(Surroundings& around, Camera& camera, bool walks) {
  camera.position = clear_place(around, Figure(camera, walks), camera.position);
}

}  // namespace

Simulation::Simulation() = default;
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

Simulation::Caches& Simulation::caches() {
  if (!caches_) caches_ = std::make_unique<Caches>();
  return *caches_;
}

void advance(World& world, Simulation& simulation) {
  Surroundings& around = surroundings_in(world, simulation);
  Simulation::Caches& caches = simulation.caches();
  const std::optional<Platform> platform = find_platform(around, world.camera);
  place_orbits(world.nodes, ++world.tick);
  turn_spins(world.nodes);
  drive_routes(world.nodes);
  advance_day(world);
  caches.solids.update_driven(world);
  caches.waker.wake(world, caches.solids);
  const auto carried = [&] {
    return platform ? within_limits(carried_by(*platform, world)) : vec3(0);
  };
  caches.dynamics.step(world, caches.solids, carried());
  if (platform) turn_with(*platform, world);
  world.camera.ride = within_limits(with_pushes(around, world.camera, carried()));
  caches.solids.end_tick(world);
}

void walk(World& world, Simulation& simulation, vec3 wished_velocity, bool jump) {
  Surroundings& around = surroundings_in(world, simulation);
  const vec3 velocity = within_limits({wished_velocity.x, 0, wished_velocity.z});
  take_ride(around, world.camera, true);
  settle(around, world.camera, true);
  push_bodies(world, around, velocity);
  move_walker(world, around, velocity, jump);
  settle(around, world.camera, true);
}

void glide(World& world, Simulation& simulation, vec3 displacement) {
  Surroundings& around = surroundings_in(world, simulation);
  Camera& camera = world.camera;
  camera.velocity = vec3(0);
  camera.grounded = false;
  take_ride(around, camera, false);
  settle(around, camera, false);
  if (displacement == vec3(0)) return;
  const Figure figure(camera, false);
  const vec3 motion = within_limits(displacement);
  camera.position +=
      slide(around, figure.hull_at(camera.position), motion, figure.rule(camera.position, motion));
  settle(around, camera, false);
}

void settle_camera(World& world, Simulation& simulation) {
  settle(surroundings_in(world, simulation), world.camera, world.camera.mode == CameraMode::walk);
}

std::optional<RayHit> cast_ray(const World& world, Simulation& simulation, const Ray& ray,
                               float max_distance, NodeId ignored) {
  const vec3 direction = unit_or(ray.direction, vec3(0));
  const bool is_finite = std::isfinite(dot(ray.origin, direction));
  if (direction == vec3(0) || !is_finite || !(max_distance >= 0)) return std::nullopt;
  return first_along(surroundings_in(world, simulation), {ray.origin, direction},
                     std::min(max_distance, float(4 * limits::magnitude)),
                     world.nodes.contains(ignored) && ignored != Tree::root ? ignored : NodeId{});
}

std::optional<float> ground_height(const World& world, Simulation& simulation, float x, float z) {
  const auto ground = ground_at(surroundings_in(world, simulation).solids, {x, 0, z});
  return ground ? std::optional(ground->height) : std::nullopt;
}

std::vector<NodeId> find_overlaps(const World& world, Simulation& simulation, vec3 center,
                                  float radius) {
  return solids_in(surroundings_in(world, simulation), {center, vec3(0), std::min(radius, 1e10f)});
}

std::vector<NodeId> find_overlaps(const World& world, Simulation& simulation, const Bounds& box) {
  const Bounds finite{within_limits(box.min), within_limits(box.max)};
  return solids_in(surroundings_in(world, simulation), {finite.center(), finite.size() / 2.0f});
}

std::span<const Collision> collisions(Simulation& simulation) {
  return simulation.caches().dynamics.collisions();
}

Volumes find_volumes(const World& world, Simulation& simulation, const VolumeQuery& query) {
  return find_volumes(world, surroundings_in(world, simulation), query);
}

bool is_touching(const World& world, Simulation& simulation, NodeId body, NodeId other) {
  return is_touching(world, surroundings_in(world, simulation), body, other);
}

}  // namespace lightwalk
