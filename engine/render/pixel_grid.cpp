// Projects a ball, and compares the circle around its outline with the nearest pixel's centre.
#include "engine/render/pixel_grid.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

/// In pixels. A rasteriser rounds each vertex to a grid that may be as coarse as this.
constexpr float rounding = 1 / 16.0f;

/// No less than the most by which a matrix lengthens anything, even if it shears: the greatest
/// eigenvalue of MᵀM is at most its greatest sum of a column.
float most_stretch_of(const mat3& matrix) {
  const mat3 squared = transpose(matrix) * matrix;
  const vec3 sums = abs(squared[0]) + abs(squared[1]) + abs(squared[2]);
  return std::sqrt(std::max({sums.x, sums.y, sums.z}));
}

}  // namespace

PixelGrid::PixelGrid(const View& view)
    : eye_(view.camera.position),
      camera_from_world_(transpose(world_from_camera(view))),
      middle_(vec2(view.size) / 2.0f),
      focal_length_(frustum_of(view).focal_length) {}

bool PixelGrid::misses_every_pixel(vec3 center, float radius, const mat4& matrix) const {
  const vec3 seen = camera_from_world_ * (center - eye_);
  const float depth = -seen.z;
  radius = radius * most_stretch_of(mat3(matrix)) + 1e-6f * length(center);
  if (!(depth > radius)) return false;
  const float reach = focal_length_ * radius * length(seen) / (depth * (depth - radius));
  const vec2 place = middle_ + vec2(seen) * (focal_length_ / depth);
  return length(fract(place) - 0.5f) > reach + rounding;
}

}  // namespace lightwalk
