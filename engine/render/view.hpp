// What a picture is taken from: a camera, a size, and the frustum that they make.
#pragma once

#include <array>

#include "engine/geometry/bounds.hpp"
#include "engine/scene/camera.hpp"

namespace lightwalk {

/// A camera, and a picture's width and height in pixels.
struct View {
  Camera camera;
  ivec2 size{1280, 720};
};

/// The pyramid that a view sees. It has no far end.
struct Frustum {
  vec3 eye{0};
  std::array<vec3, 5> inward{};  ///< The normals of its sides, and the way it looks.
  float focal_length = 1;        ///< Pixels that one metre covers at a distance of one metre.
};

/// The camera's rotation.
mat3 world_from_camera(const View& view);

/// The unit line of sight through a place in the picture, in pixels from its top left corner.
glm::dvec3 ray_through(const View& view, vec2 place);

Frustum frustum_of(const View& view);

/// False only if all of a box in the world is outside the frustum.
bool may_see(const Frustum& frustum, const Bounds& box);

/// The furthest near plane whose corners are still inside the camera's `radius`.
float furthest_near_plane(const View& view);

/// Projects points that are relative to the eye. Depth is near / distance along the view: 1 on the
/// near plane and 0 at infinity, where floats are densest, so its precision is the same everywhere.
/// Clip y points down, because the canvas's first row is its top.
mat4 clip_from_relative(const View& view, float near_plane);

}  // namespace lightwalk
