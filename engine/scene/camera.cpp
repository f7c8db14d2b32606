// The field tables of the camera and of bookmarks.
#include "engine/scene/camera.hpp"

#include "engine/core/field_table.hpp"

namespace lightwalk {
namespace {

constexpr Rule as_view_angle{.range = {0, 179, false}, .unit = "°"};

}  // namespace

std::vector<std::string_view> choice_names(CameraMode) {
  return {"walk", "fly", "lab"};
}

const Type& Camera::fields() {
  static const Type type = record<Camera>(
      field<&Camera::position>("position", "The eye", {.unit = "m"}),
      field<&Camera::rotation>("rotation", "As for a node; it looks along −Z", {.unit = "°"}),
      field<&Camera::fov>("fov", "Vertical field of view", as_view_angle),
      field<&Camera::mode>("mode", "How the keys move it"),
      field<&Camera::radius>("radius", "How close it comes to solid things",
                             {.range = positive, .unit = "m"}),
      field<&Camera::eye_height>("eye_height", "Height above the ground when walking",
                                 {.range = positive, .unit = "m"}),
      field<&Camera::fly_speed>("fly_speed", "In proportion to the world if left out",
                                {.range = positive, .unit = "m/s"}),
      field<&Camera::pivot>("pivot",
                            "Unless it walks, the mouse orbits this point and the wheel zooms",
                            {.unit = "m"}),
      field<&Camera::velocity>("velocity", "The walker's velocity", {.unit = "m/s"}),
      field<&Camera::grounded>("grounded", "Whether the walker stands on something"),
      field<&Camera::ride>("ride", "How far moving things are about to carry or push it",
                           {.unit = "m", .saved_at_default = false}),
      inlined<&Camera::placement>());
  return type;
}

const Type& Bookmark::fields() {
  static const Type type =
      record<Bookmark>(field<&Bookmark::name>("name", "What `--bookmark` calls it"),
                       field<&Bookmark::position>("position", "The eye", {.unit = "m"}),
                       field<&Bookmark::rotation>("rotation", "As for a node", {.unit = "°"}),
                       field<&Bookmark::fov>("fov", "The camera's if left out", as_view_angle),
                       inlined<&Bookmark::placement>());
  return type;
}

const Bookmark& bookmark_named(const std::vector<Bookmark>& bookmarks, std::string_view name) {
  std::vector<std::string_view> names;
  for (const Bookmark& bookmark : bookmarks) {
    if (bookmark.name == name) return bookmark;
    names.push_back(bookmark.name);
  }
  throw Error(fmt::format("the world has no bookmark '{}'; {}", name, suggest(name, names)));
}

Camera at_bookmark(Camera camera, const Bookmark& bookmark) {
  camera.position = bookmark.position;
  camera.rotation = bookmark.rotation;
  camera.fov = bookmark.fov.value_or(camera.fov);
  return camera;
}

}  // namespace lightwalk
