// A view's frustum and projection.
#include "engine/render/view.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

/// Half the picture's width and height at a distance of 1.
vec2 half_extent(const View& view) {
  const auto height = float(tan_degrees(view.camera.fov / 2));
  return {height * float(view.size.x) / float(view.size.y), height};
}

}  // namespace

mat3 world_from_camera(const View& view) {
  return mat3_cast(normalize(view.camera.rotation));
}

glm::dvec3 ray_through(const View& view, vec2 place) {
  using glm::dvec2;
  const dvec2 across = (dvec2(place) / dvec2(view.size) * 2.0 - 1.0) * dvec2(half_extent(view));
  return normalize(glm::dmat3(world_from_camera(view)) * glm::dvec3(across.x, -across.y, -1));
}

Frustum frustum_of(const View& view) {
  const vec2 half = half_extent(view);
  Frustum frustum{
      .eye = view.camera.position,
      .inward = {vec3(1, 0, -half.x), {-1, 0, -half.x}, {0, 1, -half.y}, {0, -1, -half.y}, -z_axis},
      .focal_length = float(view.size.y) / 2 / half.y};
  const mat3 turn = world_from_camera(view);
  for (vec3& normal : frustum.inward) normal = turn * normalize(normal);
  return frustum;
}

bool may_see(const Frustum& frustum, const Bounds& box) {
  const vec3 center = box.center() - frustum.eye;
  const vec3 rounding = abs(box.max) * 1e-6f;
  const vec3 half = box.size() * 0.5f + rounding;
  return std::ranges::all_of(frustum.inward, [&](vec3 normal) {
    return dot(center, normal) + dot(half, abs(normal)) >= 0;
  });
}

float furthest_near_plane(const View& view) {
  return view.camera.radius / length(vec3(half_extent(view), 1));
}

mat4 clip_from_relative(const View& view, float near_plane) {
  const vec2 half = half_extent(view);
  const mat4 clip_from_camera{vec4(1 / half.x, 0, 0, 0), vec4(0, -1 / half.y, 0, 0),
                              vec4(0, 0, 0, -1), vec4(0, 0, near_plane, 0)};
  return clip_from_camera * mat4(transpose(world_from_camera(view)));
}

}  // namespace lightwalk
