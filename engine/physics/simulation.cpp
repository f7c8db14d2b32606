// The clock, and a camera that keeps above the ground.
#include "engine/physics/simulation.hpp"

#include "engine/scene/motion.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {

struct Simulation::Caches {};

Simulation::Simulation() = default;
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void advance(World& world, Simulation&) {
  place_orbits(world.nodes, ++world.tick);
  turn_spins(world.nodes);
}

void walk(World& world, Simulation&, vec3 wished_velocity, bool) {
  Camera& camera = world.camera;
  const vec3 to = camera.position + wished_velocity * seconds_per_tick;
  if (const auto ground = ground_height(world.nodes, to.x, to.z)) {
    camera.position = {to.x, *ground + camera.eye_height, to.z};
    camera.grounded = true;
  }
}

void glide(World& world, Simulation& simulation, vec3 displacement) {
  world.camera.position += displacement;
  settle_camera(world, simulation);
}

void settle_camera(World& world, Simulation&) {
  Camera& camera = world.camera;
  const float height = camera.mode == CameraMode::walk ? camera.eye_height : camera.radius;
  if (const auto ground = ground_height(world.nodes, camera.position.x, camera.position.z)) {
    camera.position.y = std::max(camera.position.y, *ground + height);
  }
}

std::optional<RayHit> cast_ray(const World&, Simulation&, const Ray&, float) {
  return std::nullopt;
}

}  // namespace lightwalk
