// Measures how far one picture is from another, and shows where.
#pragma once

#include "engine/core/image.hpp"
#include "engine/core/math.hpp"

namespace lightwalk {

/// What a pixel is compared with.
enum class Edges {
  counted,  ///< The same pixel of the other picture.
  ignored,  ///< The range of that pixel and its eight neighbours, which forgives a shift by one.
};

/// Errors are in levels of 255, and count red, green and blue but not alpha.
struct PictureDifference {
  std::vector<uint8_t> errors;  ///< Of each pixel's worst channel, row by row from the top left.
  int max_error = 0;
  ivec2 worst{0};         ///< The first pixel with that error.
  double mean_error = 0;  ///< Of every channel of every pixel.
  double psnr = 0;  ///< 10·log₁₀(255² / mean squared error) dB; infinite without any error.

  /// The number of pixels whose error is greater than `tolerance`.
  size_t count_over(int tolerance) const;
};

/// The same whichever picture comes first. Throws an Error if their sizes differ.
PictureDifference difference_between(const Image& a, const Image& b, Edges edges = Edges::counted);

/// The colour for an error of 1 to 255: blue, through orange at 16, to near white. It gets
/// brighter all the way, so it reads without telling hues apart.
vec3 heat_color(int error);

/// Pixels over the tolerance in their `heat_color`, and the rest as a dim grey copy of `reference`.
Image heat_map(const Image& reference, const PictureDifference& difference, int tolerance);

}  // namespace lightwalk
