// Smooth random patterns in the plane. They use only integers and the four operations, so they
// give the same bits on every processor.
#pragma once

#include <cstdint>

#include "engine/core/math.hpp"

namespace lightwalk {

/// Scrambles a number: each bit of it flips about half the bits of the result.
uint32_t scramble(uint32_t number);

/// Gradient noise within −1 to 1, with a hill or a hollow about every unit.
double gradient_noise(uint32_t seed, glm::dvec2 point);

/// Noise at ever finer scales. Each layer is half as wide as the last and `roughness` times as
/// high.
struct Fractal {
  uint32_t seed = 0;
  int layers = 1;
  double roughness = 0.5;
};

/// Rounded hills within 0 to 1.
double rolling_noise(const Fractal& fractal, glm::dvec2 point);

/// Sharp crests with smooth troughs between them, within 0 to 1.
double ridged_noise(const Fractal& fractal, glm::dvec2 point);

}  // namespace lightwalk
