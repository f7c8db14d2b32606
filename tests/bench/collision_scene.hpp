// The scenes of the collision benchmark, and what it asks of an engine.
#pragma once

#include <memory>
#include <vector>

#include "engine/geometry/heightfield.hpp"

namespace lightwalk {

/// Balls over a terrain with fixed cubes on it, in terms that any engine can be given.
struct CollisionScene {
  static constexpr float radius = 0.5f;
  static constexpr float restitution = 0.4f;
  static constexpr float friction = 0.5f;
  static constexpr float gravity = 9.81f;

  struct Box {
    vec3 center;
    float edge;
  };

  std::shared_ptr<const Heightfield> terrain;
  std::vector<Box> boxes;
  std::vector<vec3> balls;
};

/// 513² samples of hills 40 m high, 200 cubes of edge 2–6 m, and balls 1–10 m above a central
/// square of side `spread`.
CollisionScene hills_scene(int balls, float spread);

/// Level ground with rows of cubes that are fixed, or of balls that lie on it, and one ball that
/// bounces beside them.
CollisionScene quiet_scene(int cubes, int balls);

/// One ball at rest on a plane slope.
CollisionScene slope_scene(float degrees);

/// A physics engine that has been given a scene.
class CollisionEngine {
 public:
  virtual ~CollisionEngine() = default;
  /// Simulates 1/60 s.
  virtual void tick() = 0;
  virtual vec3 position(size_t ball) const = 0;
  virtual vec3 velocity(size_t ball) const = 0;
};

/// The scene in Lightwalk, as an ordinary world with default settings.
std::unique_ptr<CollisionEngine> lightwalk_engine(const CollisionScene& scene);

/// The scene in Bullet.
std::unique_ptr<CollisionEngine> bullet_engine(const CollisionScene& scene);

/// The scene in Jolt, on two threads. It is only built where Jolt is installed.
std::unique_ptr<CollisionEngine> jolt_engine(const CollisionScene& scene);

}  // namespace lightwalk
