// Drawn terrain: its shape up close, its seams, its changes of detail, and what it hides.
#include <random>

#include "engine/scene/look.hpp"
#include "engine/scene/traversal.hpp"
#include "tests/render/stage.hpp"

namespace lightwalk {
namespace {

/// Sides that are no power of two, a rough corner, and a cliff.
double wild_land(int column, int row) {
  const double roughness =
      column > 150 && row > 100 ? (column * 7919 + row * row * 31) % 13 * 0.3 : 0;
  return rolling_hills(column, row) + roughness + (column < 60 && row > 140 ? 25 : 0);
}

class DrawnTerrain : public Stage {
 protected:
  void add_land(const Terrain& terrain, const Transform& transform = {}) {
    land = add(world, terrain, transform);
    add(world, Light{.type = LightType::directional, .from = vec3(1, 2, 1)});
  }

  const Heightfield& surface() const { return *world.nodes.find<Terrain>(land)->surface; }

  /// A point of the world, so far above a share of the terrain's width and depth.
  vec3 above(vec2 share, float height) const {
    const vec2 place = share * vec2(surface().bounds().max.x, surface().bounds().max.z);
    return transform_point(
        world_from_local(world.nodes, land),
        {place.x, surface().height_at(place.x, place.y).value_or(0) + height, place.y});
  }

  vec2 anywhere() { return {unit(random), unit(random)}; }

  NodeId land;
  std::mt19937 random{7};
  std::uniform_real_distribution<float> unit{0.01f, 0.99f};
};

TEST_F(DrawnTerrain, UpCloseHasTheTrianglesAndNormalsOfTheHeightfield) {
  land = add(world, terrain_of({300, 200}, 1, wild_land));
  const NodeId lamp = add(world, Light{.color = {1, 0, 0}, .attenuation = {0, 0, 0.07f}},
                          {.position = above({0.7f, 0.7f}, 5)});
  look(above({0.7f, 0.7f}, 9), above({0.7f, 0.7f}, 0));
  const Image drawn = draw();

  // The same cells as a model, which has no levels while it is this near.
  Mesh mesh;
  for (int cell = 0; cell < 30 * 30; ++cell) {
    for (const Triangle& triangle : surface().triangles(195 + cell % 30, 125 + cell / 30)) {
      for (const vec3 corner : triangle) {
        mesh.indices.push_back(mesh.vertices.size());
        mesh.vertices.push_back({corner, surface().normal(int(corner.x), int(corner.z))});
      }
    }
  }
  const Bounds bounds = bounds_of(mesh);
  world.nodes.erase<Terrain>(land);
  world.nodes.set(land, Model{.data = std::make_shared<ModelData>(ModelData{{{mesh}}, bounds})});
  EXPECT_LE(differing_pixels(drawn, draw(), 1), 5);
  world.nodes.edit<Transform>(lamp).position.y += 0.05f;
  EXPECT_GT(differing_pixels(drawn, draw(), 1), 500) << "5 cm of height would have shown";
}

TEST_F(DrawnTerrain, AfterEditsIsAsARendererThatNeverSawTheEarlierOneDrawsIt) {
  add_land(terrain_of({300, 200}, 1, rolling_hills));
  world.nodes.set(Tree::root, Shadows{.center = {150, 0, 100}, .radius = 150});
  look(above({0.1f, 0.1f}, 25), above({0.6f, 0.6f}, 0));
  for (int i = 0; i < 6; ++i) {
    const Image before = draw();
    auto rise = std::make_shared<std::vector<float>>(RaisedTile::samples);
    for (int j = 0; j < 5; ++j) (*rise)[(i * 64 * 13 + i * 11 + j * 65) % rise->size()] = 30;
    auto& terrain = world.nodes.edit<Terrain>(land);
    terrain.edits.push_back({1 + i % 3, 1, rise});
    terrain.surface = with_edits(terrain.surface, terrain.edits);
    if (i == 4) terrain.tints.push_back({.color = {1, 0, 0}});
    Renderer fresh = renderer.twin();
    EXPECT_EQ(differing_pixels(draw(), draw(fresh)), 0) << i;
    EXPECT_GT(differing_pixels(draw(), before), 0) << i;
  }
}

TEST_F(DrawnTerrain, UpCloseIsAtTheHeightThatQueriesGive) {
  add_land(terrain_of({300, 200}, 1, wild_land));
  const NodeId bead = paint(world, add(world, Sphere{.radius = 0.002f}), glowing({1, 0, 0}));
  world.camera.fov = 0.5f;
  for (int i = 0; i < 40; ++i) {
    const vec2 place = anywhere() * vec2(1, 0.65f);
    look(above(place, 10), above(place, 0));
    for (const float height : {0.02f, -0.02f}) {
      world.nodes.edit<Transform>(bead).position = above(place, height);
      EXPECT_EQ(color_at(draw(), size / 2) == vec3(1, 0, 0), height > 0) << i;
    }
  }
}

/// Background pixels that have ground above them. A level camera over a terrain with a high rim
/// sees none.
int holes_in(const Image& image) {
  int holes = 0;
  for (int x = 0; x < image.width; ++x) {
    bool is_below_skyline = false;
    for (int y = 0; y < image.height; ++y) {
      const bool is_ground = image.pixel(x, y)[0] > 0;
      holes += is_below_skyline && !is_ground;
      is_below_skyline |= is_ground;
    }
  }
  return holes;
}

TEST_F(DrawnTerrain, HasNoCracks) {
  size = {640, 360};
  add_land(terrain_of({603, 410}, 1, [](int column, int row) {
    return column % 602 == 0 || row % 409 == 0 ? 120 : wild_land(column, row);
  }));
  // Different lights make neighbouring patches use different shaders.
  for (int i = 0; i < 6; ++i) add(world, Light{.range = 60}, {.position = above(anywhere(), 5)});
  for (const vec3 scale : {vec3(1), vec3(-3, 0.5f, 1), vec3(60)}) {
    world.nodes.set(land, Transform{{5, 0, 7}, turn_about(y_axis, 30), scale});
    for (int i = 0; i < 12; ++i) {
      world.camera.position = above(anywhere(), 2 + 50 * unit(random) * unit(random));
      world.camera.rotation = turn_about(y_axis, 360 * unit(random));
      EXPECT_EQ(holes_in(draw()), 0) << scale.x << ' ' << i;
    }
  }
}

TEST_F(DrawnTerrain, CoversItsWholeAreaAtAnySizeAndDistance) {
  world.ambient = vec3(1);
  land = paint(world, world.nodes.add(Tree::root), glowing(vec3(1)));
  for (const ivec2 samples : {ivec2(2, 2), {2, 300}, {9, 9}, {10, 17}, {130, 67}, {256, 258}}) {
    world.nodes.set(land, terrain_of(samples, 1, [](int, int) { return 0; }));
    const vec2 extent = samples - 1;
    for (const float distance : {0.7f, 1.3f, 3.0f}) {
      look(above(vec2(0.5f), distance * std::max(extent.x, extent.y)), above(vec2(0.5f), 0));
      EXPECT_TRUE(shows(draw(),
                        [&](int x, int y) -> std::optional<dvec3> {
                          const vec2 point(floor_at(x, y).x, floor_at(x, y).z);
                          const vec2 inside = min(point, extent - point);
                          const float depth = std::min(inside.x, inside.y);
                          if (std::abs(depth) < 1e-4f * world.camera.position.y)
                            return std::nullopt;
                          return dvec3(depth > 0);
                        }))
          << samples.x << ' ' << distance;
    }
  }
}

TEST_F(DrawnTerrain, ChangesDetailWithoutPopping) {
  size = {320, 180};
  Terrain terrain = terrain_of({400, 400}, 1, rolling_hills);
  terrain.tints = {{.color = {1, 0.3f, 0.3f}, .slope = vec2(25, 90)}};
  add_land(terrain);
  const auto triangles_at = [&](float height) {
    look({200, height, 200}, {200, 0, 200});
    draw();
    return renderer.stats().triangles;
  };
  // Bisection finds heights a millimetre apart between which patches are replaced.
  int changes = 0;
  for (int step = 0; step < 12; ++step) {
    float low = 60 + 40 * float(step);
    float high = low + 40;
    const size_t at_low = triangles_at(low);
    while (high - low > 1e-3f) {
      const float middle = (low + high) / 2;
      (triangles_at(middle) == at_low ? low : high) = middle;
    }
    triangles_at(low);
    const Image before = renderer.picture();
    changes += triangles_at(high) < at_low;
    EXPECT_LE(differing_pixels(before, renderer.picture(), 1), 2) << low;
  }
  EXPECT_GE(changes, 4);
}

TEST_F(DrawnTerrain, SkippingWhatHillsHideChangesNoPixel) {
  size = {320, 180};
  add_land(terrain_of({400, 300}, 1, wild_land));
  for (int i = 0; i < 300; ++i) add(world, Cube{}, {.position = above(anywhere(), 0.3f)}, land);
  Renderer thorough = renderer_with({.skips_hidden = false});
  size_t drawn = 0;
  size_t in_frustum = 0;
  for (const Transform& transform :
       {Transform{}, {{9, 9, 9}, turn_by_angles({20, 50, 0}), {-2, 3, 1}}}) {
    world.nodes.set(land, transform);
    for (int i = 0; i < 25; ++i) {
      look(above(anywhere(), i % 5 == 4 ? -3 : 1.7f), above(anywhere(), 0));
      EXPECT_EQ(differing_pixels(draw(), draw(thorough)), 0) << i;
      drawn += renderer.stats().triangles;
      in_frustum += thorough.stats().triangles;
    }
  }
  EXPECT_LT(drawn, in_frustum * 3 / 4);
}

TEST_F(Stage, SkippingSpecksBetweenPixelsChangesNoPixel) {
  size = {161, 120};
  std::mt19937 random(5);
  std::uniform_real_distribution<float> spread(-1, 1);
  const NodeId shear = world.nodes.add(Tree::root, "", {.scale = {1, 2, 1}});
  for (int i = 0; i < 4000; ++i) {
    const vec3 place{spread(random), spread(random), spread(random)};
    const Transform transform{place * 1000.0f, turn_by_angles(place * 900.0f)};
    if (i % 2 == 0) add(world, Sphere{}, transform, shear);
    if (i % 2 == 1) add(world, Cube{}, transform, shear);
  }
  world.background = {0, 0, 1};
  Renderer thorough = renderer_with({.skips_hidden = false});
  for (int i = 0; i < 5; ++i) {
    look({0, 0, 0}, {spread(random), spread(random), spread(random)});
    EXPECT_EQ(differing_pixels(draw(), draw(thorough)), 0) << i;
    EXPECT_LT(renderer.stats().triangles, thorough.stats().triangles * 0.9);
  }
}

TEST_F(DrawnTerrain, LooksTheSameThirtyKilometresFromItsOrigin) {
  add_land(
      terrain_of({512, 512}, 60, [](int column, int row) { return column % 4 * 5 + row % 2 * 9; }));
  paint(world, land,
        {.image = std::make_shared<Image>(Image{2, 1, {0, 0, 0, 255, 255, 255, 255, 255}})});
  const auto picture_at = [&](float offset) {
    look({offset + 30.25f, 12, offset + 10.5f}, {offset + 32, 5, offset + 13});
    return draw();
  };
  EXPECT_EQ(differing_pixels(picture_at(240), picture_at(30'000), 1), 0);
}

TEST_F(DrawnTerrain, IsRightAfterItsBufferHasBeenReusedAndHasGrown) {
  size = {64, 1600};
  add_land(terrain_of({700, 700}, 1, rolling_hills));
  for (int i = 0; i < 30; ++i) {
    look(above(anywhere(), 20), above(anywhere(), 0));
    world.camera.rotation = world.camera.rotation * turn_about(z_axis, 90);
    world.camera.fov = i < 25 ? 60 : 20;
    size.x = i == 27 ? 1600 : 64;
    const Image drawn = draw();
    if (i % 4 != 0) continue;
    Renderer fresh = renderer_with({});
    EXPECT_EQ(differing_pixels(drawn, draw(fresh)), 0) << i;
  }
}

}  // namespace
}  // namespace lightwalk
