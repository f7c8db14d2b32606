// How a surface answers light.
#pragma once

#include <memory>
#include <string>

#include "engine/core/fields.hpp"
#include "engine/core/files.hpp"
#include "engine/core/image.hpp"
#include "engine/core/math.hpp"

namespace lightwalk {

/// Where the lighting equation is evaluated.
enum class Shading {
  phong,    ///< At each pixel.
  gouraud,  ///< At each vertex.
  flat,     ///< At each pixel, with the face's normal.
};
std::vector<std::string_view> choice_names(Shading);

/// The material terms of the lighting equation. A node names one through a `MaterialId` part.
struct Material {
  std::string name;
  vec3 ambient{0.2f};
  vec3 diffuse{0.8f};
  vec3 specular{0};
  vec3 emissive{0};
  float shininess = 0;
  Shading shading = Shading::phong;
  bool half_vector = false;
  std::optional<Path> texture;
  std::shared_ptr<const Image> image;  ///< The texture's pixels, once loaded.
  float opacity = 1;
  // Only a model's own materials have these.
  bool clamps_texture = false;     ///< Its edge goes on beyond 0–1, in place of repeating.
  bool blends_texture = false;     ///< Its alpha multiplies the opacity, in place of cutting holes.
  bool has_vertex_colors = false;  ///< They multiply ambient and diffuse.

  /// Whether it is blended over what lies behind it.
  bool is_see_through() const { return opacity < 1 || blends_texture; }

  static const Type& fields();
};

}  // namespace lightwalk
