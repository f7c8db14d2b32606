// Boxes, windows, railings and roofs.
#include "game/art/joinery.hpp"

namespace lightwalk::art {

Form slab(vec2 half, float bottom, float top) {
  return box({-half.x, bottom, -half.y}, {half.x, top, half.y});
}

Form beam(float half_width, vec2 low, vec2 high) {
  return box({-half_width, low.x, low.y}, {half_width, high.x, high.y});
}

Form barrel(float height, float radius, float front, float back) {
  return rod(12, {0, height, front}, {0, height, back}, radius, radius);
}

void add_window(Sculpture& house, Sculpture& panes, vec3 middle, float turn, float half) {
  const auto block = [&](vec3 reach) { return placed(box(-reach, reach), middle, turn * y_axis); };
  house.add(Paint::timber, block({half + 0.1f, half + 0.1f, 0.04}));
  panes.add(Paint::lit_glass, block({half, half, 0.06}));
  house.add(Paint::timber, block({half, 0.03, 0.08}));
  house.add(Paint::timber, block({0.03, half, 0.08}));
}

void add_railing(Sculpture& owner, Paint posts, Paint rails, const std::vector<vec3>& feet,
                 float height) {
  for (size_t i = 0; i < feet.size(); ++i) {
    owner.add(posts,
              placed(lathe(4, {{0.09, 0}, {0.09, height + 0.1f}, {0, height + 0.18f}}), feet[i]));
    if (i == 0) continue;
    for (const float share : {0.55f, 1.0f}) {
      const vec3 up = share * height * y_axis;
      owner.add(rails, rod(4, feet[i - 1] + up, feet[i] + up, 0.06f * share, 0.06f * share));
    }
  }
}

void add_pitched_roof(Sculpture& house, Paint paint, vec2 half, float eaves, float ridge) {
  constexpr int courses = 4;
  const vec3 top = ridge * y_axis;
  const vec3 down{half.x, eaves - ridge, 0};
  const float pitch = glm::degrees(std::atan2(down.y, down.x));
  const Form course = slab({0.56f * length(down) / courses, half.y}, 0, 0.12);
  for (const float turn : {0.0f, 180.0f}) {
    const auto add = [&](Paint with, const Form& form) {
      house.add(with, placed(form, vec3(0), turn * y_axis));
    };
    // Each course is a little flatter than the roof, so it laps over the one below.
    for (int i = 0; i < courses; ++i) {
      add(paint,
          placed(course, top + down * (float(i) + 0.5f) / float(courses), {0, 0, pitch + 5}));
    }
    for (const float end : {-half.y, half.y}) {
      add(Paint::timber, rod(4, top + down + end * z_axis, top + end * z_axis, 0.15, 0.15));
    }
  }
  house.add(Paint::timber, slab({0.14, half.y + 0.2f}, ridge - 0.05f, ridge + 0.18f));
}

}  // namespace lightwalk::art
