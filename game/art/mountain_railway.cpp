// A full-size steam train and its line. It runs along −Z, on rails that are 1.5 m apart and whose
// tops are at y = 0.2.
#include "game/art/artworks.hpp"
#include "game/art/joinery.hpp"

namespace lightwalk::art {
namespace {

/// The height of the wagon's floor and of the platform.
constexpr float floor_height = 0.9;

void add_boiler(Sculpture& engine) {
  engine.add(Paint::enamel, barrel(2.2, 0.72, -1.9, 1.2));
  engine.add(Paint::iron, barrel(2.2, 0.76, -2.8, -1.9));
  engine.add(Paint::iron, rod(12, {0, 2.2, -2.8}, {0, 2.2, -3}, 0.62, 0.3));
  engine.add(Paint::brass, barrel(2.2, 0.1, -3.1, -2.9));
  for (const float z : {-1.9f, -0.9f, 0.1f, 1.05f}) {
    engine.add(Paint::brass, barrel(2.2, 0.775, z - 0.05f, z + 0.05f));
  }
  const vec3 chimney{0, 2.85, -2.2};
  engine.add(Paint::iron,
             placed(lathe(10, {{0.32, 0}, {0.22, 0.2}, {0.22, 0.6}, {0.52, 1.2}}), chimney));
  engine.add(Paint::brass,
             placed(lathe(10, {{0.52, 1.2}, {0.52, 1.3}, {0.36, 1.5}, {0, 1.3}}), chimney));
  const Form dome = lathe(10, {{0.4, 0}, {0.32, 0.15}, {0.32, 0.42}, {0.2, 0.6}, {0, 0.66}});
  engine.add(Paint::brass, placed(dome, {0, 2.8, -0.9}));
  engine.add(Paint::enamel, placed(dome, {0, 2.82, 0.2}, vec3(0), vec3(0.8)));
  engine.add(Paint::brass, rod(5, {0, 2.9, 0.85}, {0, 3.6, 0.85}, 0.04, 0.07));
}

void add_cab(Sculpture& engine) {
  engine.add(Paint::shingles, beam(1.15, {1.55, 1.2}, {2.65, 3.2}));
  engine.add(Paint::brass, beam(1.18, {2.56, 1.17}, {2.66, 3.23}));
  engine.add(Paint::lit_glass, beam(1.06, {2.65, 1.29}, {3.4, 3.11}));
  for (const float x : {-1.06f, 0.0f, 1.06f}) {
    for (const float z : {1.29f, 2.2f, 3.11f}) {
      engine.add(Paint::shingles, placed(slab({x == 0 ? 0.35 : 0.09, 0.09}, 2.65, 3.4), {x, 0, z}));
    }
  }
  engine.add(Paint::shingles, beam(1.15, {3.3, 1.2}, {3.55, 3.2}));
  engine.add(Paint::plaster, placed(barrel(0, 1, 0.9, 3.5), {0, 3.6, 0}, vec3(0), {1.42, 0.24, 1}));
}

/// It has room for wheels of radius 0.62 at z = −0.9, 0.5 and 1.9, and of 0.36 at z = −2.4.
Sculpture steam_engine() {
  Sculpture engine;
  engine.add(Paint::iron, beam(0.6, {0.55, -3}, {1.55, 3.2}));
  engine.add(Paint::iron, beam(0.1, {0.62, 3.2}, {0.78, 4.3}));
  engine.add(Paint::shingles, beam(1.15, {1.47, -3.05}, {1.57, 3.25}));
  engine.add(Paint::shingles, beam(1.15, {1.1, -3.15}, {1.5, -3}));
  for (const float x : {-0.9f, 0.9f}) {
    engine.add(Paint::enamel, placed(barrel(1.18, 0.27, -2.7, -1.75), x * x_axis));
    engine.add(Paint::brass, placed(barrel(1.18, 0.17, -2.78, -1.68), x * x_axis));
    engine.add(Paint::brass, rod(4, {0.85f * x, 2.55, -2.6}, {0.85f * x, 2.55, 1.2}, 0.03, 0.03));
  }
  for (int bar = -3; bar <= 3; ++bar) {
    const float x = 0.3f * float(bar);
    engine.add(Paint::shingles,
               rod(4, {x, 1.15, -3.08}, {x, 0.3, -4 + 0.75f * std::abs(x)}, 0.07, 0.07));
  }
  add_boiler(engine);
  add_cab(engine);
  return engine;
}

/// Radius 1, about the X axis.
Sculpture train_wheel() {
  Sculpture disc;
  const auto add = [&](Paint paint, const Form& form) {
    disc.add(paint, placed(form, vec3(0), 90.0f * z_axis));
  };
  add(Paint::plaster, lathe(14, {{0.8, 0}, {1, -0.16}, {1, 0.16}, {0.8, 0}}));
  for (const float angle : {0.0f, 45.0f, 90.0f, 135.0f}) {
    add(Paint::red_leaves, rod(3, around(angle, -0.9), around(angle, 0.9), 0.11, 0.11));
  }
  return disc;
}

/// Puffs that spiral up the Y axis, so that they seem to rise when it spins.
Sculpture steam() {
  Sculpture puffs;
  for (int puff = 0; puff < 6; ++puff) {
    const auto rank = float(puff);
    const vec3 middle = around(-110 * rank, 0.08f * rank) + (0.3f + 0.07f * rank) * rank * y_axis;
    puffs.add(Paint::white_petals, lump(middle, vec3(0.26f + 0.09f * rank), 1, puff));
  }
  return puffs;
}

/// Joins three cranks that are 1.4 m apart, from the middle one.
Sculpture coupling_rod() {
  Sculpture steel;
  steel.add(Paint::plaster, beam(0.03, {-0.05, -1.4}, {0.05, 1.4}));
  for (const float z : {-1.4f, 0.0f, 1.4f}) {
    steel.add(Paint::brass, rod(6, {-0.07, 0, z}, {0.07, 0, z}, 0.11, 0.11));
  }
  return steel;
}

/// Railed all round, but for a way in 2.4 m wide on its +X side. Its wheels have radius 0.3.
Sculpture open_wagon() {
  Sculpture wagon;
  wagon.add(Paint::iron, beam(0.6, {0.4, -2.8}, {0.75, 2.8}));
  wagon.add(Paint::shingles, slab({1.36, 3.16}, 0.7, floor_height - 0.01f));
  for (int board = -3; board <= 3; ++board) {
    wagon.add(Paint::planks,
              placed(slab({0.175, 3.05}, 0.8, floor_height), 0.37f * float(board) * x_axis));
  }
  const vec2 outline[] = {{1.25, 1.2},   {1.25, 3.05},   {-1.25, 3.05}, {-1.25, 1.2},
                          {-1.25, -1.2}, {-1.25, -3.05}, {1.25, -3.05}, {1.25, -1.2}};
  std::vector<vec3> feet;
  for (const vec2 corner : outline) {
    const vec3 foot{corner.x, floor_height, corner.y};
    if (!feet.empty()) {
      wagon.add(Paint::enamel, box(min(foot, feet.back()) - 0.03f,
                                   max(foot, feet.back()) + vec3(0.03, 0.45, 0.03)));
    }
    feet.push_back(foot);
  }
  add_railing(wagon, Paint::shingles, Paint::brass, feet, 1.1);
  // A hoop at the back, for a lantern at (0, 3.3, 3.05).
  for (const float x : {-1.25f, 1.25f}) {
    wagon.add(Paint::iron, rod(4, {x, 2, 3.05}, {x, 3.3, 3.05}, 0.04, 0.04));
    wagon.add(Paint::iron, rod(4, {x, 3.3, 3.05}, {0, 3.85, 3.05}, 0.04, 0.04));
  }
  return wagon;
}

/// Lies on the +X side of a track through the origin, with steps all round and a canopy at its
/// back.
Sculpture platform() {
  constexpr int steps = 4;
  Sculpture halt;
  for (int step = 0; step < steps; ++step) {
    const float spread = 0.45f * float(step);
    const float top = floor_height * (1 - float(step) / steps);
    halt.add(
        step % 2 == 0 ? Paint::sandstone : Paint::pale_stone,
        box({1.42f + 0.01f * float(step), -0.5, -7 - spread}, {4.6f + spread, top, 8 + spread}));
  }
  Sculpture canopy;
  add_pitched_roof(canopy, Paint::shingles, {1.7, 2.4}, 3.3, 4.4);
  for (const float x : {-1.1f, 1.1f}) {
    for (const float z : {-1.9f, 1.9f}) {
      canopy.add(Paint::enamel, rod(6, {x, floor_height, z}, {x, 3.7, z}, 0.1, 0.08));
    }
  }
  halt.add(canopy, {3.2, 0, 5.5});
  return halt;
}

Sculpture buffer_stop() {
  Sculpture stop;
  stop.add(Paint::shingles, beam(1.1, {0.9, -0.1}, {1.3, 0.1}));
  for (const float x : {-0.75f, 0.75f}) {
    stop.add(Paint::timber, rod(4, {x, 0, 0.2}, {x, 1.35, 0.2}, 0.15, 0.15));
    stop.add(Paint::timber, rod(4, {x, 0, 1.4}, {x, 1.2, 0.2}, 0.12, 0.12));
  }
  return stop;
}

Sculpture water_tower() {
  Sculpture tank;
  for (const float angle : {45.0f, 135.0f, 225.0f, 315.0f}) {
    const vec3 foot = around(angle, 1.7) - 0.5f * y_axis;
    tank.add(Paint::timber, rod(4, foot, around(angle, 1.3) + 4.0f * y_axis, 0.16, 0.14));
    tank.add(Paint::timber, rod(4, foot, around(angle + 90, 1.3) + 3.8f * y_axis, 0.07, 0.07));
  }
  tank.add(Paint::planks, lathe(10, {{0, 4}, {1.7, 4}, {1.7, 6.4}}));
  for (const float y : {4.4f, 5.7f})
    tank.add(Paint::iron, lathe(10, {{1.73, y}, {1.73, y + 0.14f}}));
  tank.add(Paint::slate, lathe(10, {{0, 6.4}, {2.05, 6.3}, {0, 7.6}}));
  tank.add(Paint::iron, rod(6, {0, 4.3, 1.5}, {0, 4.6, 3.2}, 0.16, 0.12));
  return tank;
}

/// The wall over a round opening 9.6 m wide, about the origin, up to the deck at y = 0.
void add_arch(Form& wall, Form& ring, float z) {
  constexpr int stones = 8;
  const auto at = [&](float x, int stone, float radius) {
    const vec3 out = around(180.0f * float(stone) / stones, radius);
    return vec3(x, -6.2f - out.z, z + out.x);
  };
  const auto quad = [](Form& form, vec3 a, vec3 b, vec3 c, vec3 d) {
    form.insert(form.end(), {{a, b, c}, {a, c, d}});
  };
  const auto deck_over = [](vec3 point) { return vec3(point.x, -0.5, point.z); };
  for (int i = 0; i < stones; ++i) {
    quad(ring, at(-2.1, i, 4.8), at(-2.1, i + 1, 4.8), at(2.1, i + 1, 4.8), at(2.1, i, 4.8));
    for (const float x : {-2.0f, 2.0f}) {
      const int first = x > 0 ? i : i + 1, second = x > 0 ? i + 1 : i;
      const vec3 a = at(x, first, 4.8), b = at(x, second, 4.8);
      quad(wall, b, a, deck_over(a), deck_over(b));
      const float proud = 1.05f * x;
      quad(ring, at(proud, second, 4.8), at(proud, first, 4.8), at(proud, first, 5.4),
           at(proud, second, 5.4));
    }
  }
}

/// Six arches over 72 m along +Z. Its deck starts at y = 0 and climbs by 8 in 100.
Sculpture viaduct() {
  Form wall, trim = beam(2.3, {-0.5, -3}, {0, 75});
  const auto append = [](Form& all, const Form& more) {
    all.insert(all.end(), more.begin(), more.end());
  };
  for (int pier = 0; pier <= 6; ++pier) {
    const float z = 12 * float(pier);
    append(wall, beam(2, {-6.2, z - 1.2f}, {-0.5, z + 1.2f}));
    append(wall, placed(lathe(4, {{1.35, -22}, {1, -6.6}}), z * z_axis, vec3(0), {3, 1, 1.75}));
    append(trim, beam(2.35, {-6.7, z - 1.45f}, {-6.2, z + 1.45f}));
    if (pier < 6) add_arch(wall, trim, z + 6);
  }
  for (const float x : {-2.1f, 2.1f})
    append(wall, placed(beam(0.16, {0, -3}, {0.6, 75}), x * x_axis));
  for (Form* form : {&wall, &trim}) {
    for (Triangle& triangle : *form) {
      for (vec3& corner : triangle) corner.y += 0.08f * corner.z;
    }
  }
  Sculpture stone;
  stone.add(Paint::sandstone, wall);
  stone.add(Paint::pale_stone, trim);
  return stone;
}

}  // namespace

Collection mountain_railway() {
  return {{"steam-engine", steam_engine()}, {"coupling-rod", coupling_rod()},
          {"open-wagon", open_wagon()},     {"platform", platform()},
          {"buffer-stop", buffer_stop()},   {"water-tower", water_tower()},
          {"viaduct", viaduct()},           {"steam", steam()},
          {"train-wheel", train_wheel()}};
}

}  // namespace lightwalk::art
