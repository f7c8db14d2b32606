// The terrain generator. Saves hold its parameters, so its output for them never changes.
#pragma once

#include <string>

#include "engine/core/fields.hpp"
#include "engine/geometry/heightfield.hpp"

namespace lightwalk {

/// A ring of mountains around the middle of a landscape. They add nothing within `radius`.
struct Mountains {
  float radius = 50;
  float width = 70;
  float height = 70;
  float spacing = 100;

  static const Type& fields();
};

/// A level circle of ground: a building site, a terrace or the bed of a pond.
struct Clearing {
  vec2 center{0};  ///< x and z from the middle of the landscape.
  float radius = 10;
  float height = 0;
  float blend = 10;

  static const Type& fields();
};

/// A smooth way through points, along which the ground is graded: level from side to side, and
/// without bumps.
struct GroundPath {
  std::string name;
  std::vector<vec2> points;  ///< x and z from the middle of the landscape.
  std::vector<std::optional<float>> heights;
  bool closed = false;
  float width = 2.5f;
  float blend = 4;

  void check() const;
  static const Type& fields();
};

/// Hills, plus mountains, levelled by each clearing and then graded by each path. Lengths are
/// metres, so a finer cell gives the same land in more detail.
struct Landscape {
  int seed = 1;
  int size = 257;
  float height = 30;
  float spacing = 100;
  float roughness = 0.45f;
  float ridges = 0;
  std::optional<Mountains> mountains;
  std::vector<Clearing> clearings;
  std::vector<GroundPath> paths;

  static const Type& fields();
};

/// The heights of a landscape whose samples are `cell` metres apart.
HeightGrid generate_heights(const Landscape& landscape, float cell);

}  // namespace lightwalk
