// Tests a box against a light's range, and the ball around it against a spot's cone.
#include "engine/render/light_reach.hpp"

namespace lightwalk {
namespace {

bool cone_may_touch(const LightSource& light, const Bounds& box) {
  const vec3 offset = box.center() - light.position;
  const float along = dot(offset, light.direction);
  const float aside = length(offset - along * light.direction);
  const float cosine = light.cos_half_cone;
  const float sine = std::sqrt(1 - cosine * cosine);
  // The nearest point of the cone is on its side, unless that would be behind its tip.
  const bool is_behind_tip = along * cosine + aside * sine < 0;
  const float gap = is_behind_tip ? length(offset) : aside * cosine - along * sine;
  const float rounding = 1e-3f * std::abs(along);
  return gap <= length(box.size()) / 2 + rounding;
}

}  // namespace

bool may_reach(const LightSource& light, const Bounds& box) {
  if (light.is_directional) return true;
  const float in_ranges_squared =
      distance_squared(box, light.position) * light.inverse_range * light.inverse_range;
  return in_ranges_squared < 1 && (!light.is_spot || cone_may_touch(light, box));
}

}  // namespace lightwalk
