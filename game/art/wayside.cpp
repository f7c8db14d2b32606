// Beacons, bridges, and what stands beside the valley's paths.
#include "game/art/artworks.hpp"
#include "game/art/joinery.hpp"

namespace lightwalk::art {
namespace {

/// A buttressed pillar under a crowned bowl, for a fire 6.6 m above the ground.
Sculpture beacon() {
  Sculpture pillar;
  pillar.add(Paint::stone, lathe(8, {{1.7, -0.5}, {1.7, 0.3}, {1.4, 0.3}, {1.4, 0.6}, {0, 0.6}}));
  pillar.add(
      Paint::sandstone,
      lathe(
          8,
          {{1.05, 0.6}, {1.05, 1.3}, {0.8, 1.6}, {0.56, 4.9}, {0.9, 5.3}, {0.9, 5.55}, {0, 5.55}}));
  pillar.add(Paint::enamel, lathe(8, {{0.68, 4}, {0.64, 4.55}}));
  for (const float y : {3.9f, 4.55f}) {
    pillar.add(Paint::brass, lathe(8, {{0.6, y}, {0.74, y}, {0.74, y + 0.1f}, {0.55, y + 0.1f}}));
  }
  pillar.add(Paint::brass,
             lathe(8, {{0.45, 5.55}, {0.35, 5.75}, {0.95, 6}, {1.3, 6.45}, {1.15, 6.45}}));
  pillar.add(Paint::iron, lathe(8, {{1.15, 6.45}, {0, 6.2}}));
  for (int side = 0; side < 8; ++side) {
    const auto at = [&](float radius, float y) {
      return around(22.5f + 45 * float(side), radius) + y * y_axis;
    };
    pillar.add(Paint::iron, rod(4, at(0.8, 5.55), at(1.42, 6.5), 0.06, 0.08));
    pillar.add(Paint::iron, rod(4, at(1.42, 6.5), at(1.25, side % 2 == 0 ? 7.5 : 7), 0.08, 0.01));
    if (side % 2 != 0) continue;
    pillar.add(Paint::timber, rod(5, at(0.85, 6.3), at(0.1, 6.95), 0.13, 0.1));
    const Form buttress = lathe(4, {{0.42, 0}, {0.3, 1.5}, {0, 2.3}});
    pillar.add(Paint::pale_stone,
               placed(placed(buttress, {0.98, 0.55, 0}, {0, 0, 7}), vec3(0), {0, 45 * side, 0}));
  }
  return pillar;
}

/// An open lantern around a bulb at `middle`.
void add_cage(Sculpture& owner, vec3 middle) {
  owner.add(Paint::iron, placed(lathe(4, {{0, -0.27}, {0.17, -0.19}, {0, -0.19}}), middle));
  owner.add(Paint::enamel,
            placed(lathe(4, {{0, 0.19}, {0.33, 0.17}, {0.03, 0.4}, {0.03, 0.52}}), middle));
  for (const float angle : {45.0f, 135.0f, 225.0f, 315.0f}) {
    owner.add(Paint::iron, rod(3, middle + around(angle, 0.15) - 0.2f * y_axis,
                               middle + around(angle, 0.22) + 0.2f * y_axis, 0.015, 0.015));
  }
}

/// For a bulb at (0.8, 2.6, 0).
Sculpture way_lamp() {
  Sculpture post;
  post.add(Paint::stone, lathe(4, {{0.34, -0.5}, {0.24, 0.5}, {0, 0.5}}));
  post.add(Paint::timber, lathe(4, {{0.11, 0.5}, {0.09, 3.4}, {0, 3.5}}));
  post.add(Paint::timber, box({-0.25, 3.1, -0.05}, {1.05, 3.21, 0.05}));
  post.add(Paint::timber, rod(4, {0, 2.6, 0}, {0.48, 3.13, 0}, 0.045, 0.045));
  add_cage(post, {0.8, 2.6, 0});
  return post;
}

Sculpture cage() {
  Sculpture lantern;
  add_cage(lantern, vec3(0));
  return lantern;
}

/// Twenty metres along Z, and 1.2 m higher in the middle than at its ends.
Sculpture bridge() {
  constexpr int boards = 32;
  const auto deck = [](float z) { return vec3(0, 1.2f * (1 - z * z / 100), z); };
  Sculpture wood;
  for (int board = 0; board <= boards; ++board) {
    const float z = 20 * (float(board) / boards - 0.5f);
    wood.add(Paint::planks, placed(slab({board % 2 == 0 ? 1.75 : 1.68, 0.3}, -0.12, 0), deck(z),
                                   {1.36f * z, 0, 0}));
  }
  for (const vec3 side : {-1.55f * x_axis, 1.55f * x_axis}) {
    std::vector<vec3> feet;
    for (int post = -4; post <= 4; ++post) {
      const vec3 foot = side + deck(2.2f * float(post));
      const vec3 under = -0.25f * y_axis;
      if (!feet.empty())
        wood.add(Paint::timber, rod(4, feet.back() + under, foot + under, 0.2, 0.2));
      if (post % 2 != 0) wood.add(Paint::timber, rod(5, foot - 3.6f * y_axis, foot, 0.18, 0.15));
      feet.push_back(foot);
    }
    add_railing(wood, Paint::shingles, Paint::shingles, feet, 1);
  }
  return wood;
}

/// Six columns under a flared roof, for a lamp 2.7 m above the ground.
Sculpture pavilion() {
  Sculpture shelter;
  shelter.add(Paint::pale_stone, lathe(6, {{2.9, -1.5}, {2.7, 0.25}, {0, 0.25}}));
  for (int column = 0; column < 6; ++column) {
    const vec3 foot = around(30 + 60 * float(column), 2.2);
    shelter.add(Paint::plaster, rod(6, foot, foot + 3.1f * y_axis, 0.16, 0.12));
  }
  shelter.add(Paint::plaster, lathe(6, {{0, 3.6}, {2.4, 3}, {2.4, 3.3}}));
  shelter.add(Paint::shingles, lathe(6, {{2.4, 3.3}, {3.1, 3.2}, {1.2, 4.3}, {0, 5.9}}));
  shelter.add(Paint::brass, lump({0, 5.9, 0}, vec3(0.2), 0, 1));
  add_cage(shelter, {0, 2.7, 0});
  return shelter;
}

Sculpture well() {
  Sculpture stone;
  stone.add(Paint::stone, lathe(8, {{1.05, -0.5}, {1, 0.75}}));
  stone.add(Paint::pale_stone, lathe(8, {{1, 0.75}, {1.1, 0.75}, {1.1, 0.9}, {0.75, 0.9}}));
  stone.add(Paint::slate, lathe(8, {{0.75, 0.9}, {0.75, 0.65}, {0, 0.65}}));
  for (const float z : {-0.9f, 0.9f}) {
    stone.add(Paint::timber, rod(4, {0, 0.9, z}, {0, 2.8, z}, 0.1, 0.1));
  }
  stone.add(Paint::planks, barrel(1.7, 0.11, -0.9, 0.9));
  add_pitched_roof(stone, Paint::shingles, {1, 1.15}, 2.1, 2.9);
  return stone;
}

Sculpture bench() {
  Sculpture wood;
  wood.add(Paint::planks, slab({0.9, 0.24}, 0.42, 0.49));
  wood.add(Paint::planks, beam(0.9, {0.66, -0.28}, {0.92, -0.22}));
  for (const float x : {-0.7f, 0.7f}) {
    wood.add(Paint::timber, box({x - 0.05f, -0.3, -0.28}, {x + 0.05f, 0.42, 0.2}));
    wood.add(Paint::timber, box({x - 0.05f, -0.3, -0.35}, {x + 0.05f, 0.95, -0.28}));
  }
  return wood;
}

Sculpture haystack() {
  Sculpture hay;
  const Form heap = lathe(8, {{1.2, -0.4}, {1.35, 0.8}, {0.85, 1.9}, {0, 2.6}});
  hay.add(Paint::straw, roughened(heap, vec3(0.08), 5));
  hay.add(Paint::timber, rod(4, {0, 2.4, 0}, {0.05, 3.3, 0}, 0.05, 0.04));
  return hay;
}

/// A paper lantern that floats at y = 0.
Sculpture water_lantern() {
  Sculpture paper;
  paper.add(Paint::timber, lathe(4, {{0.3, 0}, {0.3, 0.06}, {0, 0.06}}));
  paper.add(Paint::lit_glass, lathe(4, {{0.17, 0.06}, {0.2, 0.26}}));
  paper.add(Paint::lit_paper, lathe(4, {{0.2, 0.26}, {0.22, 0.4}, {0, 0.4}}));
  return paper;
}

/// A quarter of a circle of radius 13.4 m, from +X to −Z.
Sculpture parapet() {
  std::vector<vec3> feet;
  for (int post = 0; post <= 9; ++post)
    feet.push_back(around(10 * float(post), 13.4) - 0.1f * y_axis);
  Sculpture wood;
  add_railing(wood, Paint::timber, Paint::planks, feet, 1.05);
  return wood;
}

}  // namespace

Collection wayside() {
  return {{"beacon", beacon()},  {"way-lamp", way_lamp()}, {"cage", cage()},
          {"bridge", bridge()},  {"pavilion", pavilion()}, {"well", well()},
          {"bench", bench()},    {"haystack", haystack()}, {"water-lantern", water_lantern()},
          {"parapet", parapet()}};
}

}  // namespace lightwalk::art
