// Cutting an outline of very many corners into triangles, in time n·log n.
#pragma once

#include <vector>

#include "engine/core/math.hpp"

namespace lightwalk {

/// Three indices for each triangle that fills a counter-clockwise outline. There may be none at all
/// if the outline crosses or touches itself.
std::vector<uint32_t> sweep_outline(const std::vector<glm::dvec2>& outline);

}  // namespace lightwalk
