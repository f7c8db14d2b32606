// The view modes and the mistakes, each against what it is defined to show.
#include "engine/scene/modes.hpp"

#include "tests/render/colors.hpp"
#include "tests/render/equation.hpp"
#include "tests/support/expect.hpp"

namespace lightwalk {
namespace {

class Viewing : public Stage {
 protected:
  Viewing() {
    world.background = blue;
    look({0, 0, 6}, vec3(0));
  }

  Modes& modes(NodeId id = Tree::root) { return world.nodes.edit<Modes>(id); }
  vec3 seen_at(vec3 point) { return color_at(draw(), pixel_of(point)); }

  /// An upright square that faces the camera, or is turned about the y axis from there.
  NodeId add_wall(vec3 color, float z, float width = 2, float turn = 0) {
    const quat rotation =
        angleAxis(glm::radians(turn), y_axis) * angleAxis(glm::radians(90.0f), x_axis);
    return paint(world, add(world, Plane{.size = width}, {{0, 0, z}, rotation}), glowing(color));
  }

  void add_sun(vec3 from) { add(world, Light{.type = LightType::directional, .from = from}); }

  /// The pixel within one of a point's own that is least like the background.
  vec3 line_at(const Image& image, vec3 point) {
    vec3 found = world.background;
    for (int i = 0; i < 9; ++i) {
      const vec3 color = color_at(image, pixel_of(point) + ivec2(i % 3 - 1, i / 3 - 1));
      if (distance(color, world.background) > distance(found, world.background)) found = color;
    }
    return found;
  }
};

TEST_F(Viewing, DefaultsChangeNothingAndShadingReplacesTheMaterials) {
  add_sun({1, 2, 3});
  paint(world, add(world, Sphere{.radius = 2, .detail = 1}), shiny);
  const Image phong = draw();
  modes() = {};
  world.nodes.set(Tree::root, Mistakes{});
  EXPECT_EQ(differing_pixels(draw(), phong), 0);
  for (const Shading shading : {Shading::gouraud, Shading::flat}) {
    modes().shading = shading;
    const Image overridden = draw();
    modes().shading.reset();
    world.materials[0].shading = shading;
    EXPECT_EQ(differing_pixels(draw(), overridden), 0);
    EXPECT_GT(differing_pixels(overridden, phong, 2), 100);
  }
}

TEST_F(Viewing, TheNearestPartAboveANodeWinsWhole) {
  const NodeId group = world.nodes.add(Tree::root);
  const NodeId wall = add_wall(red, 0, 2, 180);
  modes().culling = Culling::on;
  modes(group).shading = Shading::flat;
  EXPECT_EQ(seen_at(vec3(0)), blue);
  world.nodes.reparent(wall, group);
  EXPECT_EQ(seen_at(vec3(0)), red);
  world.nodes.erase<Modes>(group);
  EXPECT_EQ(seen_at(vec3(0)), blue);
}

TEST_F(Viewing, AWireframeIsLitAtItsVerticesAndUnlitOnesTakeTheBackground) {
  add_sun({0, 3, 4});
  add(world, Cube{.size = 2});
  modes().wireframe = true;
  const Image image = draw();
  EXPECT_TRUE(near(line_at(image, {0, 0, 1}), vec3(0.04f + 0.8f * 0.8f), 0.01f));
  EXPECT_EQ(line_at(image, {0.5f, -0.3f, 1}), blue);
  // Of the faces at the far edges, only the top faces the light.
  EXPECT_TRUE(near(line_at(image, {-0.3f, 1, 0.3f}), vec3(0.04f + 0.8f * 0.6f), 0.01f));
  EXPECT_EQ(line_at(image, {0.3f, -1, -1}), blue);
  modes().remove_hidden_lines = true;
  EXPECT_EQ(line_at(draw(), {-0.3f, 1, 0.3f}), blue);
}

TEST_F(Viewing, RemovingHiddenLinesBreaksNoneThatIsInSight) {
  size = {400, 300};
  add_sun(y_axis);
  look({1, 1.5f, 6}, vec3(0));
  add(world, Plane{.size = 40, .level = 3});
  add(world, terrain_of({9, 9}, 2, [](int, int) { return 0; }), {.position = {-8, 0, -36.5f}});
  modes().wireframe = true;
  const Image all = draw();
  ASSERT_TRUE(near(line_at(all, vec3(0)), vec3(0.84f), 0.01f));
  modes().remove_hidden_lines = true;
  EXPECT_EQ(differing_pixels(draw(), all), 0);
}

TEST_F(Viewing, ThePainterIsRightForSeparateShapes) {
  world.sky = Sky{};
  add_sun({1, 2, 3});
  look({0, 2, 6}, vec3(0));
  add(world, Sphere{.detail = 2}, {.position = {0.5f, 0.2f, 2}});
  add(world, Cube{.size = 1.5f}, {.position = {-0.5f, 0, -1}});
  add(world, terrain_of({9, 9}, 2, [](int, int) { return 0; }), {.position = {-8, -1, -8}});
  const Image right = draw();
  modes().depth = DepthMethod::painter;
  EXPECT_EQ(differing_pixels(draw(), right, 1), 0);
}

TEST_F(Viewing, ThePainterCannotCrossTwoWalls) {
  add_wall(red, 0, 4, 40);
  add_wall(green, 0, 3, -40);
  EXPECT_EQ(seen_at({-0.5f, 0.1f, 0}), red);
  EXPECT_EQ(seen_at({0.5f, 0.1f, 0}), green);
  modes().depth = DepthMethod::painter;
  // The larger wall reaches further back, so it is painted first.
  EXPECT_EQ(seen_at({-0.5f, 0.1f, 0}), green);
  EXPECT_EQ(seen_at({0.5f, 0.1f, 0}), green);
}

TEST_F(Viewing, WithoutADepthTestTheLastInTheFileWinsEvenBehindAHill) {
  world.sky = Sky{};
  const NodeId near_wall = add_wall(red, 1);
  add(world, terrain_of({65, 65}, 1, [](int, int row) { return row > 24 && row < 36 ? 9 : -2; }),
      {.position = {-32, 0, -50}});
  add_wall(green, -45);
  EXPECT_EQ(seen_at(vec3(0)), red);
  modes().depth = DepthMethod::none;
  EXPECT_EQ(seen_at(vec3(0)), green);
  modes() = {};
  world.nodes.set(Tree::root, Mistakes{.no_depth_test = true});
  EXPECT_EQ(seen_at(vec3(0)), green);
  world.nodes.reparent(near_wall, Tree::root);
  EXPECT_EQ(seen_at(vec3(0)), red);
}

TEST_F(Viewing, ADepthPictureSpansWhatIsInViewAtAnyScale) {
  for (const float scale : {0.2f, 3000.0f}) {
    world = {.background = blue, .sky = Sky{}};
    modes().depth_picture = true;
    add_wall(red, -scale, 0.2f * scale);
    add_wall(red, -2 * scale, scale);
    add_wall(red, -4 * scale, 4 * scale);
    EXPECT_TRUE(near(seen_at({0, 0, -1}), vec3(1), 0.01f));
    EXPECT_TRUE(near(seen_at({0.2f, 0, -1}), vec3((1 + 0.15f) / 2), 0.01f));
    EXPECT_TRUE(near(seen_at({0.4f, 0, -1}), vec3(0.15f), 0.01f));
    EXPECT_EQ(seen_at({0.6f, 0.5f, -1}), vec3(0));
  }
}

TEST_F(Viewing, CullingAndWindingChooseTheSideWhateverTheMirror) {
  const NodeId wall = add_wall(red, 0);
  for (int bits = 0; bits < 8; ++bits) {
    const bool is_clockwise = bits & 1, is_behind = bits & 2;
    world.nodes.edit<Transform>(wall).scale.x = bits & 4 ? -1 : 1;
    look({0, 0, is_behind ? -6 : 6}, vec3(0));
    for (const Culling culling : {Culling::automatic, Culling::on, Culling::off}) {
      modes() = {.culling = culling, .front_face = Winding(is_clockwise)};
      EXPECT_EQ(seen_at(vec3(0)), culling == Culling::on && is_clockwise != is_behind ? blue : red);
    }
  }
}

TEST_F(Viewing, TheWrongWindingShowsTheInsideOfTheFarSide) {
  // Each side keeps its outward normal, so it is lit by the light beyond it.
  for (const float z : {4.0f, -6.0f}) {
    add(world, Light{.attenuation = {.linear = 0.2f}}, {.position = {0, 0, z}});
  }
  const NodeId cube = add(world, Cube{.size = 2, .level = 5});
  const auto lit_from = [](float distance) { return vec3(0.04f + 0.8f / (1 + 0.2f * distance)); };
  for (const Shading shading : {Shading::phong, Shading::gouraud, Shading::flat}) {
    world.nodes.edit<Transform>(cube).scale.x *= -1;
    modes() = {.shading = shading, .culling = Culling::off};
    EXPECT_TRUE(near(seen_at(vec3(0)), lit_from(3), 0.01f));
    world.nodes.set(cube, Mistakes{.wrong_winding = true});
    EXPECT_TRUE(near(seen_at(vec3(0)), lit_from(5), 0.01f));
    world.nodes.erase<Mistakes>(cube);
    modes() = {.shading = shading, .front_face = Winding::clockwise};
    EXPECT_TRUE(near(seen_at(vec3(0)), lit_from(5), 0.01f));
  }
}

TEST_F(Viewing, WithCullingOffTheGroundHasAnUnderside) {
  add_sun(-y_axis);
  add(world, terrain_of({9, 9}, 2, [](int, int) { return 0; }), {.position = {-8, 2, -8}});
  EXPECT_EQ(seen_at({0, 2, 0}), blue);
  modes().culling = Culling::off;
  EXPECT_TRUE(near(seen_at({0, 2, 0}), vec3(0.84f), 0.01f));
}

/// A ball under one light of each kind.
class Mistaken : public Equation {
 protected:
  Mistaken() { add_one_of_each(); }

  glm::dmat3 scale_ball(vec3 scale) {
    const Transform transform{.rotation = turn_by_angles({20, 30, 10}), .scale = scale};
    world.nodes.set(ball, transform);
    return mat3(parent_from_local(transform));
  }

  /// Whether the ball looks as with these normals, in a way that can be told from the right one.
  void expect_normals(const glm::dmat3& matrix, const std::function<dvec3(dvec3)>& normal_at) {
    EXPECT_TRUE(ellipsoid_is_right(matrix, normal_at));
    EXPECT_FALSE(ellipsoid_is_right(matrix));
  }

  NodeId ball = paint(world, add(world, Sphere{.detail = 6}), shiny);
};

TEST_F(Mistaken, ModelMatrixNormalsAreWrongOnlyWhenStretched) {
  world.nodes.set(ball, Mistakes{.model_matrix_normals = true});
  for (const vec3 scale : {vec3(1.5f), vec3(-1.5f)})
    EXPECT_TRUE(ellipsoid_is_right(scale_ball(scale)));
  for (const vec3 scale : {vec3(2, 0.7f, 1), vec3(-2, 0.7f, 1)}) {
    const glm::dmat3 matrix = scale_ball(scale);
    expect_normals(matrix, [&](dvec3 local) { return normalize(matrix * local); });
  }
}

TEST_F(Mistaken, UnnormalizedNormalsKeepTheLengthThatTheInverseTransposeGives) {
  world.nodes.set(ball, Mistakes{.unnormalized_normals = true});
  for (const Shading shading : {Shading::phong, Shading::flat}) {
    material().shading = shading;
    const glm::dmat3 matrix = scale_ball({-1.8f, 1.5f, 1.3f});
    expect_normals(matrix, [&](dvec3 local) { return transpose(inverse(matrix)) * local; });
  }
}

TEST_F(Mistaken, UnnormalizedNormalsShrinkBetweenVertices) {
  // The top of this cube is the floor. Its normals are its corners' positions, at unit length.
  world.nodes.remove(ball);
  const NodeId cube =
      add(world, Cube{.size = 1, .normals = CubeNormals::vertex}, {.position = {0, -0.5f, 0}});
  world.nodes.set(cube, MaterialId{0});
  world.nodes.set(cube, Mistakes{.unnormalized_normals = true});
  look({0, 0.6f, 0.05f}, vec3(0));
  EXPECT_TRUE(shows(draw(), [&](int x, int y) {
    return expected(floor_at(x, y), (floor_at(x, y) + dvec3(0, 0.5, 0)) / std::sqrt(0.75));
  }));
}

TEST_F(Mistaken, AnUnlitHighlightIgnoresWhichSideTheLightIsOn) {
  world.nodes.set(ball, Mistakes{.unlit_highlight = true});
  material().half_vector = true;
  add(world, Light{}, {.position = {3, -6, -4}});
  const glm::dmat3 matrix = scale_ball(vec3(1.5f));
  material().shininess = 2;
  EXPECT_FALSE(ellipsoid_is_right(matrix));
  highlights_unlit_side = true;
  EXPECT_TRUE(ellipsoid_is_right(matrix));
}

TEST_F(Mistaken, MixedSpacesTurnTheNormalsWithTheCamera) {
  world.nodes.set(ball, Mistakes{.mixed_spaces = true});
  look({3, 5, 4}, vec3(0));
  const glm::dmat3 matrix = scale_ball(vec3(1.5f));
  expect_normals(matrix, [&](dvec3 local) {
    return conjugate(glm::dquat(world.camera.rotation)) * normalize(matrix * local);
  });
}

}  // namespace
}  // namespace lightwalk
