// The terrain part, and the height of the ground.
#pragma once

#include <memory>

#include "engine/core/files.hpp"
#include "engine/geometry/heightfield.hpp"
#include "engine/scene/landscape.hpp"
#include "engine/scene/tree.hpp"

namespace lightwalk {

/// How a picture's colours, or a RAW file's bytes, stand for heights.
enum class HeightEncoding {
  grey,
  terrain_rgb,
  terrarium,
  uint8,
  uint16,
  uint16_be,
  int16,
  float32
};
std::vector<std::string_view> choice_names(HeightEncoding);

/// A colour for the ground wherever its height and slope are within bounds.
struct Tint {
  vec3 color{1};
  std::optional<vec2> height;
  std::optional<vec2> slope;
  float blend = 0.2f;

  static const Type& fields();
};

/// A raised tile as files hold it.
struct TerrainEdit {
  int column = 0;
  int row = 0;
  std::shared_ptr<const std::vector<float>> rise;

  void check() const;
  static const Type& fields();
};

/// Ground, from exactly one of a picture, a table or the generator, and what a brush did to it.
struct Terrain {
  std::optional<Path> heightmap;
  std::vector<std::vector<float>> heights;
  std::optional<Landscape> generate;
  std::optional<float> cell;  ///< Always set once loaded.
  std::optional<vec2> height_range;
  std::optional<HeightEncoding> encoding;
  std::optional<int> columns;
  std::optional<float> aspect;  ///< Set on loading, if `cell` comes from a file with oblong cells.
  std::optional<bool> smooth_steps;  ///< None is `auto`: only if there are terraces.
  float texture_size = 8;
  std::vector<Tint> tints;
  std::vector<TerrainEdit> edits;
  std::shared_ptr<const Heightfield> surface;  ///< With the edits. Null until loaded.
  /// During a stroke, whatever is slow to make from the surface waits for its end.
  bool is_under_brush = false;

  void check() const;
  static const Type& fields();
};

/// Whether two terrains start from the same heights, however they edit and colour them.
bool same_source(const Terrain& a, const Terrain& b);

/// A surface with just these edits on its grid: the very same one, if that is what it has.
std::shared_ptr<const Heightfield> with_edits(std::shared_ptr<const Heightfield> surface,
                                              const std::vector<TerrainEdit>& edits);

/// The colour that multiplies the ground's ambient and diffuse terms, as a texture does, at a
/// height and unit normal in the terrain's own frame. It starts white, and each tint in turn
/// paints over it.
vec3 tint_at(const std::vector<Tint>& tints, float height, vec3 normal);

/// Where a vertical line through (x, z) meets a terrain that is placed in the world by a matrix.
std::optional<float> surface_height(const Heightfield& surface, const mat4& world_from_terrain,
                                    float x, float z);

/// The height of the highest terrain at (x, z) in the world, if there is one.
std::optional<float> ground_height(const Tree& tree, float x, float z);

}  // namespace lightwalk
