// What the renderer can tell about a frame: the surface at a pixel, and the shader that drew it.
#pragma once

#include <array>
#include <string>

#include "engine/core/ids.hpp"
#include "engine/scene/material.hpp"

namespace lightwalk {

/// How much of a light its shadow map lets through to a point.
struct ShadowFactor {
  NodeId light;
  float share = 1;
};

/// A point of a surface as it is drawn, in the world. The unit normal is the one that lights it.
struct DrawnPoint {
  vec3 position{0};
  vec3 normal = y_axis;
  vec3 tint{1};                         ///< In linear light, if the world has tone mapping.
  std::array<ShadowFactor, 2> shadows;  ///< The sun's and a spot's.
};

/// The surface at the centre of a pixel, from the very triangle that was drawn there.
struct Picked {
  NodeId node;        ///< For a light's bulb, the light; its material is then only emissive.
  Material material;  ///< With the shading that the view modes give it.
  DrawnPoint point;   ///< Under flat shading, with the face's normal.
  vec3 texture{1};    ///< As it was filtered.
  std::array<DrawnPoint, 3> corners;
  vec3 weights{0};    ///< Each corner's share of the point.
  float opacity = 1;  ///< The material's, times the texture's where that is blended.
  vec3 behind{0};     ///< If that is below 1, the colour that it is blended over.
  uint32_t member = 0, triangle = 0;  ///< Where it is in the frame's plan.
};

/// An active attribute or uniform of a shader program.
struct ShaderVariable {
  bool is_attribute = false;
  std::string name;
  std::string type;  ///< As GLSL spells it.
  int size = 1;
  int location = -1;
};

}  // namespace lightwalk
