// Many copies of a model, strewn over a terrain. Saves hold the rules, so the places that they give
// never change.
#pragma once

#include "engine/geometry/bvh.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"

namespace lightwalk {

/// A round piece of ground.
struct Circle {
  vec2 center{0};  ///< x and z from the middle of the terrain.
  float radius = 10;

  static const Type& fields();
};

/// The form in which each copy is solid.
enum class ScatterSolid { none, trunk, box, mesh };
std::vector<std::string_view> choice_names(ScatterSolid);

/// One copy, upright, in the frame of the scatter's node.
struct Instance {
  vec3 position{0};
  float scale = 1;
  vec2 facing{1, 0};  ///< The x and z of its X axis, a unit vector.
  float luck = 0;     ///< From 0 to 1; the luckier is drawn from further away.
};

/// The matrix that puts a model, scaled by `size`, where an instance is.
inline mat4 matrix_of(const Instance& it, float size) {
  const float scale = it.scale * size;
  const vec2 x = it.facing * scale;
  return {{x.x, 0, x.y, 0}, {0, scale, 0, 0}, {-x.y, 0, x.x, 0}, vec4(it.position, 1)};
}

/// Where a scatter's rules have put its copies.
struct Planting {
  /// The copies in one square of ground, and the box around their models.
  struct Cell {
    Bounds bounds;
    std::vector<Instance> instances;
  };

  /// Calls `visit(cell)` for the cells whose boxes pass `wanted(box)`.
  template <class Wanted, class Visit>
  void search(Wanted wanted, Visit visit) const {
    tree.search(wanted, [&](uint32_t index) {
      if (wanted(cells[index].bounds)) visit(cells[index]);
    });
  }

  std::vector<Cell> cells;
  Bvh tree;
  std::shared_ptr<const ModelData> solids;  ///< All their solid forms in one mesh, or null.
  std::shared_ptr<const Heightfield> ground;
};

/// Strews a model over the terrain of the node's parent.
struct Scatter {
  Model model;
  int seed = 1;
  float spacing = 8;
  vec2 scale{0.8f, 1.2f};
  std::vector<Circle> within;
  std::vector<Circle> avoid;
  std::optional<float> clearance = 1;
  std::optional<vec2> height;
  std::optional<vec2> slope;
  float clumping = 0;
  float clump_size = 40;
  ScatterSolid solid = ScatterSolid::none;
  float trunk_radius = 0.25f;
  float draw_distance = 150;
  std::optional<Model> far_model;
  float far_distance = 40;
  std::shared_ptr<const Planting> planting;  ///< Null until loaded.

  static const Type& fields();
};

/// How many places a scatter tries on a terrain that reaches this far from its middle. Throws if
/// there are too many.
double places_of(const Scatter& scatter, vec2 reach);

/// Applies a scatter's rules to a terrain. Both must be loaded. Throws if there are too many.
Planting plant(const Scatter& scatter, const Terrain& terrain);

}  // namespace lightwalk
