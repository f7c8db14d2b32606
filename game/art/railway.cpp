// A toy steam train, in the parts that move by themselves. It runs along −Z, on rails that are
// 1 m apart and whose tops are at y = 0.
#include "game/art/artworks.hpp"
#include "game/art/joinery.hpp"

namespace lightwalk::art {
namespace {

void add_toy_boiler(Sculpture& engine) {
  engine.add(Paint::needles, barrel(1.02, 0.42, -0.75, 0.3));
  engine.add(Paint::iron, barrel(1.02, 0.44, -1.08, -0.75));
  for (const float z : {-0.75f, -0.25f, 0.2f}) {
    engine.add(Paint::brass, barrel(1.02, 0.455, z - 0.035f, z + 0.035f));
  }
  const vec3 chimney{0, 1.4, -0.85};
  engine.add(Paint::iron, placed(lathe(8, {{0.14, 0}, {0.12, 0.3}, {0.27, 0.62}}), chimney));
  engine.add(Paint::brass, placed(lathe(8, {{0.27, 0.62}, {0.2, 0.76}, {0, 0.66}}), chimney));
  const Form dome = lathe(8, {{0.19, 0}, {0.17, 0.2}, {0.1, 0.29}, {0, 0.32}});
  engine.add(Paint::brass, placed(dome, {0, 1.38, -0.2}));
}

void add_toy_cab(Sculpture& engine) {
  engine.add(Paint::needles, beam(0.39, {0.6, 0.3}, {1.05, 1.15}));
  engine.add(Paint::shingles, beam(0.58, {1.05, 0.25}, {1.48, 1.2}));
  engine.add(Paint::lit_glass, beam(0.52, {1.48, 0.31}, {1.92, 1.14}));
  for (const float x : {-0.52f, 0.0f, 0.52f}) {
    for (const float z : {0.31f, 0.725f, 1.14f}) {
      engine.add(Paint::shingles, rod(4, {x, 1.48, z}, {x, 1.92, z}, 0.08, 0.08));
    }
  }
  const Form roof = rod(12, {0, 0, 0.1}, {0, 0, 1.38}, 1, 1);
  engine.add(Paint::plaster, placed(roof, {0, 1.98, 0}, vec3(0), {0.74, 0.16, 1}));
}

/// It has room for wheels of radius 0.5 at z = 0.55, and of radius 0.3 at z = −0.55.
Sculpture locomotive() {
  Sculpture engine;
  engine.add(Paint::iron, beam(0.38, {0.22, -1.1}, {0.62, 1.15}));
  engine.add(Paint::iron, beam(0.06, {0.4, 1.15}, {0.5, 1.75}));
  engine.add(Paint::shingles, beam(0.6, {0.62, -1.2}, {0.7, -0.02}));
  const Form plough = lathe(4, {{0, 0.1}, {0.6, 0.1}, {0.36, 0.62}, {0, 0.62}});
  engine.add(Paint::shingles, placed(plough, {0, 0, -1.1}, 45.0f * y_axis, {0.75, 1, 0.75}));
  add_toy_boiler(engine);
  add_toy_cab(engine);
  return engine;
}

/// A hood for a bulb of radius 0.14 at the origin.
Sculpture headlamp() {
  Sculpture hood;
  const Form cup = lathe(10, {{0, -0.2}, {0.13, -0.2}, {0.22, 0}, {0.17, 0}, {0, -0.1}});
  hood.add(Paint::brass, placed(cup, vec3(0), -90.0f * x_axis));
  return hood;
}

/// Its bed is at y = 0.72, over wheels of radius 0.3.
Sculpture wagon() {
  Sculpture cart;
  cart.add(Paint::iron, beam(0.38, {0.22, -0.85}, {0.62, 0.85}));
  cart.add(Paint::iron, beam(0.06, {0.4, -1.3}, {0.5, -0.85}));
  cart.add(Paint::planks, beam(0.6, {0.62, -0.9}, {0.72, 0.9}));
  for (const float side : {-1.0f, 1.0f}) {
    cart.add(Paint::needles, box({0.52f * side, 0.72, -0.9}, {0.6f * side, 1, 0.9}));
    cart.add(Paint::needles, beam(0.52, {0.72, 0.82f * side}, {1, 0.9f * side}));
  }
  return cart;
}

/// Radius 1, about the X axis. One pale spoke shows how far it has turned.
Sculpture wheel() {
  Sculpture disc;
  const auto add = [&](Paint paint, const Form& form) {
    disc.add(paint, placed(form, vec3(0), 90.0f * z_axis));
  };
  const auto ring = [](float inner, float outer, float half) {
    return lathe(20,
                 {{inner, -half}, {outer, -half}, {outer, half}, {inner, half}, {inner, -half}});
  };
  add(Paint::plaster, ring(0.88, 1, 0.16));
  add(Paint::red_leaves, ring(0.74, 0.88, 0.13));
  add(Paint::brass, rod(8, -0.22f * y_axis, 0.22f * y_axis, 0.22, 0.22));
  for (int spoke = 0; spoke < 6; ++spoke) {
    add(spoke == 0 ? Paint::plaster : Paint::red_leaves,
        rod(4, vec3(0), around(60 * float(spoke), 0.8), 0.12, 0.12));
  }
  return disc;
}

/// Rails of radius 4 and 5, on a bed whose foot is 0.25 m below their tops.
Sculpture track() {
  Sculpture ring;
  ring.add(Paint::stone, lathe(48, {{5.75, -0.25}, {5.55, -0.16}, {3.45, -0.16}, {3.25, -0.25}}));
  for (const float rail : {4.02f, 5.02f}) {
    const float outer = rail + 0.09f;
    const float inner = rail - 0.09f;
    ring.add(Paint::iron, lathe(64, {{outer, -0.1}, {outer, 0}, {inner, 0}, {inner, -0.1}}));
  }
  for (int sleeper = 0; sleeper < 40; ++sleeper) {
    ring.add(Paint::planks, placed(box({3.68, -0.16, -0.15}, {5.36, -0.08, 0.15}), vec3(0),
                                   9 * float(sleeper) * y_axis));
  }
  return ring;
}

}  // namespace

Collection railway() {
  return {{"locomotive", locomotive()},
          {"headlamp", headlamp()},
          {"wagon", wagon()},
          {"wheel", wheel()},
          {"track", track()}};
}

}  // namespace lightwalk::art
