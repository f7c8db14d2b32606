// Explains a pixel's colour, term by term.
#pragma once

#include "engine/render/picked.hpp"
#include "engine/scene/lighting.hpp"

namespace lightwalk {

/// What one light gives one point.
struct LightShare {
  PlacedLight light;
  LightTerms factors{};
  float shadow = 1;  ///< The share of the diffuse and specular terms that a shadow leaves.
  vec3 mirror{0};    ///< R
  vec3 half{0};      ///< H
  // The three terms, with the material's colours and the texture multiplied in.
  vec3 ambient{0};
  vec3 diffuse{0};
  vec3 specular{0};
};

/// The equation at one point.
struct Evaluation {
  DrawnPoint point;
  vec3 to_eye{0};  ///< V
  float weight = 1;
  vec3 world_ambient{0};  ///< The term, like those of a LightShare.
  std::vector<LightShare> lights;
  vec3 color{0};  ///< The sum; clamped, unless the world has tone mapping.
};

/// The surface that a pixel shows, and how it gets its colour.
struct Explanation {
  /// Under tone mapping these two, and every light and term, are in linear light.
  Picked surface;
  Reflectance reflectance;
  /// At the point itself; under Gouraud shading, the blend of `corners`.
  Evaluation result;
  /// Only under Gouraud shading.
  std::vector<Evaluation> corners;
  std::optional<float> exposure;  ///< Only under tone mapping.
  vec3 shown{0};                  ///< The result as the screen shows it.
  float clarity = 1;              ///< The share of that which fog leaves.
  vec3 color{0};                  ///< What the pixel should be.
};

/// A pixel. Without a surface it shows the background or the sky.
struct Probe {
  ivec2 pixel{0};
  vec3 drawn{0};
  std::optional<Explanation> explanation;
};

/// Evaluates the equation on the CPU. Mistakes are left out, so that they show as a difference.
Explanation explain(const World& world, const Picked& surface, vec3 eye);

}  // namespace lightwalk
