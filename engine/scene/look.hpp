// The parts that take a picture beyond the classic equation: tone mapping, shadows and ground
// cover.
#pragma once

#include "engine/scene/lighting.hpp"

namespace lightwalk {

/// A part of the whole world. Light is summed in linear units, and a curve fits it to the screen.
struct ToneMapping {
  float exposure = 1;

  static const Type& fields();
};

/// A part of the whole world. The sun's shadows are those of the things in an upright cylinder.
struct Shadows {
  vec3 center{0};  ///< The middle of its base.
  float radius = 30;
  float height = 30;

  static const Type& fields();
};

/// Whether a light has shadows, or whether the shapes at and below a node throw them.
enum class Shadow { cast, none };
std::vector<std::string_view> choice_names(Shadow);

/// Paints the terrain of its node with grass, rock and paths, in place of a texture.
struct GroundCover {
  vec3 path_color{0.72f, 0.62f, 0.46f};
  float rock_slope = 40;
  float patches = 0.5f;
  float grain = 0.5f;
  float occlusion = 0.5f;

  bool operator==(const GroundCover&) const = default;
  static const Type& fields();
};

/// A colour as the world's equation takes it: in linear light if it has tone mapping.
vec3 as_light(const World& world, vec3 color);

/// The same for a light's three colours. Its `intensity` is linear already.
PlacedLight as_light(const World& world, PlacedLight light);

/// The same for a material's three.
Reflectance as_light(const World& world, Reflectance reflectance);

/// What the screen shows for a sum of the equation's terms, from 0 to 1.
vec3 as_shown(const World& world, vec3 light);

/// Whether the shape of a node throws a shadow: the nearest `shadow` at or above it decides.
bool throws_shadow(const Tree& tree, NodeId id);

}  // namespace lightwalk
