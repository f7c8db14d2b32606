// Words and arrows that sit at points of the world, over the picture.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/render/view.hpp"

namespace lightwalk {

/// Where a point of the world is in a picture, in pixels from the top left. Nothing if it is
/// behind the eye.
std::optional<vec2> pixel_of(const View& view, vec3 point);

/// Words on a dark plate, centred on a pixel.
void mark_words(vec2 middle, std::string_view words, vec3 color);

/// A direction with a letter for its name.
struct Arrow {
  std::string_view letter;
  vec3 direction{0};
  vec3 color{1};
};

/// Arrows of one length from a point of the world. Their letters keep clear of each other.
void mark_arrows(const View& view, vec3 origin, float length, std::span<const Arrow> arrows);

}  // namespace lightwalk
