// Sounds the depth of a lake on a grid, and surveys the skyline around it.
#include "engine/render/lake.hpp"

#include <algorithm>

#include "engine/scene/terrain.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

constexpr float most_cells = 64;  ///< Along a side.
constexpr int skyline_bearings = 256;
constexpr float farthest_hill = 3000;
constexpr float fading_shore = 0.25f;  ///< In metres, as in water.frag.
constexpr float bottomless = 100;      ///< The depth where there is no terrain.

/// A square grid in the world's x and z.
struct Grid {
  vec2 first{0};
  float cell = 1;
  int side = 0;  ///< Corners along a side.
};

/// The grid of the first terrain below, halved or doubled until it has about the right fineness.
Grid grid_for(const Tree& tree, vec3 center, float radius) {
  Grid grid;
  for (const NodeId id : nodes_with<Terrain>(tree)) {
    const Heightfield* surface = tree.find<Terrain>(id)->surface.get();
    const mat4 matrix = world_from_local(tree, id);
    if (!surface || !surface_height(*surface, matrix, center.x, center.z)) continue;
    grid = {{matrix[3].x, matrix[3].z}, surface->cell() * length(vec3(matrix[0]))};
    break;
  }
  grid.cell *= std::exp2(std::ceil(std::log2(2 * radius / most_cells / grid.cell)));
  grid.first += grid.cell * floor((vec2(center.x, center.z) - radius - grid.first) / grid.cell);
  grid.side = int(std::min(most_cells, 2 * radius / grid.cell)) + 3;
  return grid;
}

vec4 sound_depth(const Tree& tree, vec3 center, float radius, vec2 place, float cell) {
  const vec2 middle(center.x, center.z);
  const auto depth_at = [&](vec2 at) {
    const float ground = ground_height(tree, at.x, at.y).value_or(center.y - bottomless);
    // At its radius the lake ends as if on a bank.
    return std::min(center.y - ground, radius - distance(at, middle));
  };
  const vec2 rise(depth_at(place + vec2(cell, 0)) - depth_at(place - vec2(cell, 0)),
                  depth_at(place + vec2(0, cell)) - depth_at(place - vec2(0, cell)));
  const float depth = depth_at(place);
  return {place - middle, depth, depth / std::max(length(rise) / (2 * cell), 0.05f)};
}

vec2 skyline_towards(const Tree& tree, vec3 center, float radius, double bearing) {
  const vec2 along(cos_degrees(bearing), sin_degrees(bearing));
  vec2 steepest(farthest_hill, -bottomless);
  // Banks within the radius would be steep only from the middle.
  for (float away = std::max(radius, 1.0f); away < farthest_hill;) {
    const auto ground = ground_height(tree, center.x + along.x * away, center.z + along.y * away);
    if (ground && (*ground - center.y) / away > steepest.y / steepest.x) {
      steepest = {away, *ground - center.y};
    }
    away *= 1.04f;
  }
  return steepest;
}

}  // namespace

Lake make_lake(const Tree& tree, vec3 center, float radius) {
  Lake lake;
  const Grid grid = grid_for(tree, center, radius);
  std::vector<std::pair<float, std::array<uint32_t, 3>>> wet;
  const auto add_if_wet = [&](std::array<uint32_t, 3> triangle) {
    const vec4 a = lake.corners[triangle[0]], b = lake.corners[triangle[1]],
               c = lake.corners[triangle[2]];
    const vec4 least = min(a, min(b, c));
    if (max(a, max(b, c)).z > 0) wet.emplace_back(least.w < fading_shore ? 0 : least.z, triangle);
  };
  for (int row = 0; row < grid.side; ++row) {
    for (int column = 0; column < grid.side; ++column) {
      const auto here = uint32_t(lake.corners.size());
      const vec2 place = grid.first + grid.cell * vec2(column, row);
      lake.corners.push_back(sound_depth(tree, center, radius, place, grid.cell));
      if (row == 0 || column == 0) continue;
      const uint32_t north = here - grid.side;
      add_if_wet({north - 1, here - 1, north});
      add_if_wet({north, here - 1, here});
    }
  }
  std::ranges::sort(wet, std::greater());
  for (const auto& [depth, triangle] : wet) {
    lake.least_depths.push_back(depth);
    lake.indices.insert(lake.indices.end(), triangle.begin(), triangle.end());
  }
  for (int index = 0; index < skyline_bearings; ++index) {
    const double bearing = 360 * (index + 0.5) / skyline_bearings;
    lake.skyline.push_back(skyline_towards(tree, center, radius, bearing));
  }
  return lake;
}

}  // namespace lightwalk
