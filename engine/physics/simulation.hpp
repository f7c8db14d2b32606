// Moves bodies and the camera through a world, one tick at a time, and answers questions about it.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/geometry/bounds.hpp"
#include "engine/scene/world.hpp"

namespace lightwalk {

/// Caches and scratch space for the functions below. It holds no state: a fresh one gives the same
/// bits, only more slowly, and one may serve any sequence of worlds.
class Simulation {
 public:
  Simulation();
  Simulation(Simulation&&) noexcept;
  Simulation& operator=(Simulation&&) noexcept;
  ~Simulation();

  /// What it holds, which only the physics folder knows.
  struct Caches;
  Caches& caches();

 private:
  std::unique_ptr<Caches> caches_;
};

/// One tick of everything but the camera: the clock, then orbits, spins and routes, then bodies.
void advance(World& world, Simulation& simulation);

/// One tick of the walker, after `advance`. `wished_velocity` is level, in m/s.
void walk(World& world, Simulation& simulation, vec3 wished_velocity, bool jump);

/// Moves the flying camera, sliding along whatever is in the way. With nothing in the way its
/// position grows by exactly `displacement`. Call it every tick, so that moving things push it.
void glide(World& world, Simulation& simulation, vec3 displacement);

/// Lifts the camera out of or from under anything. A camera in free air, or where `walk` or
/// `glide` left it, does not change by a bit.
void settle_camera(World& world, Simulation& simulation);

/// Where a ray meets a solid. The unit normal faces the ray's origin.
struct RayHit {
  NodeId node;
  float distance = 0;
  vec3 point{0};
  vec3 normal{0};
};

/// The first solid surface within `max_distance` metres along a ray. It passes through `ignored`
/// and the nodes below that.
std::optional<RayHit> cast_ray(const World& world, Simulation& simulation, const Ray& ray,
                               float max_distance, NodeId ignored = {});

/// The height of the highest solid terrain at (x, z), if there is one.
std::optional<float> ground_height(const World& world, Simulation& simulation, float x, float z);

/// The solids that reach into a ball, or hold it, in file order.
std::vector<NodeId> find_overlaps(const World& world, Simulation& simulation, vec3 center,
                                  float radius);

/// The same for a box.
std::vector<NodeId> find_overlaps(const World& world, Simulation& simulation, const Bounds& box);

/// A body running into something, or being struck by it.
struct Collision {
  NodeId body;   ///< Of two bodies, the earlier in the file.
  NodeId other;  ///< None for the walker.
  vec3 point{0};
  vec3 normal{0};   ///< Of unit length, from `other` towards `body`.
  float speed = 0;  ///< How fast they closed in along the normal, in m/s.
};

/// What met in the last `advance` at 0.1 m/s or more, each pair once, in file order of `body`. So
/// resting and rolling on even ground do not count. Valid until the next `advance`, which also
/// renews it.
std::span<const Collision> collisions(Simulation& simulation);

}  // namespace lightwalk
