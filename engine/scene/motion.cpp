// Moves orbiting and spinning nodes.
#include "engine/scene/motion.hpp"

#include "engine/core/field_table.hpp"

namespace lightwalk {
namespace {

constexpr Rule as_period{.range = {.allows_zero = false}, .unit = "s"};

double degrees_after(int64_t ticks, float period) {
  return 360 * double(ticks) / (double(period) * ticks_per_second);
}

}  // namespace

const Type& Orbit::fields() {
  static const Type type = record<Orbit>(
      field<&Orbit::center>("center", "In the parent's frame", {.unit = "m"}),
      field<&Orbit::radius>("radius", "Radius", {.range = not_negative, .unit = "m"}),
      field<&Orbit::period>("period",
                            "Time for a lap, counter-clockwise from above; negative reverses it",
                            as_period),
      field<&Orbit::phase>("phase", "Where it is at tick 0: +X at 0, and −Z at 90", {.unit = "°"}));
  return type;
}

const Type& Spin::fields() {
  static const Type type = record<Spin>(
      field<&Spin::axis>("axis", "In the node's own frame", {.style = Style::direction}),
      field<&Spin::period>("period", "Time for a counter-clockwise turn; negative reverses it",
                           as_period));
  return type;
}

vec3 position_at(const Orbit& orbit, int64_t tick) {
  const double angle = orbit.phase + degrees_after(tick, orbit.period);
  return orbit.center + orbit.radius * vec3(cos_degrees(angle), 0, -sin_degrees(angle));
}

void place_orbits(Tree& tree, int64_t tick) {
  Column<Transform>& transforms = tree.edit_column<Transform>();
  tree.column<Orbit>().for_each([&](NodeId id, const Orbit& orbit) {
    transforms.edit(id).position = position_at(orbit, tick);
  });
}

void turn_spins(Tree& tree) {
  Column<Transform>& transforms = tree.edit_column<Transform>();
  tree.column<Spin>().for_each([&](NodeId id, const Spin& spin) {
    quat& rotation = transforms.edit(id).rotation;
    rotation =
        normalize(rotation * turn_about(unit_or(spin.axis, y_axis), degrees_after(1, spin.period)));
  });
}

}  // namespace lightwalk
