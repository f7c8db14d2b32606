// Speeds up and brakes along a curve.
#include "engine/scene/route.hpp"

#include <algorithm>

#include "engine/core/error.hpp"
#include "engine/core/field_table.hpp"
#include "engine/scene/motion.hpp"

namespace lightwalk {
namespace {

constexpr double tick = 1.0 / ticks_per_second;
constexpr double arrival = 1e-3;  // m

/// The route whose curve and distance count for a node: its own, or that of the node it follows.
const Route& leader_of(const Tree& tree, const Route& route) {
  const Route* leader = route.follows ? tree.find<Route>(route.follows) : nullptr;
  return leader ? *leader : route;
}

/// A route's own curve, brought up to date, or null if it has no line.
const Curve* lay(Tree& tree, NodeId id) {
  const Route& route = *tree.find<Route>(id);
  const auto laid = route.course.has_line()
                        ? lay_course(tree, tree.parent(id), route.course, route.laid)
                        : nullptr;
  if (laid != route.laid) tree.edit<Route>(id).laid = laid;
  return laid ? &laid->curve : nullptr;
}

void put_on_line(Tree& tree, NodeId id) {
  const Route& route = *tree.find<Route>(id);
  const Route& leader = leader_of(tree, route);
  if (!leader.laid) return;
  const Curve& curve = leader.laid->curve;
  const double distance = double(leader.distance) + route.offset;
  const Transform& now = tree.transform(id);
  const Transform wished{curve.at(distance), curve.turn_at(distance), now.scale};
  if (wished.position != now.position || wished.rotation != now.rotation) tree.set(id, wished);
}

/// Metres from a route's place to where it must stop.
double left_to_go(const Route& route, const Curve& curve) {
  const double goal = route.destination ? *route.destination : 2 * limits::magnitude;
  return (curve.closed() ? goal : std::clamp(goal, 0.0, double(float(curve.length())))) -
         route.distance;
}

void drive(Route& route, const Curve& curve) {
  const double left = left_to_go(route, curve);
  const double change = route.acceleration * tick;
  if (std::abs(left) < arrival && std::abs(route.speed) <= 2 * change + arrival / tick) {
    route.distance = float(route.distance + left);
    route.speed = 0;
    return;
  }
  // Braking tick by tick from a speed v covers v² / 2a + v·tick / 2.
  const double stoppable =
      std::sqrt(change * change / 4 + 2 * route.acceleration * std::abs(left)) - change / 2;
  const double wished =
      std::copysign(std::min({double(route.top_speed), stoppable, std::abs(left) / tick}), left);
  route.speed = float(std::clamp(wished, route.speed - change, route.speed + change));
  double distance = route.distance + route.speed * tick;
  if (!curve.closed() && (distance < 0 || distance > curve.length())) {
    distance = std::clamp(distance, 0.0, curve.length());
    route.speed = 0;
  } else if (curve.closed() && !route.destination && curve.length() > 0) {
    distance -= std::floor(distance / curve.length()) * curve.length();
  }
  route.distance = float(std::clamp(distance, -limits::magnitude, limits::magnitude));
}

/// The speed of the nearest route at or above a node.
float speed_at(const Tree& tree, NodeId id) {
  while (id && !tree.find<Route>(id)) id = tree.parent(id);
  return id ? leader_of(tree, *tree.find<Route>(id)).speed : 0;
}

void roll(Tree& tree, NodeId id, const Wheel& wheel) {
  const float speed = speed_at(tree, tree.parent(id));
  if (speed == 0) return;
  const quat before = tree.transform(id).rotation;
  const quat after =
      normalize(turn_about(x_axis, glm::degrees(-speed * tick / wheel.radius)) * before);
  tree.edit<Transform>(id).rotation = after;
  for (NodeId child = tree.first_child(id); child; child = tree.next_sibling(child)) {
    if (!tree.find<Rod>(child)) continue;
    quat& rotation = tree.edit<Transform>(child).rotation;
    rotation = normalize(conjugate(after) * before * rotation);
  }
}

}  // namespace

const Type& Route::fields() {
  static const Type type = record<Route>(
      inlined<&Route::course>(),
      field<&Route::distance>("distance", "How far along it is", {.unit = "m"}),
      field<&Route::destination>("destination", "The distance at which it brakes to a stop",
                                 {.unit = "m"}),
      field<&Route::speed>("speed", "Its present speed; negative is backwards", {.unit = "m/s"}),
      field<&Route::top_speed>("top_speed", "In either direction",
                               {.range = not_negative, .unit = "m/s"}),
      field<&Route::acceleration>("acceleration", "For starting and for braking",
                                  {.range = positive, .unit = "m/s²"}),
      field<&Route::follows>("follows", "A sibling whose line and motion it shares"),
      field<&Route::offset>("offset", "Added to the distance; negative is behind", {.unit = "m"}),
      unsaved<&Route::laid>());
  return type;
}

const Type& Wheel::fields() {
  static const Type type = record<Wheel>(
      field<&Wheel::radius>("radius", "Radius at the tread", {.range = positive, .unit = "m"}));
  return type;
}

const Type& Rod::fields() {
  static const Type type = record<Rod>();
  return type;
}

void check_route(const Tree& tree, NodeId id) {
  const Route& route = *tree.find<Route>(id);
  if (!route.follows) return route.course.require_line();
  if (!route.course.points.empty() || !route.course.path.empty()) {
    throw Error("a route that 'follows' another shares its line; remove 'points' and 'path'");
  }
  if (leader_of(tree, route).follows || tree.parent(route.follows) != tree.parent(id)) {
    throw Error("'follows' must name a sibling whose route has its own line; name the first one");
  }
}

void place_route(Tree& tree, NodeId id) {
  lay(tree, id);
  put_on_line(tree, id);
}

void find_routes(const Tree& tree, std::vector<NodeId>& routes) {
  routes.clear();
  tree.column<Route>().for_each([&](NodeId id, const Route&) { routes.push_back(id); });
  std::partition(routes.begin(), routes.end(),
                 [&](NodeId id) { return !tree.find<Route>(id)->follows; });
}

void drive_routes(Tree& tree) {
  thread_local std::vector<NodeId> routes;
  find_routes(tree, routes);
  for (const NodeId id : routes) {
    if (const Curve* curve = lay(tree, id)) drive(tree.edit<Route>(id), *curve);
    put_on_line(tree, id);
  }
  tree.column<Wheel>().for_each([&](NodeId id, const Wheel& wheel) { roll(tree, id, wheel); });
}

}  // namespace lightwalk
