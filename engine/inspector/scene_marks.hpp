// Words and arrows that sit at points of the world, over the picture.
#pragma once

#include <optional>
#include <string_view>

#include "engine/render/view.hpp"

namespace lightwalk {

/// Where a point of the world is in a picture, in pixels from the top left. Nothing if it is
/// behind the eye.
std::optional<vec2> pixel_of(const View& view, vec3 point);

/// Words on a dark plate, centred on a pixel.
void mark_words(vec2 middle, std::string_view words, vec3 color);

/// An arrow between two points of the world, with its name at the tip.
void mark_arrow(const View& view, vec3 from, vec3 to, std::string_view name, vec3 color);

}  // namespace lightwalk
