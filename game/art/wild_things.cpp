// Trees, grass, rocks, water and clouds. Hundreds stand in one view, so each has few triangles.
#include "engine/geometry/primitives.hpp"
#include "game/art/artworks.hpp"

namespace lightwalk::art {
namespace {

/// Cones on a trunk, each narrower than the one below. The lowest clears a walker's head.
Sculpture conifer(Paint paint, int tiers, float height, float radius, uint32_t seed) {
  constexpr float bare = 2;
  Sculpture tree;
  tree.add(Paint::bark, lathe(5, {{0.32, 0}, {0.18, bare + 0.6f}}));
  const float step = (height - bare) / (float(tiers) + 0.8f);
  for (int tier = 0; tier < tiers; ++tier) {
    const float spread = radius * (1 - 0.85f * float(tier) / float(tiers));
    const Form cone = lathe(7, {{0, 0.25f * step}, {spread, 0}, {0, 1.8f * step}});
    tree.add(paint, placed(roughened(cone, spread * vec3(0.08, 0.11, 0.08), seed + tier),
                           (bare + step * float(tier)) * y_axis, 77 * float(tier) * y_axis));
  }
  return tree;
}

/// A tall conifer whose boughs droop in points.
Sculpture fir(Paint paint, int tiers, float height, float radius, uint32_t seed) {
  constexpr float bare = 1.9;
  constexpr int points = 10;
  Sculpture tree;
  tree.add(Paint::bark, lathe(5, {{0.34, -0.8}, {0.2, bare + 1.2f}}));
  const float step = (height - bare) / (float(tiers) + 0.9f);
  for (int tier = 0; tier < tiers; ++tier) {
    const float spread = radius * (1 - 0.88f * float(tier) / float(tiers));
    const auto hem = [&](int point) {
      const vec3 out = around(360.0f * float(point % points) / points, spread);
      return point % 2 == 0 ? out : 0.68f * out + 0.3f * step * y_axis;
    };
    Form skirt;
    for (int i = 0; i < points; ++i) skirt.push_back({hem(i), hem(i + 1), 1.9f * step * y_axis});
    tree.add(paint, placed(roughened(skirt, spread * vec3(0.07), seed + tier),
                           (bare + step * float(tier)) * y_axis, 47 * float(tier) * y_axis));
  }
  return tree;
}

/// Two pyramids that stand in for a fir in the distance. They are closed, so that only the four or
/// five triangles that face the eye are drawn.
Sculpture far_fir(Paint paint, float height, float radius) {
  Sculpture tree;
  const auto add_tier = [&](float spread, float foot, float top, float turn) {
    Form tier = lathe(4, {{spread * radius, foot}, {0, top}});
    const std::array base{tier[0][0], tier[1][0], tier[2][0], tier[3][0]};
    tier.insert(tier.end(), {{base[0], base[2], base[1]}, {base[0], base[3], base[2]}});
    tree.add(paint, placed(tier, vec3(0), turn * y_axis));
  };
  add_tier(1, 1, 0.7f * height, 0);
  add_tier(0.61f, 0.45f * height, height, 45);
  return tree;
}

/// Clumps of leaves on branches that spiral up a pale trunk.
Sculpture birch() {
  Sculpture tree;
  tree.add(Paint::birch_bark, lathe(5, {{0.2, 0}, {0.14, 1.2}, {0.07, 5.5}}));
  for (int branch = 0; branch < 6; ++branch) {
    const float rise = float(branch) / 5;
    const vec3 end =
        around(137 * float(branch), 1.3f - 1.1f * rise) + (3.5f + 2.6f * rise) * y_axis;
    if (branch < 3) tree.add(Paint::birch_bark, rod(3, (end.y - 1.6f) * y_axis, end, 0.07, 0.04));
    tree.add(Paint::gold_leaves, lump(end, vec3(1.45, 1.1, 1.45) * (1 - 0.2f * rise), 0, branch));
  }
  return tree;
}

Sculpture maple() {
  Sculpture tree;
  tree.add(Paint::bark, lathe(6, {{0.6, 0}, {0.34, 0.7}, {0.27, 2.4}, {0.16, 4.4}}));
  tree.add(Paint::red_leaves, lump({0, 5.3, 0}, {2.3, 1.7, 2.3}, 1, 5));
  for (int bough = 0; bough < 4; ++bough) {
    const vec3 end = around(95 * float(bough), 2) + (3.7f + 0.25f * float(bough)) * y_axis;
    tree.add(Paint::bark, rod(3, {0, 2, 0}, end, 0.2, 0.1));
    tree.add(Paint::red_leaves, lump(end, {1.5, 1.1, 1.5}, 0, 6 + bough));
  }
  return tree;
}

Sculpture bush() {
  Sculpture bush;
  bush.add(Paint::green_leaves, lump({0, 0.7, 0}, {0.95, 0.8, 0.95}, 0, 11));
  bush.add(Paint::green_leaves, lump({0.85, 0.5, 0.3}, {0.65, 0.55, 0.65}, 0, 12));
  bush.add(Paint::green_leaves, lump({-0.6, 0.45, 0.55}, {0.6, 0.5, 0.6}, 0, 13));
  return bush;
}

/// Blades that lean outwards from a point.
void add_tuft(Sculpture& plant, Paint paint, vec3 root, float height, int blades, Dice& dice) {
  const float first = dice.between(0, 360);
  for (int blade = 0; blade < blades; ++blade) {
    const float angle = first + 360 * float(blade) / float(blades);
    const vec3 foot = root + around(angle, 0.04);
    const vec3 across = around(angle + 60, 0.045);
    const vec3 tip = foot + around(angle, dice.between(0.08, 0.22));
    plant.add(paint,
              {{foot - across, foot + across, tip + height * dice.between(0.6, 1) * y_axis}});
  }
}

Sculpture grass() {
  Sculpture patch;
  Dice dice(21);
  for (int tuft = 0; tuft < 8; ++tuft) {
    add_tuft(patch, tuft == 0 ? Paint::straw : Paint::grass, dice.within(1.2), 0.36, 6, dice);
  }
  return patch;
}

/// Three tufts, small enough to follow a slope.
Sculpture tussock() {
  Sculpture patch;
  Dice dice(24);
  for (int tuft = 0; tuft < 3; ++tuft) {
    add_tuft(patch, Paint::grass, around(120 * float(tuft), 0.3), 0.34, 4, dice);
  }
  return patch;
}

/// Shallow cups on stalks.
Sculpture flowers(Paint paint, uint32_t seed) {
  Sculpture patch;
  Dice dice(seed);
  for (int stalk = 0; stalk < 4; ++stalk) {
    const vec3 root = around(137 * float(stalk), 0.15f + 0.12f * float(stalk));
    const vec3 head = root + dice.within(0.06) + dice.between(0.2, 0.38) * y_axis;
    patch.add(Paint::grass, {{root - 0.02f * x_axis, root + 0.02f * x_axis, head}});
    patch.add(paint, placed(lathe(5, {{0.065, 0.025}, {0, -0.02}}), head, dice.within(35)));
  }
  return patch;
}

/// Stalks that end in a spike: lupins, or bulrushes.
Sculpture spikes(Paint paint, float height, float head_radius, uint32_t seed) {
  Sculpture patch;
  Dice dice(seed);
  for (int stalk = 0; stalk < 5; ++stalk) {
    const vec3 root = dice.within(0.6);
    const vec3 lean = dice.within(0.1);
    const vec3 neck = root + lean + height * dice.between(0.6, 1) * y_axis;
    add_tuft(patch, Paint::grass, root, 0.8f * height, 3, dice);
    patch.add(Paint::grass, {{root - 0.025f * x_axis, root + 0.025f * x_axis, neck}});
    patch.add(paint, placed(lathe(4, {{0, -0.1}, {head_radius, -0.04}, {0, 0.2}}), neck));
  }
  return patch;
}

Sculpture lilies() {
  Sculpture pads;
  Dice dice(31);
  for (int pad = 0; pad < 6; ++pad) {
    const vec3 middle = around(137 * float(pad), 0.5f + 0.3f * float(pad));
    pads.add(Paint::green_leaves,
             placed(lathe(7, {{dice.between(0.2, 0.4), 0}, {0, 0.01}}), middle));
    if (pad % 3 != 0) continue;
    pads.add(Paint::petals, placed(lathe(5, {{0, 0}, {0.13, 0.12}, {0, 0.07}}), middle));
  }
  return pads;
}

/// Paints a form as stone, with moss on the facets that face the sky.
void add_mossy(Sculpture& rock, const Form& form) {
  for (const Triangle& facet : form) {
    rock.add(normalize(area_normal(facet)).y > 0.9f ? Paint::moss : Paint::stone, {facet});
  }
}

Sculpture boulder() {
  Sculpture rock;
  add_mossy(rock, lump({0, 0.9, 0}, {1.3, 1, 1.05}, 0, 41));
  add_mossy(rock, lump({1.1, 0.5, 0.6}, {0.7, 0.55, 0.6}, 0, 42));
  add_mossy(rock, lump({-0.9, 0.45, 0.9}, {0.4, 0.35, 0.4}, 0, 43));
  return rock;
}

/// One stone, half buried.
Sculpture rock() {
  Sculpture stone;
  stone.add(Paint::stone, lump({0, 0.15, 0}, {1, 0.75, 0.8}, 0, 45));
  return stone;
}

/// Leaning slabs that break out of a slope.
Sculpture crag() {
  Sculpture stone;
  for (int i = 0; i < 3; ++i) {
    const Form spire = lathe(5, {{1.5, -3}, {1.25, 1.6}, {0.7, 2.8}, {0, 3}});
    add_mossy(stone, placed(roughened(spire, vec3(0.25), 46 + i), around(120 * float(i), 0.9),
                            {5, 70 * i, -6}, vec3(1 - 0.22f * float(i))));
  }
  return stone;
}

Sculpture standing_stone() {
  Sculpture rock;
  const Form pillar = lathe(5, {{0.7, 0}, {0.78, 1.3}, {0.5, 3}, {0, 3.3}});
  rock.add(Paint::stone,
           placed(roughened(pillar, {0.12, 0.22, 0.12}, 44), vec3(0), {0, 0, 3}, {1, 1, 0.65}));
  return rock;
}

Sculpture stump() {
  Sculpture wood;
  wood.add(Paint::bark, lathe(7, {{0.48, 0}, {0.33, 0.25}, {0.3, 0.75}, {0.26, 0.75}}));
  wood.add(Paint::planks, lathe(7, {{0.26, 0.75}, {0, 0.75}}));
  for (const float angle : {20.0f, 130.0f, 255.0f}) {
    wood.add(Paint::bark, rod(4, {0, 0.3, 0}, around(angle, 0.7) + 0.05f * y_axis, 0.2, 0.06));
  }
  return wood;
}

/// A disc of barely tilted facets, which catch the light as ripples do. Its top is at y = 0.
Sculpture water() {
  constexpr float radius = 17;
  const Form sheet = placed(form_of(make_plane(4)), -0.05f * y_axis, vec3(0), vec3(2 * radius));
  Sculpture pond;
  for (const Triangle& facet : roughened(sheet, {0.6, 0.05, 0.6}, 50)) {
    if (length(facet[0] + facet[1] + facet[2]) < 3 * radius) pond.add(Paint::water, {facet});
  }
  return pond;
}

/// Domes on a common floor.
Sculpture cloud() {
  Sculpture sky;
  const vec3 puffs[] = {{-34, 9, 2}, {-19, 15, -3}, {0, 20, 0}, {21, 13, 3}, {36, 8, -2}};
  for (const vec3& puff : puffs) {
    const Form dome = lathe(8, {{0, 0}, {1, 0}, {0.92, 0.4}, {0.55, 0.78}, {0, 0.92}});
    sky.add(Paint::cloud, placed(roughened(dome, {0.08, 0, 0.08}, uint32_t(puff.y)),
                                 {puff.x, 0, puff.z}, vec3(0), puff.y * vec3(1.2, 1, 0.55)));
  }
  return sky;
}

}  // namespace

Collection wild_things() {
  return {{"pine", conifer(Paint::needles, 4, 10, 2.3, 60)},
          {"spruce", conifer(Paint::young_needles, 3, 7.5, 2.1, 70)},
          {"fir", fir(Paint::needles, 5, 12, 2.9, 80)},
          {"fir-far", far_fir(Paint::needles, 12, 2.9)},
          {"larch", fir(Paint::larch_needles, 4, 10, 2.4, 90)},
          {"larch-far", far_fir(Paint::larch_needles, 10, 2.4)},
          {"tussock", tussock()},
          {"daisies", flowers(Paint::white_petals, 25)},
          {"poppies", flowers(Paint::orange_petals, 26)},
          {"rock", rock()},
          {"crag", crag()},
          {"birch", birch()},
          {"maple", maple()},
          {"bush", bush()},
          {"grass", grass()},
          {"lupins", spikes(Paint::petals, 0.45, 0.045, 22)},
          {"reeds", spikes(Paint::bark, 1.5, 0.045, 23)},
          {"lilies", lilies()},
          {"boulder", boulder()},
          {"standing-stone", standing_stone()},
          {"stump", stump()},
          {"water", water()},
          {"cloud", cloud()}};
}

}  // namespace lightwalk::art
