// A world under test, and short ways to furnish and run it.
#pragma once

#include <functional>
#include <random>

#include "engine/physics/simulation.hpp"
#include "engine/scene/body.hpp"
#include "engine/scene/motion.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/scene/traversal.hpp"
#include "tests/support/expect.hpp"

namespace lightwalk {

constexpr float g = 9.81f;

/// Seeded random numbers.
struct Dice {
  std::mt19937 engine{1};

  float operator()(float low, float high) {
    return std::uniform_real_distribution<float>(low, high)(engine);
  }
  /// A point within `reach` of the origin along each axis.
  vec3 point(float reach) {
    return {(*this)(-reach, reach), (*this)(-reach, reach), (*this)(-reach, reach)};
  }
  quat turn() { return turn_by_angles(point(180)); }
};

/// The kinds of level ground, all at y = 0 and at least 20 m from the origin to their edges.
enum class Floor { box, tiles, plane, mesh, terrain };
constexpr Floor all_floors[] = {Floor::box, Floor::tiles, Floor::plane, Floor::mesh,
                                Floor::terrain};

/// A world with its simulation.
struct Stage {
  World world;
  Simulation simulation;

  NodeId ball(vec3 position, float radius, NodeId parent = Tree::root);
  NodeId box(vec3 position, vec3 size, quat rotation = no_rotation, NodeId parent = Tree::root);
  NodeId model(const Mesh& mesh, const Transform& transform);
  /// A square terrain around the origin, with `height(x, z)` at each sample.
  NodeId terrain(int cells, float cell, const std::function<float(float, float)>& height);
  void floor(Floor kind);
  /// Makes a node a body.
  NodeId moving(NodeId id, const Body& body = {});

  vec3 position(NodeId id) const { return origin_of(world.nodes, id); }
  const Body& body(NodeId id) const { return *world.nodes.find<Body>(id); }
  bool sleeps(NodeId id) const { return body(id).still_ticks >= 30; }
  const vec3& eye() const { return world.camera.position; }

  void run(int ticks);
  /// Puts the walker's feet somewhere, and lets it find them.
  void stand_at(vec3 feet);
  void walk_for(int ticks, vec3 velocity, bool jump = false);
  void fly(vec3 displacement);
  /// Whether settling the camera with a fresh simulation leaves it alone.
  bool is_settled() const;
};

}  // namespace lightwalk
