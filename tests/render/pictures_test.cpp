// Pictures of textures, models, markers and the sky, and of a renderer that is handed changes.
#include <GL/glew.h>

#include <algorithm>

#include "tests/render/colors.hpp"
#include "tests/render/stage.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

constexpr float one_step = 0.005f;

/// Shows a texture of red, green above blue, white under a white ambient light.
Material quartered(uint8_t alpha_of_red = 255) {
  return {
      .ambient = white,
      .image = std::make_shared<Image>(Image{
          2, 2, {255, 0, 0, alpha_of_red, 0, 255, 0, 255, 0, 0, 255, 255, 255, 255, 255, 255}})};
}

Model model_of(std::vector<ModelData::Piece> pieces) {
  ModelData data{.pieces = std::move(pieces)};
  for (const ModelData::Piece& piece : data.pieces) data.bounds.include(bounds_of(piece.mesh));
  return {.data = std::make_shared<ModelData>(std::move(data))};
}

class Pictures : public Stage {
 protected:
  Pictures() {
    world.ambient = white;
    look({0, 6, 0}, vec3(0));
  }

  testing::AssertionResult sees(vec3 point, vec3 color, float tolerance = one_step) {
    return near(color_at(draw(), pixel_of(point)), color, tolerance);
  }

  /// For EXPECT_TRUE: whether the renderer draws what one without a past draws.
  testing::AssertionResult forgets_the_past() {
    Renderer fresh = renderer_with({});
    const int differing = differing_pixels(draw(), draw(fresh));
    return testing::AssertionResult(differing == 0) << differing << " pixels differ";
  }
};

TEST_F(Pictures, ATexturesTopLeftIsAtUvZero) {
  paint(world, add(world, Plane{.size = 4}), quartered());
  EXPECT_TRUE(sees({-1, 0, -1}, red, 0.05f));
  EXPECT_TRUE(sees({1, 0, -1}, green, 0.05f));
  EXPECT_TRUE(sees({-1, 0, 1}, blue, 0.05f));
}

TEST_F(Pictures, ATerrainsTextureRepeatsFromItsFirstSample) {
  Terrain terrain = terrain_of({2, 2}, 40, [](int, int) { return 0; });
  terrain.texture_size = 6;
  paint(world, add(world, terrain, {.position = {-19, 0, -13}}), quartered());
  EXPECT_TRUE(sees({0.5f, 0, 0.5f}, red, 0.05f));
  EXPECT_TRUE(sees({-2.5f, 0, 0.5f}, green, 0.05f));
  EXPECT_TRUE(sees({0.5f, 0, -2.5f}, blue, 0.05f));
}

TEST_F(Pictures, TransparentTexelsAreCutOut) {
  paint(world, add(world, Plane{.size = 4}), quartered(0));
  paint(world, add(world, Plane{.size = 40}, {.position = {0, -1, 0}}), glowing({1, 1, 0}));
  EXPECT_TRUE(sees({-1, 0, -1}, {1, 1, 0}));
  EXPECT_TRUE(sees({1, 0, -1}, green, 0.05f));
}

TEST_F(Pictures, MaterialsComeFromTheNodeThenTheModelThenTheDefault) {
  const NodeId model = add(world, model_of({{make_plane(0), glowing(red)}}));
  add(world, Cube{}, {.position = {2, 0, 0}});
  EXPECT_TRUE(sees(vec3(0), red));
  EXPECT_TRUE(sees({2, 0, 0}, vec3(0.2f)));
  paint(world, model, glowing(green));
  EXPECT_TRUE(sees(vec3(0), green));
}

TEST_F(Pictures, AModelLooksTheSameHoweverItIsWound) {
  look({1, 1.5f, 2}, vec3(0));
  add(world, Light{}, {.position = {3, 2, 1}});
  const Mesh cube = make_cube(1, CubeNormals::surface);
  const NodeId node = add(world, model_of({{cube}}));
  const Image proper = draw();
  for (const size_t every : {1, 2}) {
    for (const float normal_sign : {1.0f, -1.0f}) {
      Mesh mesh = cube;
      for (size_t i = 0; i < mesh.indices.size(); i += 3 * every) {
        std::swap(mesh.indices[i], mesh.indices[i + 1]);
      }
      for (Vertex& vertex : mesh.vertices) vertex.normal *= normal_sign;
      world.nodes.set(node, model_of({{mesh}}));
      EXPECT_LE(differing_pixels(draw(), proper, 1), 2) << every << ' ' << normal_sign;
    }
  }
}

TEST_F(Pictures, ADistantModelHasFewerTrianglesAndTheSameOutline) {
  size = {640, 480};
  const Mesh ball = make_sphere(5);
  const NodeId node = paint(world, add(world, model_of({{ball}})), glowing(white));
  look({0, 0, 1.5f}, vec3(0));
  draw();
  EXPECT_EQ(renderer.stats().triangles, ball.triangle_count());

  look({0, 0, 20}, vec3(0));
  const Image simplified = draw();
  EXPECT_LT(renderer.stats().triangles, ball.triangle_count() / 8);
  world.nodes.erase<Model>(node);
  world.nodes.set(node, Sphere{.detail = 5});
  const double circumference = 2 * 3.14 * 21;
  EXPECT_LT(differing_pixels(draw(), simplified), circumference * RenderSettings{}.shape_error);
  EXPECT_EQ(renderer.stats().triangles, ball.triangle_count());
}

TEST_F(Pictures, ALightStaysWithinWhatItAffects) {
  world.ambient = black;
  const NodeId group = world.nodes.add(Tree::root);
  add(world, Plane{}, {.position = {-1, 0, 0}}, group);
  add(world, Plane{}, {.position = {1, 0, 0}});
  add(world, Light{.type = LightType::directional, .from = y_axis, .affects = group});
  EXPECT_TRUE(sees({-1, 0, 0}, vec3(0.8f)));
  EXPECT_TRUE(sees({1, 0, 0}, black));
}

TEST_F(Pictures, ABulbHasItsLightsColourAndASizeInWorldMetres) {
  const NodeId lamp =
      add(world, Light{.color = green, .marker = true, .marker_radius = 1}, {.scale = vec3(3)});
  EXPECT_TRUE(sees({0.9f, 0, 0}, green));
  EXPECT_TRUE(sees({1.1f, 0, 0}, black));
  world.nodes.edit<Light>(lamp).enabled = false;
  EXPECT_TRUE(sees(vec3(0), vec3(0.25f)));
}

TEST_F(Pictures, TheSunIsInItsDirectionBehindEverything) {
  const vec3 from{1, 1, -4};
  look(vec3(0), -z_axis);
  const NodeId sun =
      add(world, Light{.type = LightType::directional, .color = red, .from = from, .marker = true});
  EXPECT_TRUE(sees(from, red));
  EXPECT_TRUE(sees(from + x_axis * 0.3f, black));
  world.sky = Sky{black, black};
  EXPECT_GT(color_at(draw(), pixel_of(from + x_axis * 0.3f)).r, 0.1f);

  const NodeId planet =
      paint(world, add(world, Sphere{.radius = 1e6f}, {.position = from * 1e6f}), glowing(blue));
  EXPECT_TRUE(sees(from, blue));
  world.nodes.remove(planet);
  world.nodes.edit<Light>(sun).enabled = false;
  EXPECT_TRUE(sees(from, black));
}

TEST_F(Pictures, TheSkyFadesFromHorizonToZenith) {
  world.sky = Sky{.zenith = blue, .horizon = red};
  world.camera.fov = 120;
  for (const vec3 target : {x_axis, y_axis, -y_axis, vec3(-1, 1, 2)}) {
    look(vec3(0), target);
    EXPECT_TRUE(shows(draw(), [&](int x, int y) {
      return mix(dvec3(blue), dvec3(red), std::pow(1 - std::max(ray_through(x, y).y, 0.0), 3));
    }));
  }
}

TEST_F(Pictures, DepthTellsApartSurfacesAMetreApartThirtyKilometresAway) {
  look({30'000, 0, 0}, vec3(0));
  // From one of the two places the hidden wall has the nearer centre, and is drawn first.
  for (const float x : {-1.0f, 0.0f}) {
    const Transform wall{.position = {x, 0, x == 0 ? 5000 : 0},
                         .rotation = turn_by_angles({0, 0, -90})};
    paint(world, add(world, Plane{.size = 80'000}, wall), glowing(x == 0 ? green : red));
  }
  for (const float z : {0.0f, 5000.0f}) {
    look({30'000, 0, z}, {0, 1000, 2000});
    EXPECT_TRUE(shows(draw(), [](int, int) { return dvec3(green); }));
  }
}

TEST_F(Pictures, AWallThatTouchesTheCamerasBallIsNotCut) {
  paint(world, add(world, Cube{.size = 1000}, {.position = {0, -500, 0}}), glowing(green));
  size = {200, 50};
  world.camera.fov = 150;
  look({0, world.camera.radius, 0}, vec3(0));
  world.camera.rotation = world.camera.rotation * turn_about(y_axis, 80);
  EXPECT_TRUE(shows(draw(), [&](int x, int y) {
    return ray_through(x, y).y < -0.01 ? std::optional(dvec3(green)) : std::nullopt;
  }));
}

TEST_F(Pictures, MsaaSoftensEdgesAndIsCutToWhatTheDriverHas) {
  paint(world, add(world, Cube{.size = 2}, {.rotation = turn_about(y_axis, 20)}), glowing(white));
  const auto has_grey = [](const Image& image) {
    return std::ranges::any_of(image.rgba, [](uint8_t byte) { return byte > 0 && byte < 255; });
  };
  Renderer smooth = renderer_with({.msaa = 1000});
  EXPECT_FALSE(has_grey(draw()));
  EXPECT_TRUE(has_grey(draw(smooth)));
  EXPECT_EQ(glGetError(), GLenum(GL_NO_ERROR));
}

TEST_F(Pictures, FollowEditsOlderCopiesAndOtherWorlds) {
  const NodeId ground =
      add(world, terrain_of({40, 30}, 0.5f, rolling_hills), {.position = {-9, -9, -9}});
  const NodeId ball = paint(world, add(world, Sphere{}), quartered());
  const NodeId child = add(world, Cube{}, {.position = {2, 0, 0}}, ball);
  const NodeId lamp = add(world, Light{.range = 20}, {.position = {1, 3, 1}});
  const World first = world;
  Tree& nodes = world.nodes;
  const std::function<void()> edits[] = {
      [&] { nodes.edit<Transform>(ball).position.x = 100; },
      [&] { nodes.edit<Transform>(ball).position.x = -1; },
      [&] { nodes.edit<Sphere>(ball).detail = 0; },
      [&] { nodes.edit<Cube>(child).size = 2; },
      [&] { nodes.reparent(child, Tree::root); },
      [&] { nodes.erase<Sphere>(ball), nodes.set(ball, Plane{.size = 2}); },
      [&] { world.materials[0].image = quartered(0).image; },
      [&] { nodes.edit<Terrain>(ground).tints = {{.color = green}}; },
      [&] { nodes.edit<Transform>(ground).scale.y = 0.2f; },
      [&] {
        nodes.set(ground, terrain_of({9, 9}, 1, rolling_hills));
      },
      [&] { nodes.erase<Light>(lamp); },
      [&] { nodes.remove(child); },
      [&] { world = first; },
      [&] { world.nodes = {}, add(world, Cube{.size = 3}); },
      [&] { world = first; }};
  renderer.prepare(world);
  for (const auto& edit : edits) {
    const Image before = draw();
    edit();
    EXPECT_GT(differing_pixels(before, draw()), 0) << &edit - edits;
    EXPECT_TRUE(forgets_the_past()) << &edit - edits;
  }
  size = {31, 77};
  EXPECT_TRUE(forgets_the_past());
  EXPECT_EQ(glGetError(), GLenum(GL_NO_ERROR));
}

TEST_F(Pictures, WhatNoNodeUsesIsLetGo) {
  const NodeId model =
      paint(world, add(world, model_of({{make_plane(0), quartered()}})), quartered());
  const NodeId ground = add(world, terrain_of({9, 9}, 1, rolling_hills));
  const std::weak_ptr<const void> things[] = {world.nodes.find<Model>(model)->data,
                                              world.nodes.find<Terrain>(ground)->surface,
                                              world.materials[0].image};
  draw();
  world = {};
  draw();
  for (const auto& thing : things) EXPECT_TRUE(thing.expired());
}

TEST_F(Pictures, AfterPreparingNoSwitchOrMoveNeedsAnotherShader) {
  const auto programs = [] {
    int count = 0;
    for (GLuint name = 1; name < 1000; ++name) count += glIsProgram(name);
    return count;
  };
  world.sky = Sky{};
  add(world, terrain_of({9, 9}, 1, rolling_hills));
  paint(world, add(world, Sphere{}), quartered());
  std::vector<NodeId> lights;
  for (const int type : {1, 0, 2, 0}) {
    lights.push_back(add(world, Light{.type = LightType(type), .enabled = false, .marker = true}));
  }
  renderer.prepare(world);

  const int prepared = programs();
  for (const NodeId light : lights) {
    world.nodes.edit<Light>(light).enabled = true;
    world.lighting.specular = world.lighting.half_vector = !world.lighting.half_vector;
    draw();
    EXPECT_EQ(programs(), prepared);
  }
  world.fog = Fog{};
  draw();
  EXPECT_GT(programs(), prepared);
}

TEST_F(Pictures, MistakesAreNamed) {
  EXPECT_TRUE(mentions(error_from([&] { renderer.picture(); }), {"nothing has been drawn"}));
  size = {1'000'000, 1};
  EXPECT_TRUE(mentions(error_from([&] { draw(); }), {"1000000x1", "keep each side"}));

  const Scratch scratch;
  scratch.write("surface.vert", "#include \"part.glsl\"\n");
  scratch.write("part.glsl", "\n\nfloat x = nonsense;\n");
  Renderer broken(scratch.folder(), {});
  size = {8, 8};
  add(world, Cube{});
  EXPECT_TRUE(mentions(error_from([&] { draw(broken); }), {"does not compile", "part.glsl:3:"}));
  add(world, Cube{.level = -1});
  EXPECT_TRUE(mentions(error_from([&] { draw(); }), {"'level' cannot be -1"}));
}

TEST(Renderers, NeedAContext) {
  EXPECT_TRUE(mentions(error_from([] { Renderer("", {}); }), {"OffscreenContext"}));
}

}  // namespace
}  // namespace lightwalk
