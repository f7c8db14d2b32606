// Joins knots with cubic arcs, and measures the result.
#include "engine/scene/curve.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

constexpr float step_length = 0.5f;  // m
constexpr float fewest_steps = 8;    // From one knot to the next.
constexpr float most_steps = 2000;

/// The unit direction at a knot, halfway between those of the chords on either side.
vec3 tangent_at(std::span<const vec3> knots, size_t index, bool closed) {
  const size_t last = knots.size() - 1;
  const vec3 here = knots[index];
  const vec3 before = index > 0 ? knots[index - 1] : closed ? knots[last] : here;
  const vec3 after = index < last ? knots[index + 1] : closed ? knots[0] : here;
  return unit_or(unit_or(here - before, vec3(0)) + unit_or(after - here, vec3(0)), vec3(0));
}

int steps_over(float span) {
  return int(std::clamp(span / step_length, fewest_steps, most_steps));
}

}  // namespace

CurveSize size_through(std::span<const vec3> knots, bool closed) {
  CurveSize size;
  for (size_t i = closed ? 0 : 1; i < knots.size(); ++i) {
    const float span = distance(knots[i], knots[(i + knots.size() - 1) % knots.size()]);
    size = {size.points + steps_over(span), size.length + span};
  }
  return size;
}

Curve Curve::through(std::span<const vec3> knots, bool closed) {
  std::vector<vec3> points;
  std::vector<size_t> places;
  for (size_t i = 0; i < knots.size(); ++i) {
    places.push_back(points.size());
    const size_t next = (i + 1) % knots.size();
    if (next == 0 && !closed) break;
    const vec3 chord = knots[next] - knots[i];
    const float span = glm::length(chord);
    const vec3 leaving = tangent_at(knots, i, closed) * span - chord;
    const vec3 arriving = tangent_at(knots, next, closed) * span - chord;
    const int steps = steps_over(span);
    for (int step = 0; step < steps; ++step) {
      // Hermite's cubic, written as the chord plus a bulge.
      const float t = float(step) / float(steps);
      points.push_back(knots[i] + t * chord + t * (1 - t) * ((1 - t) * leaving - t * arriving));
    }
  }
  points.push_back(closed ? knots.front() : knots.back());
  Curve curve(std::move(points), closed);
  curve.knots_ = std::move(places);
  return curve;
}

Curve::Curve(std::vector<vec3> points, bool closed)
    : points_(std::move(points)), distances_{0}, closed_(closed) {
  for (size_t i = 1; i < points_.size(); ++i) {
    distances_.push_back(distances_.back() + glm::distance(points_[i - 1], points_[i]));
  }
}

vec3 Curve::at(double distance) const {
  if (closed_ && length() > 0) distance -= std::floor(distance / length()) * length();
  const size_t end =
      std::upper_bound(distances_.begin() + 1, distances_.end() - 1, distance) - distances_.begin();
  const vec3 way = unit_or(points_[end] - points_[end - 1], vec3(0));
  return points_[end - 1] + way * float(distance - distances_[end - 1]);
}

quat Curve::turn_at(double distance) const {
  const double reach = std::min(1.0, length() / 20);
  return turn_towards(unit_or(at(distance + reach) - at(distance - reach), -z_axis));
}

void Curve::smooth(std::vector<double>& heights, int passes,
                   const std::vector<bool>& pinned) const {
  for (int pass = 0; pass < passes; ++pass) {
    const std::vector<double> old = heights;
    for (size_t i = 1; i + 1 < old.size(); ++i) {
      const double span = distances_[i + 1] - distances_[i - 1];
      if (span == 0 || (!pinned.empty() && pinned[i])) continue;
      const double share = (distances_[i] - distances_[i - 1]) / span;
      heights[i] = (old[i] + old[i - 1] + (old[i + 1] - old[i - 1]) * share) / 2;
    }
  }
}

}  // namespace lightwalk
