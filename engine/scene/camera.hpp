// The player's eye, and named places for it.
#pragma once

#include <string>

#include "engine/scene/transform.hpp"

namespace lightwalk {

enum class CameraMode { walk, fly, lab };
std::vector<std::string_view> choice_names(CameraMode);

/// Looks along its −Z. It collides as a ball of `radius` around the eye, and when walking as a
/// body of that radius that stands `eye_height` below the eye.
struct Camera {
  vec3 position{0};
  quat rotation = no_rotation;
  float fov = 60;
  CameraMode mode = CameraMode::fly;
  float radius = 0.4f;
  float eye_height = 1.7f;
  std::optional<float> fly_speed;  ///< Always set once loaded.
  std::optional<vec3> pivot;
  vec3 velocity{0};
  bool grounded = false;
  vec3 ride{0};  ///< From `advance` to the `walk` or `glide` that follows it, and otherwise zero.
  Placement placement;

  static const Type& fields();
};

/// A named view.
struct Bookmark {
  std::string name;
  vec3 position{0};
  quat rotation = no_rotation;
  std::optional<float> fov;
  Placement placement;

  static const Type& fields();
};

/// The bookmark with that name. Throws an Error that suggests another if there is none.
const Bookmark& bookmark_named(const std::vector<Bookmark>& bookmarks, std::string_view name);

/// The camera as it would be at a bookmark.
Camera at_bookmark(Camera camera, const Bookmark& bookmark);

}  // namespace lightwalk
