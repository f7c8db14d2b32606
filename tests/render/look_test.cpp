// Tone mapping, shadows and ground cover, against formulas and geometry.
#include "engine/scene/look.hpp"

#include "engine/geometry/primitives.hpp"
#include "engine/render/ground_pictures.hpp"
#include "engine/render/mesh_levels.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/expect.hpp"

namespace lightwalk {
namespace {

/// The curve as docs/look.md gives it.
dvec3 curve(dvec3 x) {
  return min(1.2 * x / sqrt(x * x + 1.1 * x + 0.008), 1.0);
}

/// A white floor, seen from above, under an ambient light of 0.2.
class Looks : public Stage {
 protected:
  Looks() {
    look({0, 9, 0.01f}, vec3(0));
    floor = paint(world, add(world, Plane{.size = 40}), white);
  }

  NodeId add_sun(vec3 from) {
    world.nodes.set(Tree::root, Shadows{.center = {0, -1, 0}, .radius = 20, .height = 10});
    return add(world, Light{.type = LightType::directional, .color = vec3(0.7f), .from = from});
  }

  /// Whether the picture equals that of a renderer which has seen no other.
  bool is_as_if_new() {
    Renderer fresh = renderer_with({});
    return differing_pixels(draw(), draw(fresh)) == 0;
  }

  const Material white{.ambient = vec3(1), .diffuse = vec3(1)};
  NodeId floor;
};

TEST_F(Looks, ToneMappingSquaresColoursButNotIntensities) {
  world.materials[0].diffuse = {0.9f, 0.5f, 0.2f};
  add(world, Light{.color = vec3(0.8f), .intensity = 3, .attenuation = {.quadratic = 0.5f}},
      {.position = {0, 1, 0}});
  for (const float exposure : {0.1f, 1.0f, 4.0f}) {
    world.nodes.set(Tree::root, ToneMapping{exposure});
    EXPECT_TRUE(shows(
        draw(),
        [&](int x, int y) {
          const double d = distance(floor_at(x, y), dvec3(0, 1, 0));
          const dvec3 lamp = 3 * 0.64 * dvec3(0.81, 0.25, 0.04) / (1 + 0.5 * d * d) / d;
          return curve(double(exposure) * (0.04 + lamp));
        },
        1.1))
        << exposure;
  }
}

TEST_F(Looks, DitherKeepsTheMeanOfADarkColour) {
  world.nodes.set(Tree::root, ToneMapping{});
  world.ambient = vec3(0.06f);
  const Image image = draw();
  double sum = 0;
  for (size_t i = 0; i < image.rgba.size(); i += 4) sum += image.rgba[i];
  EXPECT_NEAR(sum / (size.x * size.y), 255 * curve(dvec3(0.0036)).r, 0.03);
}

TEST_F(Looks, ASquareShadesTheFloorWhereGeometrySays) {
  const NodeId roof = add(world, Plane{.size = 2}, {.position = {20, 0, 0}});
  const NodeId sun = add_sun(y_axis);
  // The square stays out of view, and its shadow in the middle.
  for (const Quality quality : {Quality::low, Quality::medium}) {
    Renderer chosen = renderer_with(settings_for(quality));
    for (const vec3 from : {vec3(8, 5, 0), vec3(-9, 1.5f, 3), vec3(2, 7, -6)}) {
      world.nodes.edit<Transform>(roof).position = from;
      world.nodes.edit<Light>(sun).from = from;
      EXPECT_TRUE(shows(draw(chosen), [&](int x, int y) -> std::optional<dvec3> {
        const dvec3 point = floor_at(x, y);
        const double outside = std::max(std::abs(point.x), std::abs(point.z)) - 1;
        if (std::abs(outside) < 0.3) return std::nullopt;
        return dvec3(outside < 0 ? 0.2 : 0.2 + 0.7 * normalize(from).y);
      })) << from.x;
    }
  }
}

TEST_F(Looks, AShadowBeginsAtTheFootOfWhatStandsOnTheGround) {
  world.nodes.remove(floor);
  paint(
      world,
      add(world, terrain_of({41, 41}, 1, [](int, int) { return 0; }), {.position = {-20, 0, -20}}),
      white);
  add(world, Cube{.size = 2}, {.position = {-1, 1, 0}});
  add_sun({-4, 1, 0});
  look({4, 14, 0.01f}, {4, 0, 0});
  EXPECT_TRUE(shows(draw(), [&](int x, int y) -> std::optional<dvec3> {
    const dvec3 point = floor_at(x, y);
    if (point.x < 0.01 || std::abs(point.x - 8) < 0.1 || std::abs(std::abs(point.z) - 1) < 0.03)
      return std::nullopt;
    const bool is_shaded = point.x < 8 && std::abs(point.z) < 1;
    return dvec3(is_shaded ? 0.2 : 0.2 + 0.7 / std::sqrt(17));
  }));
}

TEST_F(Looks, ARidgeShadesTheGroundBehindIt) {
  world.nodes.remove(floor);
  const Terrain ridge =
      terrain_of({41, 41}, 1, [](int column, int) { return column == 10 ? 5 : 0; });
  paint(world, add(world, ridge, {.position = {-20, 0, -20}}), white);
  add_sun({-2, 1, 0});
  EXPECT_TRUE(shows(draw(), [&](int x, int y) -> std::optional<dvec3> {
    const double east = floor_at(x, y).x;
    if (std::abs(east) < 0.2) return std::nullopt;
    return dvec3(east < 0 ? 0.2 : 0.2 + 0.7 / std::sqrt(5));
  }));
}

TEST_F(Looks, NothingConvexShadesItself) {
  world.nodes.remove(floor);
  const NodeId sun = add_sun(y_axis);
  const NodeId shape =
      add(world, Sphere{3}, {.rotation = turn_about(normalize(vec3(1, 2, 3)), 40)});
  for (const bool is_cube : {false, true}) {
    if (is_cube) world.nodes.erase<Sphere>(shape);
    if (is_cube) world.nodes.set(shape, Cube{.size = 4});
    for (const vec3 from : {vec3(1, 0.1f, 0), vec3(0, 1, 0), vec3(-1, 1, 2)}) {
      world.nodes.edit<Light>(sun).from = from;
      world.nodes.set(sun, Shadow::cast);
      const Image shadowed = draw();
      world.nodes.set(sun, Shadow::none);
      EXPECT_EQ(differing_pixels(shadowed, draw(), 2), 0) << is_cube << " " << from.x;
    }
  }
}

TEST_F(Looks, OnlyASpotThatAsksHasAShadowAndItWidensWithDistance) {
  world.nodes.set(Tree::root, Shadows{});
  const vec3 place(0, 14, 0);
  const NodeId spot =
      add(world, Light{.type = LightType::spot, .color = vec3(0.7f), .cone = 90, .aim = floor},
          {.position = place});
  const NodeId holder = world.nodes.add(Tree::root);
  const NodeId square = add(world, Plane{.size = 1}, {.position = {0, 10.5f, 0}}, holder);
  const auto shows_shadow = [&](double half_width) {
    return shows(draw(), [&](int x, int y) -> std::optional<dvec3> {
      const dvec3 point = floor_at(x, y);
      const double outside = std::max(std::abs(point.x), std::abs(point.z)) - half_width;
      if (std::abs(outside) < 0.15) return std::nullopt;
      return dvec3(outside < 0 ? 0.2 : 0.2 + 0.7 * normalize(dvec3(place) - point).y);
    });
  };
  EXPECT_TRUE(shows_shadow(-1));
  world.nodes.set(spot, Shadow::cast);
  EXPECT_TRUE(shows_shadow(0.5 * 14 / 3.5));
  world.nodes.edit<Transform>(square).position.y = 9.5f;
  EXPECT_TRUE(shows_shadow(0.5 * 14 / 4.5));
  world.nodes.set(holder, Shadow::none);
  EXPECT_TRUE(shows_shadow(-1));
}

TEST_F(Looks, WhatIsKeptFromEarlierFramesChangesNoPixel) {
  const NodeId sun = add_sun({1, 1, 0.3f});
  const NodeId cube = add(world, Cube{}, {.position = {1, 1, 0}});
  const NodeId ball = add(world, Sphere{}, {.position = {2, 2, 0.5f}});
  Image last = draw();
  const std::function<void()> changes[] = {
      [&] { world.nodes.edit<Transform>(cube).position.z += 1; },
      [&] { world.nodes.edit<Transform>(cube).position.z -= 1.5f; },
      [&] { world.nodes.edit<Sphere>(ball).radius = 0.6f; },
      [&] {
        add(world, Cube{}, {.position = {0, 2, 2}});
      },
      [&] { world.nodes.set(cube, Shadow::none); },
      [&] { world.nodes.remove(ball); },
      [&] { world.nodes.edit<Light>(sun).from = vec3(-1, 2, 0); },
      [&] { world.nodes.edit<Shadows>(Tree::root).radius = 1; }};
  for (const auto& change : changes) {
    change();
    EXPECT_TRUE(is_as_if_new()) << &change - changes;
    EXPECT_GT(differing_pixels(std::exchange(last, draw()), draw()), 0) << &change - changes;
  }
}

TEST_F(Looks, ASpotsKeptMapFollowsItsBeamAndChangesNoPixel) {
  world.nodes.set(Tree::root, ToneMapping{});
  world.nodes.set(Tree::root, Shadows{});
  const NodeId spot =
      add(world, Light{.type = LightType::spot, .cone = 40, .aim = floor}, {.position = {1, 7, 0}});
  world.nodes.set(spot, Shadow::cast);
  const NodeId cube = add(world, Cube{}, {.position = {0, 2, 0}});
  add(world, Cube{}, {.position = {3.5f, 2, 0}});
  const auto shine = [&](bool is_on) { world.nodes.edit<Light>(spot).enabled = is_on; };
  const std::function<void()> changes[] = {
      [] {}, [&] { world.nodes.edit<Transform>(spot).position.z = 2; },
      [&] { world.nodes.edit<Light>(spot).cone = 90; },
      [&] {
        shine(false);
        world.nodes.edit<Transform>(cube).position.x = -2;
        draw();
        shine(true);
      }};
  for (const auto& change : changes) {
    change();
    EXPECT_TRUE(is_as_if_new()) << &change - changes;
  }
}

TEST_F(Looks, ShadowsCatchUpWithASunThatTurnsInPlay) {
  const NodeId sun = add_sun({1, 1, 0});
  const NodeId cube = add(world, Cube{}, {.position = {1, 1, 0}});
  for (int frame = 0; frame < 20 + 32; ++frame, ++world.tick) {
    if (frame < 20) world.nodes.edit<Light>(sun).from->z += 0.05f;
    if (frame == 45) world.nodes.edit<Transform>(cube).position.x = 2;
    draw();
  }
  EXPECT_TRUE(is_as_if_new());
}

TEST_F(Looks, CoverPaintsTintsAndAPathOfItsWidth) {
  world.nodes.remove(floor);
  world.ambient = vec3(1);
  Terrain terrain = terrain_of({41, 41}, 1, [](int, int) { return 0; });
  terrain.cell = 1;
  terrain.generate = {.size = 41, .paths = {{.points = {{-15, -15}, {15, 15}}, .width = 3}}};
  terrain.tints = {{.color = {0.2f, 0.6f, 0.1f}}};
  const NodeId ground = paint(world, add(world, terrain, {.position = {-20, 0, -20}}), white);
  world.nodes.set(ground, GroundCover{.path_color = {0.8f, 0.4f, 0}, .patches = 0, .grain = 0});
  EXPECT_TRUE(shows(
      draw(),
      [&](int x, int y) -> std::optional<dvec3> {
        const dvec3 point = floor_at(x, y);
        const double inside = 1.5 - std::abs(point.x - point.z) / std::sqrt(2);
        if (std::abs(inside) < 0.6 || inside > 1.2) return std::nullopt;
        return inside < 0 ? dvec3(0.2, 0.6, 0.1) : dvec3(0.8, 0.4, 0) * (0.88 + 0.7 * inside / 4);
      },
      2));
}

TEST_F(Looks, EveryLampCountsHoweverManyThereAre) {
  world.nodes.set(Tree::root, ToneMapping{});
  for (int lamps = 1; lamps <= 6; ++lamps) {
    add(world, Light{.color = vec3(0.3f)}, {.position = {0, 1, 0}});
    EXPECT_TRUE(shows(
        draw(),
        [&](int x, int y) {
          return curve(dvec3(0.04 + lamps * 0.09 / distance(floor_at(x, y), dvec3(0, 1, 0))));
        },
        1.1))
        << lamps;
  }
}

TEST_F(Looks, LampsBeyondOneRowOfTheirTableCount) {
  constexpr int black_lamps = 1030;
  size = {16, 12};
  for (int i = 0; i < black_lamps; ++i) add(world, Light{.color = vec3(0)});
  add(world, Light{.color = vec3(0.5f)}, {.position = {0, 1, 0}});
  EXPECT_TRUE(shows(draw(), [&](int x, int y) {
    return dvec3(0.2 + 0.5 / distance(floor_at(x, y), dvec3(0, 1, 0)));
  }));
}

/// A model of a unit cube whose top is a piece of its own, with a colour of its own.
Model two_piece_cube() {
  const Mesh cube = make_cube(0, CubeNormals::surface);
  ModelData data{.pieces = {{{cube.vertices}, {.diffuse = {0.9f, 0.5f, 0.2f}}}, {{cube.vertices}}},
                 .bounds = bounds_of(cube)};
  for (const uint32_t index : cube.indices) {
    data.pieces[cube.vertices[index].normal == y_axis ? 0 : 1].mesh.indices.push_back(index);
  }
  return {.data = std::make_shared<ModelData>(std::move(data))};
}

TEST_F(Looks, SunsAndLampsAddUpOnBothSidesOfAMatteFacet) {
  world.nodes.remove(floor);
  world.nodes.set(Tree::root, ToneMapping{});
  Model model = two_piece_cube();
  ModelData lid = *model.data;
  lid.pieces.pop_back();
  model.data = std::make_shared<ModelData>(lid);
  add(world, model, {.position = {0, -0.5f, 0}, .scale = {40, 1, 40}});
  for (const float side : {1.0f, -1.0f}) {
    add(world,
        Light{.type = LightType::directional, .color = vec3(0.7f), .from = vec3(3, 4 * side, 0)});
    add(world, Light{.color = vec3(0.5f)}, {.position = {0, side, 0}});
  }
  for (const float side : {1.0f, -1.0f}) {
    look({0, 9 * side, 0.01f}, vec3(0));
    const auto expected = [&](int x, int y) {
      const double lamp = 0.25 / distance(floor_at(x, y), dvec3(0, side, 0));
      return curve(0.04 * 0.04 + dvec3(0.81, 0.25, 0.04) * (0.49 * 0.8 + lamp));
    };
    EXPECT_TRUE(shows(draw(), expected, 1.1)) << side;
  }
}

TEST_F(Looks, PiecesThatCloseEachOtherHideTheirBacksUnlessOneIsSeeThrough) {
  world.nodes.remove(floor);
  world.background = z_axis;
  Model model = two_piece_cube();
  const NodeId box = add(world, model, {.scale = vec3(8)});
  look(vec3(0), x_axis);
  EXPECT_EQ(color_at(draw(), size / 2), z_axis);

  ModelData glazed = *model.data;
  glazed.pieces[0].material.opacity = 0.5f;
  model.data = std::make_shared<ModelData>(glazed);
  world.nodes.set(box, model);
  EXPECT_NEAR(color_at(draw(), size / 2).b, 0.2 * 0.2, two_levels);
}

TEST_F(Looks, AFarFloorKeepsItsShadowAndSmallCubesTheirWall) {
  size = {1280, 720};
  world.nodes.set(Tree::root, ToneMapping{});
  add_sun(y_axis);
  add(world, Plane{.size = 8}, {.position = {0, 3, 0}});
  look({0, 100, 260}, vec3(0));
  for (int i = 0; i < 400; ++i) {
    const vec3 place = vec3(i % 20 + 60, i / 20 + 20, 0) / 2.0f;
    paint(world, add(world, Cube{.size = 0.5f}, {.position = place}), white);
  }
  const Image picture = draw();
  EXPECT_TRUE(
      near(color_at(picture, pixel_of({0, 0, 1})), vec3(curve(dvec3(0.04))), 2 * two_levels));
  EXPECT_GT(color_at(picture, pixel_of({35, 15, 0})).r, 0.15f);
}

TEST_F(Looks, AScaledTerrainThrowsTheShadowOfItsShape) {
  world.nodes.remove(floor);
  add_sun({2, 1, 0});
  const auto picture_with = [&](float scale) {
    const auto ridge = [&](int column, int) {
      return std::max(4 - std::abs(column - 12), 0) / scale;
    };
    const NodeId land = add(world, terrain_of({21, 21}, 1, ridge),
                            {.position = {-10, 0, -10}, .scale = {1, scale, 1}});
    paint(world, land, white);
    Renderer exact = renderer_with(full_detail_settings());
    Image picture = draw(exact);
    world.nodes.remove(land);
    return picture;
  };
  const Image plain = picture_with(1), scaled = picture_with(64);
  for (const float x : {-2.5f, -3.5f, -4.5f}) {
    EXPECT_NEAR(color_at(plain, pixel_of({x, 0, 0})).r, 0.2, 0.01) << x;
    EXPECT_NEAR(color_at(scaled, pixel_of({x, 0, 0})).r, 0.2, 0.01) << x;
  }
}

TEST_F(Looks, ShadowsDoNotLagAfterAJumpOrInAFilm) {
  const NodeId sun = add_sun({1, 1, 0});
  add(world, Cube{}, {.position = {0, 3, 0}});
  Renderer film = renderer_with({.shadows_may_lag = false});
  draw();
  ++world.tick;
  world.nodes.edit<Light>(sun).from = {-1, 1, 0};
  EXPECT_TRUE(is_as_if_new());
  draw(film);
  ++world.tick;
  world.nodes.edit<Light>(sun).from = {-1.1f, 1, 0};
  Renderer fresh = renderer_with({});
  EXPECT_EQ(differing_pixels(draw(film), draw(fresh)), 0);
}

TEST_F(Looks, ADistantModelIsOneDrawInItsOwnColours) {
  world.nodes.remove(floor);
  world.nodes.set(Tree::root, ToneMapping{});
  world.ambient = vec3(1);
  Model model = two_piece_cube();
  ModelData matte = *model.data;
  for (auto& [mesh, material] : matte.pieces) material.ambient = material.diffuse;
  model.data = std::make_shared<ModelData>(matte);
  add(world, model);
  size = {720, 720};
  look({0, 8, 8}, vec3(0));
  const Image image = draw();
  EXPECT_EQ(renderer.stats().draws, 1U);
  for (const auto& [point, color] :
       {std::pair(y_axis, dvec3(0.9, 0.5, 0.2)), {z_axis, dvec3(0.8)}}) {
    EXPECT_LT(distance(dvec3(color_at(image, pixel_of(point / 2.0f))), curve(color * color)),
              two_levels);
  }
}

TEST(Sketch, HasFarFewerTrianglesAndStaysWithinTwoPixels) {
  const Mesh cube = make_cube(3, CubeNormals::surface);
  const float radius = std::sqrt(3.0f) / 2;
  const std::unique_ptr<MeshLevels> levels = model_levels(cube, radius);
  const Mesh& sketch = levels->sketch(4, 0.5f).mesh;
  EXPECT_GE(sketch.triangle_count(), 12U);
  EXPECT_LT(sketch.triangle_count(), cube.triangle_count() / 4);
  for (const Vertex& vertex : sketch.vertices) {
    EXPECT_NEAR(dot(vertex.position, vertex.normal), 0.5f, 2 * radius / 4);
  }
  EXPECT_EQ(levels->sketch(400, 0.5f).mesh.triangle_count(), cube.triangle_count());
}

TEST(GroundGrain, KeepsTheMeanColourAndHasNoSeam) {
  const Image tile = ground_grain(0.5f);
  const auto mean = [&](int count, const auto& value) {
    dvec3 sum(0);
    for (int i = 0; i < count; ++i) sum += value(i);
    return sum / double(count);
  };
  const int side = tile.width;
  const dvec3 level = mean(side * side, [&](int i) {
    return color_at(tile, {i % side, i / side});
  });
  const auto step = [&](int a, int b) {
    return mean(side, [&](int i) {
      return abs(color_at(tile, {a, i}) - color_at(tile, {b, i})) +
             abs(color_at(tile, {i, a}) - color_at(tile, {i, b}));
    });
  };
  for (int channel = 0; channel < 3; ++channel) {
    EXPECT_NEAR(level[channel], 0.5, 0.005);
    EXPECT_LT(step(side - 1, 0)[channel], 0.6 * step(0, side / 3)[channel]);
  }
}

}  // namespace
}  // namespace lightwalk
