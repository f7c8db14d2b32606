// The signs, levers and machines of the valley's puzzles.
#include "game/art/artworks.hpp"
#include "game/art/joinery.hpp"

namespace lightwalk::art {
namespace {

/// The point of the XY plane `radius` from the origin, `degrees` counter-clockwise from +X.
vec3 upright(float degrees, float radius) {
  const vec3 level = around(degrees, radius);
  return {level.x, -level.z, 0};
}

/// An outline turned about the Z axis, in place of Y.
Form facing_front(int sides, const std::vector<vec2>& outline) {
  return placed(lathe(sides, outline), vec3(0), {90, 0, 0});
}

/// Every sign is about 1 m across and faces +Z.
Sculpture sign_of(const std::vector<Form>& forms) {
  Sculpture sign;
  for (const Form& form : forms)
    sign.add(Paint::brass, placed(form, vec3(0), vec3(0), {1, 1, 0.4}));
  return sign;
}

Sculpture sun_sign() {
  std::vector<Form> forms{facing_front(12, {{0, -0.1}, {0.27, 0}, {0.2, 0.12}, {0, 0.16}})};
  for (int ray = 0; ray < 12; ++ray) {
    const float degrees = 30 * float(ray);
    const vec3 tip = upright(degrees, ray % 2 == 0 ? 0.56 : 0.46);
    forms.push_back(rod(4, upright(degrees, 0.3), tip, 0.075, 0.005));
  }
  return sign_of(forms);
}

Sculpture moon_sign() {
  constexpr int pieces = 10;
  const auto width = [](int i) { return 0.005f + 0.15f * float(sin_degrees(180.0 * i / pieces)); };
  const auto middle = [&](int i) {
    return upright(75 + 250.0f * float(i) / pieces, 0.48f - width(i));
  };
  std::vector<Form> forms;
  for (int i = 0; i < pieces; ++i) {
    const vec3 overlap = 0.15f * (middle(i + 1) - middle(i));
    forms.push_back(rod(4, middle(i) - overlap, middle(i + 1) + overlap, width(i), width(i + 1)));
  }
  return sign_of(forms);
}

Sculpture star_sign() {
  std::vector<Form> forms(5);
  for (int ray = 0; ray < 5; ++ray)
    forms[ray] = rod(4, vec3(0), upright(90 + 72 * float(ray), 0.55), 0.22, 0.005);
  return sign_of(forms);
}

/// Its opening has a radius of 1 m.
Sculpture ring() {
  return sign_of({facing_front(24, {{1.16, 0}, {1.08, 0.2}, {1, 0}})});
}

/// A stem with leaves, and the back of a flower whose face is at (0, 1.7, 0.12).
Sculpture flower_stem() {
  Sculpture stem;
  stem.add(Paint::pale_stone, lathe(6, {{0.42, -0.1}, {0.36, 0.2}, {0.14, 0.3}, {0, 0.3}}));
  stem.add(Paint::enamel, rod(5, {0, 0.3, 0}, {0, 1.7, -0.1}, 0.06, 0.04));
  for (const float side : {-1.0f, 1.0f}) {
    const Form leaf = lathe(4, {{0, 0}, {0.16, 0.3}, {0, 0.7}});
    stem.add(Paint::enamel,
             placed(leaf, {0, 0.65f + 0.12f * side, 0}, {0, 0, 55 * side}, {1, 1, 0.3}));
  }
  stem.add(Paint::enamel,
           placed(facing_front(10, {{0, -0.22}, {0.42, 0.05}, {0, 0.05}}), 1.7f * y_axis));
  return stem;
}

/// For a lever whose pivot is at y = 0.8.
Sculpture lever_stand() {
  Sculpture stand;
  stand.add(Paint::stone, slab({0.36, 0.28}, -0.1, 0.14));
  stand.add(Paint::pale_stone, slab({0.26, 0.18}, 0.14, 0.72));
  stand.add(Paint::iron, slab({0.31, 0.22}, 0.72, 0.8));
  stand.add(Paint::brass, rod(10, {0, 0.8, -0.12}, {0, 0.8, 0.12}, 0.22, 0.22));
  return stand;
}

Sculpture lever() {
  Sculpture arm;
  arm.add(Paint::iron, rod(5, vec3(0), 0.6f * y_axis, 0.04, 0.03));
  arm.add(Paint::lit_glass, lump(0.64f * y_axis, vec3(0.075), 1, 1));
  return arm;
}

/// The case of a spot at the origin that shines along −Z.
Sculpture spot_case() {
  Sculpture can;
  can.add(Paint::brass, facing_front(8, {{0, 0.08}, {0.24, 0.04}, {0.24, 0.12}, {0.18, 0.14}}));
  can.add(Paint::iron, facing_front(8, {{0.18, 0.14}, {0.16, 0.42}, {0, 0.5}}));
  return can;
}

/// It hangs from the origin.
Sculpture bell() {
  Sculpture brass;
  brass.add(
      Paint::brass,
      lathe(8,
            {{0, -0.4}, {0.24, -0.45}, {0.16, -0.32}, {0.12, -0.14}, {0.02, -0.08}, {0.02, 0.1}}));
  return brass;
}

/// A stretch of gutter 0.7 m wide. Its floor is `height` + `slope` · x above the ground.
void add_gutter(Sculpture& run, float height, float slope, float left, float right) {
  const auto sloped = [&](Form form) {
    for (Triangle& triangle : form) {
      for (vec3& corner : triangle) corner.y += height + slope * corner.x;
    }
    return form;
  };
  run.add(Paint::planks, sloped(box({left, -0.1, -0.4}, {right, 0, 0.3})));
  run.add(Paint::shingles, sloped(box({left, -0.12, 0.3}, {right, 0.1, 0.37})));
}

/// Three gutters that zigzag down a wall, each with a gap 1.2 m long, and a trough below the last.
Sculpture ball_run() {
  constexpr float slope = 0.07;
  Sculpture run;
  run.add(Paint::slate, box({-4.6, -0.2, -0.8}, {4.6, 5, -0.4}));
  for (const float x : {-4.8f, 4.8f}) {
    run.add(Paint::sandstone, box({x - 0.3f, -0.2, -0.9}, {x + 0.3f, 5, 0.45}));
  }
  run.add(Paint::shingles, placed(lathe(4, {{0, 0}, {1, 0}, {1, 0.14}, {0, 1}}), {0, 5, -0.22},
                                  vec3(0), {7.6, 1, 1.37}));
  add_gutter(run, 3.9, -slope, -4.5, 1.4);
  add_gutter(run, 3.9, -slope, 2.6, 3.6);
  add_gutter(run, 2.55, slope, -1.4, 4.5);
  add_gutter(run, 2.55, slope, -3.6, -2.6);
  add_gutter(run, 1.2, -slope, -4.5, -0.8);
  add_gutter(run, 1.2, -slope, 0.4, 3.6);
  for (const float x : {-0.9f, 1.0f})
    run.add(Paint::brass, box({x - 0.06f, 0, -0.4}, {x + 0.06f, 0.7, 0.4}));
  run.add(Paint::brass, box({-0.9, 0, 0.32}, {1, 0.3, 0.42}));
  return run;
}

/// For glass 5.6 m wide and 3.4 m tall, whose lower edge is 0.2 m above the ground.
Sculpture mirror_frame() {
  Sculpture frame;
  frame.add(Paint::stone, slab({3.5, 0.45}, -0.2, 0.2));
  frame.add(Paint::stone, box({-2.9, 0.2, -0.35}, {2.9, 3.6, -0.1}));
  for (const float x : {-3.05f, 3.05f}) {
    frame.add(Paint::sandstone, rod(8, {x, 0.2, 0}, {x, 3.6, 0}, 0.32, 0.26));
    frame.add(Paint::brass, lump({x, 4.15, 0}, vec3(0.22), 0, 1));
  }
  frame.add(Paint::pale_stone, slab({3.5, 0.4}, 3.6, 3.95));
  frame.add(Paint::brass, box({-2.8, 3.52, 0}, {2.8, 3.6, 0.08}));
  frame.add(Paint::brass, box({-2.8, 0.2, 0}, {2.8, 0.28, 0.08}));
  return frame;
}

/// A round paving stone 1.2 m across, with a brass rim.
Sculpture roundel() {
  Sculpture stone;
  stone.add(Paint::brass, lathe(12, {{0.62, -0.1}, {0.6, 0.06}, {0.52, 0.06}}));
  stone.add(Paint::pale_stone, lathe(12, {{0.52, 0.06}, {0, 0.06}}));
  return stone;
}

}  // namespace

Collection puzzle_props() {
  return {
      {"sun-sign", sun_sign()}, {"moon-sign", moon_sign()},       {"star-sign", star_sign()},
      {"ring", ring()},         {"flower-stem", flower_stem()},   {"lever-stand", lever_stand()},
      {"lever", lever()},       {"spot-case", spot_case()},       {"bell", bell()},
      {"ball-run", ball_run()}, {"mirror-frame", mirror_frame()}, {"roundel", roundel()}};
}

}  // namespace lightwalk::art
