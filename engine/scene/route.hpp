// The parts of a vehicle: the route that it drives along, its wheels and their rods.
#pragma once

#include "engine/scene/course.hpp"

namespace lightwalk {

/// Drives a node along a course in its parent's frame, with its −Z ahead.
struct Route {
  Course course;
  float distance = 0;
  std::optional<float> destination;  ///< Without one it runs to the end, or round for ever.
  float speed = 0;
  float top_speed = 4;
  float acceleration = 0.8f;
  NodeId follows;
  float offset = 0;
  std::shared_ptr<const LaidCourse> laid;  ///< Null until loaded, and for one that follows.

  static const Type& fields();
};

/// Rolls about its parent's X axis as the route above it moves.
struct Wheel {
  float radius = 0.5f;

  static const Type& fields();
};

/// Marks a child of a wheel that circles with it without turning.
struct Rod {
  static const Type& fields();
};

/// Throws unless a route has either a line of its own, or a leader that has one.
void check_route(const Tree& tree, NodeId id);

/// Brings a route's curve up to date, and puts its node on it. A leader comes before its followers.
void place_route(Tree& tree, NodeId id);

/// Lists the nodes that have a route, those that follow another last.
void find_routes(const Tree& tree, std::vector<NodeId>& routes);

/// Moves every route by one tick's worth, and rolls its wheels.
void drive_routes(Tree& tree);

}  // namespace lightwalk
