// Compares two pictures channel by channel.
#include "engine/lab/picture_difference.hpp"

#include <algorithm>

#include "engine/core/error.hpp"

namespace lightwalk {
namespace {

using glm::ivec3;

ivec3 levels_at(const Image& image, int x, int y) {
  const uint8_t* pixel = image.pixel(x, y);
  return {pixel[0], pixel[1], pixel[2]};
}

/// How far each channel lies outside the range of the pixels within `reach` of (x, y).
ivec3 outside_range(ivec3 levels, const Image& other, int x, int y, int reach) {
  ivec3 lowest(255);
  ivec3 highest(0);
  for (int row = std::max(y - reach, 0); row <= std::min(y + reach, other.height - 1); ++row) {
    for (int column = std::max(x - reach, 0); column <= std::min(x + reach, other.width - 1);
         ++column) {
      lowest = min(lowest, levels_at(other, column, row));
      highest = max(highest, levels_at(other, column, row));
    }
  }
  return abs(levels - clamp(levels, lowest, highest));
}

/// Taken one way only, the neighbours would excuse a thin line that one picture lacks.
ivec3 errors_at(const Image& a, const Image& b, int x, int y, Edges edges) {
  const int reach = edges == Edges::ignored ? 1 : 0;
  return max(outside_range(levels_at(a, x, y), b, x, y, reach),
             outside_range(levels_at(b, x, y), a, x, y, reach));
}

/// Darker than any `heat_color`.
vec3 dim_grey(ivec3 levels) {
  constexpr vec3 luma{0.299f, 0.587f, 0.114f};
  return vec3(0.25f * dot(vec3(levels) / 255.0f, luma));
}

}  // namespace

size_t PictureDifference::count_over(int tolerance) const {
  return std::ranges::count_if(errors, [&](int error) { return error > tolerance; });
}

PictureDifference difference_between(const Image& a, const Image& b, Edges edges) {
  if (a.width != b.width || a.height != b.height) {
    throw Error(fmt::format("the pictures are {}x{} and {}x{} pixels; draw both at the same size",
                            a.width, a.height, b.width, b.height));
  }
  PictureDifference difference;
  difference.errors.reserve(size_t(a.width) * a.height);
  int64_t sum = 0;
  int64_t sum_of_squares = 0;
  for (int y = 0; y < a.height; ++y) {
    for (int x = 0; x < a.width; ++x) {
      const ivec3 off = errors_at(a, b, x, y, edges);
      const int error = std::max({off.r, off.g, off.b});
      difference.errors.push_back(error);
      sum += off.r + off.g + off.b;
      sum_of_squares += off.r * off.r + off.g * off.g + off.b * off.b;
      if (error <= difference.max_error) continue;
      difference.max_error = error;
      difference.worst = {x, y};
    }
  }
  const double channels = 3.0 * a.width * a.height;
  difference.mean_error = double(sum) / channels;
  difference.psnr = sum == 0 ? std::numeric_limits<double>::infinity()
                             : 10 * std::log10(255 * 255 * channels / double(sum_of_squares));
  return difference;
}

vec3 heat_color(int error) {
  constexpr vec3 blue{0.25f, 0.35f, 1};
  constexpr vec3 orange{1, 0.6f, 0.1f};
  constexpr vec3 pale{1, 1, 0.85f};
  const float heat = std::log2(float(error)) / 4;
  return heat < 1 ? mix(blue, orange, heat) : mix(orange, pale, heat - 1);
}

Image heat_map(const Image& reference, const PictureDifference& difference, int tolerance) {
  Image map{reference.width, reference.height};
  map.rgba.reserve(reference.rgba.size());
  for (int y = 0; y < map.height; ++y) {
    for (int x = 0; x < map.width; ++x) {
      const int error = difference.errors[size_t(y) * map.width + x];
      const vec3 color =
          error > tolerance ? heat_color(error) : dim_grey(levels_at(reference, x, y));
      const glm::u8vec3 levels = color * 255.0f + 0.5f;
      map.rgba.insert(map.rgba.end(), {levels.r, levels.g, levels.b, 255});
    }
  }
  return map;
}

}  // namespace lightwalk
