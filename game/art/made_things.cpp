// Buildings, lamps and paving. The front of each faces +Z.
#include "game/art/artworks.hpp"
#include "game/art/joinery.hpp"

namespace lightwalk::art {
namespace {

/// An open cage, 0.35 m tall, for a bulb 0.14 m above its foot.
Sculpture lantern() {
  Sculpture lamp;
  lamp.add(Paint::brass, lathe(6, {{0, 0}, {0.09, 0}, {0.095, 0.025}, {0.07, 0.05}, {0, 0.05}}));
  lamp.add(Paint::brass,
           lathe(6, {{0, 0.23}, {0.115, 0.23}, {0.04, 0.28}, {0.035, 0.3}, {0, 0.305}}));
  for (int bar = 0; bar < 6; ++bar) {
    const float angle = 30 + 60 * float(bar);
    lamp.add(Paint::iron, rod(3, around(angle, 0.07) + 0.04f * y_axis,
                              around(angle, 0.095) + 0.235f * y_axis, 0.006, 0.006));
  }
  const Form ring = lathe(8, {{0.03, -0.005}, {0.03, 0.005}, {0.02, 0}, {0.03, -0.005}});
  lamp.add(Paint::iron, placed(ring, {0, 0.322, 0}, {90, 0, 0}));
  return lamp;
}

/// Its glass hangs at (0.75, 2.45, 0).
Sculpture lamp_post() {
  Sculpture post;
  post.add(Paint::stone, lathe(4, {{0.3, 0}, {0.24, 0.45}, {0, 0.45}}));
  post.add(Paint::timber, slab({0.07, 0.07}, 0.4, 3.2));
  post.add(Paint::timber, box({-0.2, 2.92, -0.05}, {0.95, 3.03, 0.05}));
  post.add(Paint::timber, rod(4, {0, 2.45, 0}, {0.45, 2.95, 0}, 0.045, 0.045));
  const vec3 glass{0.75, 2.45, 0};
  post.add(Paint::lit_glass, placed(lathe(4, {{0.11, -0.15}, {0.17, 0.15}}), glass));
  post.add(Paint::iron, placed(lathe(4, {{0, -0.22}, {0.13, -0.15}, {0, -0.15}}), glass));
  post.add(Paint::iron,
           placed(lathe(4, {{0, 0.15}, {0.26, 0.15}, {0.02, 0.32}, {0.02, 0.5}}), glass));
  return post;
}

/// A pole with a dish, for a bulb 3 m above its foot.
Sculpture spot_stand() {
  Sculpture stand;
  stand.add(Paint::pale_stone, lathe(6, {{0.34, 0}, {0.3, 0.3}, {0.16, 0.42}, {0, 0.42}}));
  stand.add(Paint::iron, lathe(6, {{0.07, 0.4}, {0.04, 0.9}, {0.035, 2.65}}));
  stand.add(Paint::brass, lathe(6, {{0, 2.55}, {0.06, 2.68}, {0.22, 2.82}, {0, 2.78}}));
  return stand;
}

/// Three steps of 0.25 m, and a plinth whose top is 1.35 m above the ground.
Sculpture dais() {
  Sculpture stone;
  for (int step = 0; step < 3; ++step) {
    const float radius = 4.4f - 0.8f * float(step);
    const float top = 0.25f * float(step + 1);
    stone.add(Paint::stone, lathe(8, {{radius, top - 0.25f}, {radius, top}}));
    stone.add(Paint::pale_stone, lathe(8, {{radius, top}, {step < 2 ? radius - 0.8f : 0, top}}));
  }
  stone.add(Paint::stone, lathe(8, {{0.9, 0.75}, {0.85, 0.9}, {0.55, 1}, {0.5, 1.2}}));
  stone.add(Paint::brass, lathe(8, {{0.5, 1.2}, {0.62, 1.28}, {0.62, 1.35}, {0, 1.35}}));
  return stone;
}

/// Four metres of flagstones along Z.
Sculpture path() {
  Sculpture paving;
  Dice dice(7);
  for (int i = 0; i < 9; ++i) {
    const float radius = dice.between(0.28, 0.42);
    const Form flag = lathe(6, {{radius, 0}, {0.88f * radius, 0.05}, {0, 0.05}});
    const vec3 middle{(i % 2 == 0 ? 1 : -1) * dice.between(0.3, 0.45), 0, 0.44 * (i - 4)};
    paving.add(i % 3 == 0 ? Paint::stone : Paint::pale_stone,
               placed(roughened(flag, {0.04, 0, 0.04}, i), middle, dice.between(0, 60) * y_axis));
  }
  return paving;
}

void add_roof(Sculpture& house) {
  for (const float turn : {0.0f, 180.0f}) {
    // Each course of shingles laps over the one below it.
    for (int course = 0; course < 4; ++course) {
      const vec3 middle{0.38f + 0.75f * float(course), 5.2f - 0.75f * float(course), 0};
      const Form shingles = placed(slab({0.62, 3.5}, 0, 0.12), middle, {0, 0, -41});
      house.add(Paint::shingles, placed(shingles, vec3(0), turn * y_axis));
    }
    house.add(Paint::plaster,
              placed({{{{-2.4, 3, 3}, {2.4, 3, 3}, {0, 5.5, 3}}}}, vec3(0), turn * y_axis));
    for (const float end : {-3.45f, 3.45f}) {
      house.add(Paint::timber, placed(rod(4, {3.1, 2.35, end}, {-0.3, 5.8, end}, 0.13, 0.13),
                                      vec3(0), turn * y_axis));
    }
  }
  house.add(Paint::timber, slab({0.14, 3.5}, 5.5, 5.7));
  house.add(Paint::stone, box({1, 3.5, -1.7}, {1.8, 6.1, -0.9}));
  house.add(Paint::pale_stone, box({0.9, 6.1, -1.8}, {1.9, 6.3, -0.8}));
}

Sculpture hut() {
  Sculpture house;
  house.add(Paint::stone, slab({2.55, 3.15}, 0, 0.5));
  house.add(Paint::plaster, slab({2.4, 3}, 0.5, 3));
  house.add(Paint::timber, slab({2.47, 3.07}, 2.85, 3.08));
  for (const float x : {-2.36f, 2.36f}) {
    for (const float z : {-2.96f, 0.0f, 2.96f}) {
      house.add(Paint::timber, placed(slab({0.12, 0.12}, 0.5, 2.9), {x, 0, z}));
    }
    for (const float z : {-1.5f, 1.5f})
      add_window(house, house, {x * 2.4f / 2.36f, 1.8, z}, 90, 0.42);
  }
  add_window(house, house, {1.1, 1.8, 3}, 0, 0.45);
  add_window(house, house, {0, 3.95, 3}, 0, 0.3);
  house.add(Paint::timber, box({-1.6, 0.5, 3}, {-0.3, 2.6, 3.06}));
  house.add(Paint::planks, box({-1.45, 0.5, 3}, {-0.45, 2.45, 3.1}));
  house.add(Paint::pale_stone, box({-1.7, 0, 3.15}, {-0.2, 0.25, 3.75}));
  add_roof(house);
  return house;
}

/// A landmark with a lit room at the top.
Sculpture tower() {
  Sculpture keep;
  keep.add(Paint::stone, lathe(8, {{3.1, 0}, {2.6, 2}, {2.45, 2}}));
  keep.add(Paint::pale_stone, lathe(8, {{2.45, 2}, {2, 10}, {2.7, 10.8}, {2.7, 11.6}, {0, 11.6}}));
  keep.add(Paint::lit_glass, lathe(8, {{1.7, 11.6}, {1.7, 13.6}}));
  for (int pillar = 0; pillar < 8; ++pillar) {
    const vec3 foot = around(22.5f + 45 * float(pillar), 1.9) + 11.6f * y_axis;
    keep.add(Paint::timber, rod(4, foot, foot + 2.0f * y_axis, 0.2, 0.2));
  }
  keep.add(Paint::shingles, lathe(8, {{0, 13.5}, {3.1, 13.4}, {1.3, 15.2}, {0, 18}}));
  keep.add(Paint::timber, box({-0.6, 0, 2}, {0.6, 2.4, 2.9}));
  add_window(keep, keep, {0, 6.5, 2.03}, 0, 0.3);
  return keep;
}

/// Six metres of boards along −Z, 1.5 m above the feet of their piles.
Sculpture jetty() {
  Sculpture wood;
  for (int board = 0; board < 14; ++board) {
    const Form plank = roughened(slab({0.85, 0.2}, 1.42, 1.5), {0.06, 0, 0.008}, board);
    wood.add(Paint::planks, placed(plank, -0.44f * float(board) * z_axis));
  }
  for (const float x : {-0.85f, 0.85f}) {
    for (const float z : {-0.4f, -3.0f, -5.6f}) {
      wood.add(Paint::timber, rod(5, {x, 0, z}, {x, 1.95, z}, 0.12, 0.1));
    }
  }
  return wood;
}

/// A rowing boat: half a hollow ball, drawn out along Z.
Sculpture boat() {
  Sculpture wood;
  const auto hull = [](const std::vector<vec2>& outline) {
    return placed(lathe(10, outline), vec3(0), vec3(0), {0.68, 1, 1.7});
  };
  wood.add(Paint::shingles, hull({{0, 0}, {0.7, 0}, {0.96, 0.38}}));
  wood.add(Paint::plaster, hull({{0.96, 0.38}, {1, 0.5}, {0.9, 0.5}}));
  wood.add(Paint::planks, hull({{0.9, 0.5}, {0.72, 0.16}, {0, 0.16}}));
  for (const float z : {-0.55f, 0.55f}) {
    wood.add(Paint::timber, placed(slab({0.52, 0.13}, 0.38, 0.43), z * z_axis));
  }
  return wood;
}

/// Five metres of rails along X.
Sculpture fence() {
  Sculpture wood;
  for (const float x : {-2.4f, 0.0f, 2.4f}) {
    wood.add(Paint::timber, rod(4, {x, 0, 0}, {x * 1.02f, 1.25, 0.03}, 0.1, 0.08));
  }
  wood.add(Paint::planks, rod(4, {-2.7, 1.05, 0.1}, {2.7, 0.98, 0.1}, 0.07, 0.06));
  wood.add(Paint::planks, rod(4, {-2.6, 0.55, 0.1}, {2.7, 0.62, 0.1}, 0.06, 0.07));
  return wood;
}

}  // namespace

Collection made_things() {
  return {{"lantern", lantern()}, {"lamp-post", lamp_post()}, {"spot-stand", spot_stand()},
          {"dais", dais()},       {"path", path()},           {"hut", hut()},
          {"tower", tower()},     {"jetty", jetty()},         {"fence", fence()},
          {"boat", boat()}};
}

}  // namespace lightwalk::art
