// The valley's buildings. The front of each faces +Z, and its footing reaches into the ground.
#include "game/art/artworks.hpp"
#include "game/art/joinery.hpp"

namespace lightwalk::art {
namespace {

/// The glass is a model of its own, so that a world can light it with a material.
struct Building {
  Sculpture shell;
  Sculpture panes;

  void window(vec3 middle, float turn, float half) { add_window(shell, panes, middle, turn, half); }
};

void add_door(Building& house, vec3 sill) {
  house.shell.add(Paint::timber, placed(slab({0.68, 0.06}, 0, 2.15), sill));
  house.shell.add(Paint::enamel, placed(slab({0.52, 0.1}, 0, 2), sill));
  house.shell.add(Paint::pale_stone, placed(slab({0.85, 0.6}, -1.5, -0.2), sill));
}

/// Two gables and the roof over walls that reach `half` from the Y axis and end at `top`.
void add_attic(Building& house, Paint gable, Paint roof, vec2 half, float top, float rise) {
  constexpr float overhang = 0.8;
  const Form wall{{{{-half.x, top, half.y}, {half.x, top, half.y}, {0, top + rise, half.y}}}};
  for (const float turn : {0.0f, 180.0f}) {
    house.shell.add(gable, placed(wall, vec3(0), turn * y_axis));
  }
  add_pitched_roof(house.shell, roof, half + overhang, top - rise * overhang / half.x, top + rise);
  house.shell.add(Paint::timber, slab(half + 0.06f, top - 0.2f, top));
}

/// Walls between corner posts, and windows along both sides and at the back.
void add_storey(Building& house, Paint paint, vec2 half, float floor, float top) {
  house.shell.add(paint, slab(half, floor, top));
  for (const float x : {-1.0f, 1.0f}) {
    for (const float z : {-1.0f, 1.0f}) {
      house.shell.add(Paint::timber,
                      placed(slab({0.13, 0.13}, floor, top), {x * half.x, 0, z * half.y}));
      house.window({x * half.x, floor + 1.3f, z * half.y / 2}, 90, 0.45);
    }
  }
  house.window({0, floor + 1.3f, -half.y}, 0, 0.45);
}

void add_chimney(Building& house, vec3 top) {
  house.shell.add(Paint::stone, placed(slab({0.4, 0.4}, -2.6, -0.2), top));
  house.shell.add(Paint::pale_stone, placed(slab({0.5, 0.5}, -0.2, 0), top));
}

Building cottage(Paint walls, Paint roof) {
  constexpr vec2 half{2.5, 3.2};
  Building house;
  house.shell.add(Paint::stone, slab(half + 0.18f, -2, 0.5));
  add_storey(house, walls, half, 0.5, 3.1);
  add_attic(house, walls, roof, half, 3.1, 2.7);
  add_door(house, {-1, 0.5, half.y});
  house.window({1.15, 1.8, half.y}, 0, 0.45);
  house.window({0, 4.1, half.y}, 0, 0.32);
  add_chimney(house, {1.3, 6.3, -1.3});
  return house;
}

/// Two storeys, with a balcony under a broad roof.
Building chalet() {
  constexpr vec2 half{3.7, 4};
  Building house;
  house.shell.add(Paint::stone, slab(half, -2, 0.5));
  add_storey(house, Paint::plaster, half - 0.2f, 0.5, 3.1);
  add_storey(house, Paint::planks, half, 3.1, 5.6);
  add_attic(house, Paint::planks, Paint::shingles, half, 5.6, 2.4);
  add_door(house, {0, 0.5, half.y - 0.2f});
  std::vector<vec3> balcony;
  for (int post = -2; post <= 2; ++post) balcony.emplace_back(1.8f * float(post), 3.1, 5);
  add_railing(house.shell, Paint::timber, Paint::timber, balcony, 0.85);
  house.shell.add(Paint::timber, beam(half.x, {2.95, 3.8}, {3.12, 5.1}));
  for (const float x : {-2.2f, 2.2f}) {
    house.window({x, 1.8, half.y - 0.2f}, 0, 0.45);
    house.window({x, 4.6, half.y}, 0, 0.45);
    house.shell.add(Paint::red_leaves, lump({x, 3.95, 5.1}, {0.9, 0.22, 0.22}, 0, 3));
  }
  house.window({0, 4.6, half.y}, 0, 0.45);
  house.window({0, 6.5, half.y}, 0, 0.35);
  add_chimney(house, {-1.8, 8.6, -1.5});
  return house;
}

Building chapel() {
  constexpr vec2 half{2.8, 4.6};
  constexpr vec3 tower{0, 0, 5.2};
  Building house;
  house.shell.add(Paint::stone, slab(half + 0.18f, -2, 0.9));
  add_storey(house, Paint::plaster, half, 0.9, 4.2);
  add_attic(house, Paint::plaster, Paint::slate, half, 4.2, 3.4);
  const auto add = [&](Paint paint, const Form& form) {
    house.shell.add(paint, placed(form, tower));
  };
  add(Paint::stone, slab({1.65, 1.65}, -2, 0.5));
  add(Paint::plaster, slab({1.5, 1.5}, 0.5, 11));
  add(Paint::sandstone, slab({1.62, 1.62}, 7.8, 8.1));
  add(Paint::shingles, lathe(4, {{0, 11}, {2.7, 10.9}, {1.3, 12.6}, {0, 18}}));
  add(Paint::brass, lump({0, 18, 0}, vec3(0.28), 0, 1));
  for (const float turn : {0.0f, 90.0f, 180.0f, 270.0f}) {
    house.window(tower + around(turn, 1.5) + 9.5f * y_axis, turn + 90, 0.6);
  }
  house.window({0, 5, 6.7}, 0, 0.45);
  add_door(house, {0, 0.5, 6.7});
  return house;
}

/// Its sails turn about (0, 9.6, 2.9).
Building windmill() {
  Building mill;
  mill.shell.add(Paint::stone, lathe(8, {{3.6, -2}, {3.25, 2.6}}));
  mill.shell.add(Paint::timber, lathe(8, {{3.25, 2.3}, {3.6, 2.6}, {3.6, 2.8}, {0, 2.8}}));
  mill.shell.add(Paint::plaster, lathe(8, {{2.8, 2.8}, {2.1, 8.8}}));
  mill.shell.add(Paint::shingles, lathe(8, {{0, 8.8}, {2.6, 8.7}, {2, 10.4}, {0, 12}}));
  mill.shell.add(Paint::timber, barrel(9.6, 0.25, 0, 3.2));
  for (const float turn : {0.0f, 90.0f, 180.0f, 270.0f}) {
    mill.window(around(turn, 2.42) + 4.6f * y_axis, turn + 90, 0.4);
    mill.window(around(turn, 2.14) + 7.1f * y_axis, turn + 90, 0.3);
  }
  add_door(mill, {0, 0.2, 3.2});
  return mill;
}

/// Four sails about the Z axis.
Sculpture sails() {
  Sculpture cross;
  for (const float turn : {0.0f, 90.0f, 180.0f, 270.0f}) {
    const auto add = [&](Paint paint, vec3 low, vec3 high) {
      cross.add(paint, placed(box(low, high), vec3(0), turn * z_axis));
    };
    add(Paint::timber, {-0.09, 0, 0}, {0.09, 6.4, 0.2});
    add(Paint::plaster, {0.09, 1.4, 0.05}, {1.4, 6.2, 0.1});
    for (const float y : {1.4f, 3.0f, 4.6f, 6.2f}) {
      add(Paint::timber, {0, y - 0.04f, 0}, {1.5, y + 0.04f, 0.15});
    }
  }
  return cross;
}

}  // namespace

Collection village() {
  const std::map<std::string, Building> buildings{
      {"cottage", cottage(Paint::plaster, Paint::shingles)},
      {"chalet", chalet()},
      {"chapel", chapel()},
      {"windmill", windmill()}};
  // A cabin takes a cottage's panes.
  Collection models{{"cabin", cottage(Paint::planks, Paint::slate).shell}, {"sails", sails()}};
  for (const auto& [name, building] : buildings) {
    models[name] = building.shell;
    models[name + "-panes"] = building.panes;
  }
  return models;
}

}  // namespace lightwalk::art
