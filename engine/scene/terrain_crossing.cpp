// Steps half a cell at a time, and then bisects.
#include "engine/scene/terrain_crossing.hpp"

#include <algorithm>

namespace lightwalk {

std::optional<float> first_crossing(const Heightfield& surface, vec3 origin, vec3 direction,
                                    float length) {
  const auto is_above = [&](float t) -> std::optional<bool> {
    const vec3 point = origin + t * direction;
    const std::optional<float> height = surface.height_at(point.x, point.z);
    return height ? std::optional(point.y > *height) : std::nullopt;
  };
  const float cells = length * glm::length(vec2(direction.x, direction.z)) / surface.cell();
  if (!std::isfinite(cells + origin.x + origin.z)) return std::nullopt;
  const int steps = int(std::min(2 * cells, 1e6f)) + 1;
  // Only the steps that pass over the terrain need a look.
  glm::dvec2 over(0, steps);
  for (const int axis : {0, 2}) {
    const double stride = double(direction[axis]) * length / steps;
    if (stride == 0) continue;
    const double enters = -origin[axis] / stride,
                 leaves = enters + surface.bounds().max[axis] / stride;
    over = {std::max(over.x, std::min(enters, leaves) - 1),
            std::min(over.y, std::max(enters, leaves) + 1)};
  }
  for (int step = int(std::min<double>(over.x, steps)); step < over.y; ++step) {
    float near = length * float(step) / float(steps);
    float far = length * float(step + 1) / float(steps);
    const std::optional<bool> side = is_above(near);
    if (!side || is_above(far) != !*side) continue;
    for (int halving = 0; halving < 24; ++halving) {
      const float middle = (near + far) / 2;
      (is_above(middle) == side ? near : far) = middle;
    }
    return far;
  }
  return std::nullopt;
}

}  // namespace lightwalk
