// Smooth lines through points. Generated terrain depends on every bit of these.
#pragma once

#include <span>
#include <vector>

#include "engine/core/math.hpp"

namespace lightwalk {

/// What `Curve::through` would make.
struct CurveSize {
  double points = 0;
  double length = 0;  ///< Along straight lines between the knots, so a little too short.
};
CurveSize size_through(std::span<const vec3> knots, bool closed);

/// A line of short straight steps. A closed one ends where it starts.
class Curve {
 public:
  /// A smooth curve through two or more knots, in steps of about half a metre.
  static Curve through(std::span<const vec3> knots, bool closed);

  /// Joins two or more points as they are.
  Curve(std::vector<vec3> points, bool closed);

  const std::vector<vec3>& points() const { return points_; }
  bool closed() const { return closed_; }
  double length() const { return distances_.back(); }

  /// How far along it one of its points is.
  double distance_of(size_t point) const { return distances_[point]; }

  /// For a curve that was made through knots, the index of each among the points.
  const std::vector<size_t>& knots() const { return knots_; }

  /// The place at a distance along it. A closed curve repeats, and an open one runs straight on.
  vec3 at(double distance) const;

  /// The turn without roll that points −Z along it, as a short wagon would stand there.
  quat turn_at(double distance) const;

  /// Irons the bumps out of one height for each point, over about √passes / 3 metres. An even
  /// gradient stays as it is, and so do the ends and the heights that are `pinned`.
  void smooth(std::vector<double>& heights, int passes, const std::vector<bool>& pinned = {}) const;

 private:
  std::vector<vec3> points_;
  std::vector<double> distances_;
  std::vector<size_t> knots_;
  bool closed_;
};

}  // namespace lightwalk
