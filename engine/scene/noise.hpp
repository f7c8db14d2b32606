// Smooth random patterns in the plane. They use only integers and the four operations, so they
// give the same bits on every processor.
#pragma once

#include <cstdint>
#include <vector>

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

/// One square of the noise's lattice, and the gradient at each corner, row by row.
struct NoiseCell {
  glm::dvec2 corner;
  glm::dvec2 gradients[2][2];
};

/// Sums a fractal sooner for points that lie close together, by keeping the cell that each
/// layer was last in.
class NoiseWalker {
 public:
  explicit NoiseWalker(const Fractal& fractal);

  /// Rounded hills within 0 to 1.
  double rolling(glm::dvec2 point);

  /// Sharp crests with smooth troughs between them, within 0 to 1.
  double ridged(glm::dvec2 point);

 private:
  double noise(int layer, glm::dvec2 point);

  Fractal fractal_;
  std::vector<NoiseCell> cells_;
};

}  // namespace lightwalk
