// Gradient noise and its fractal sums. Generated terrain depends on every bit of these.
#include "engine/scene/noise.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

using glm::dvec2;

/// Eight unit vectors, none along the lattice, from the 5-12-13 triangle.
constexpr double longer = 12.0 / 13;
constexpr double shorter = 5.0 / 13;
constexpr dvec2 gradients[] = {{longer, shorter},  {shorter, longer},   {-shorter, longer},
                               {-longer, shorter}, {-longer, -shorter}, {-shorter, -longer},
                               {shorter, -longer}, {longer, -shorter}};

int64_t floor_of(double value) {
  const auto whole = int64_t(value);
  return whole - (value < double(whole) ? 1 : 0);
}

/// Goes from `a` to `b` along 6t⁵ − 15t⁴ + 10t³, which has no slope or curvature at either end.
double ease(double a, double b, double t) {
  return a + (b - a) * (t * t * t * (t * (t * 6 - 15) + 10));
}

NoiseCell cell_at(uint32_t seed, dvec2 point) {
  const int64_t column = floor_of(point.x);
  const int64_t row = floor_of(point.y);
  NoiseCell cell{dvec2(column, row), {}};
  for (int down = 0; down < 2; ++down) {
    const uint32_t row_hash = scramble(seed * 65537 + scramble(uint32_t(row + down)));
    for (int across = 0; across < 2; ++across) {
      cell.gradients[down][across] =
          gradients[scramble(row_hash + uint32_t(column + across)) >> 29];
    }
  }
  return cell;
}

inline double noise_in(const NoiseCell& cell, dvec2 point) {
  const double x = point.x - cell.corner.x;
  const double y = point.y - cell.corner.y;
  const auto along_row = [&](int down) {
    const auto ramp = [&](int across) {
      const dvec2 gradient = cell.gradients[down][across];
      return gradient.x * (x - across) + gradient.y * (y - down);
    };
    return ease(ramp(0), ramp(1), x);
  };
  // Unit gradients reach at most √½.
  return 1.4 * ease(along_row(0), along_row(1), y);
}

/// The weighted mean of `value(layer, point)`. Each layer is turned and shifted, so that their
/// lattices never line up.
template <class Value>
double mean_of_layers(const Fractal& fractal, dvec2 point, Value value) {
  double sum = 0;
  double weights = 0;
  double weight = 1;
  for (int layer = 0; layer < fractal.layers; ++layer) {
    point = {0.8 * point.x - 0.6 * point.y + 0.37, 0.6 * point.x + 0.8 * point.y + 0.71};
    sum += weight * value(layer, point);
    weights += weight;
    weight *= fractal.roughness;
    point *= 2.0;
  }
  return sum / weights;
}

}  // namespace

uint32_t scramble(uint32_t number) {
  constexpr uint32_t golden_ratio = 0x9e3779b1;  // 2³² / φ, made odd
  number = (number ^ number >> 16) * golden_ratio + 1;
  number = (number ^ number >> 15) * golden_ratio;
  return number ^ number >> 16;
}

double gradient_noise(uint32_t seed, dvec2 point) {
  return noise_in(cell_at(seed, point), point);
}

NoiseWalker::NoiseWalker(const Fractal& fractal)
    : fractal_(fractal), cells_(fractal.layers, {dvec2(INFINITY), {}}) {}

inline double NoiseWalker::noise(int layer, dvec2 point) {
  NoiseCell& cell = cells_[layer];
  const dvec2 within = point - cell.corner;
  if (!(std::min(within.x, within.y) >= 0 && std::max(within.x, within.y) < 1)) [[unlikely]] {
    cell = cell_at(fractal_.seed + uint32_t(layer), point);
  }
  return noise_in(cell, point);
}

double NoiseWalker::rolling(dvec2 point) {
  return 0.5 + 0.5 * mean_of_layers(fractal_, point,
                                    [this](int layer, dvec2 at) { return noise(layer, at); });
}

double NoiseWalker::ridged(dvec2 point) {
  // Folding the noise at zero makes a crest. Finer layers show only where coarser ones are high.
  double exposure = 1;
  return mean_of_layers(fractal_, point, [&](int layer, dvec2 at) {
    const double fold = 1 - std::abs(noise(layer, at));
    const double crest = fold * fold * exposure;
    exposure = std::min(2 * crest, 1.0);
    return crest;
  });
}

}  // namespace lightwalk
