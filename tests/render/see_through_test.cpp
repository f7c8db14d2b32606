// What a model's own materials add: blending, vertex colours and clamped textures.
#include "tests/render/stage.hpp"
#include "tests/support/expect.hpp"

namespace lightwalk {
namespace {

class SeeThrough : public Stage {
 protected:
  SeeThrough() {
    world.ambient = vec3(1);
    world.background = z_axis;
    look({0, 0, 4}, vec3(0));
  }

  /// A square of side 2 that faces the camera. Its u runs from 0 to 2.
  static Mesh pane(float z) {
    return {{{{-1, -1, z}, z_axis, {0, 0}},
             {{1, -1, z}, z_axis, {2, 0}},
             {{1, 1, z}, z_axis, {2, 0}},
             {{-1, 1, z}, z_axis, {0, 0}}},
            {0, 1, 2, 0, 2, 3}};
  }

  static Material glass(vec3 color, float opacity) {
    return {.ambient = color, .diffuse = vec3(0), .opacity = opacity};
  }

  void add_model(std::vector<ModelData::Piece> pieces) {
    ModelData model{std::move(pieces), {vec3(-1), vec3(1)}};
    add(world, Model{.data = std::make_shared<ModelData>(std::move(model))});
  }

  vec3 seen_at(vec3 point) { return color_at(draw(), pixel_of(point)); }
};

TEST_F(SeeThrough, PanesBlendFromFarToNearFromEitherSide) {
  add_model({{pane(0.5f), glass(x_axis, 0.5f)}, {pane(-0.5f), glass(y_axis, 0.25f)}});
  EXPECT_TRUE(near(seen_at(vec3(0)), {0.5f, 0.5f * 0.25f, 0.5f * 0.75f}, two_levels));
  look({0, 0, -4}, vec3(0));
  EXPECT_TRUE(near(seen_at(vec3(0)), {0.75f * 0.5f, 0.25f, 0.75f * 0.5f}, two_levels));
}

TEST_F(SeeThrough, WhatIsOpaqueHidesGlassAndShowsThroughIt) {
  add_model({{pane(0.5f), glass(x_axis, 0.25f)}, {pane(0), glass(y_axis, 1)}});
  EXPECT_TRUE(near(seen_at(vec3(0)), {0.25f, 0.75f, 0}, two_levels));
  look({0, 0, -4}, vec3(0));
  EXPECT_TRUE(near(seen_at(vec3(0)), y_axis, two_levels));
}

// Red, green, green, red, each taking half of what is left, and then the background.
TEST_F(SeeThrough, BallsInsideEachOtherShowAllFourSides) {
  paint(world, add(world, Sphere{0.8f, 4}), glass(y_axis, 0.5f));
  paint(world, add(world, Sphere{1, 4}), glass(x_axis, 0.5f));
  EXPECT_TRUE(near(seen_at(vec3(0)), vec3(8 + 1, 4 + 2, 1) / 16.0f, two_levels));
  EXPECT_LT(renderer.stats().draws, 300);
}

TEST_F(SeeThrough, APickTellsTheOpacityAndWhatIsBehind) {
  Material veil = glass(vec3(1), 0.5f);
  veil.image = std::make_shared<Image>(Image{1, 1, {255, 0, 0, 102}});
  veil.blends_texture = true;
  add_model({{pane(0.5f), veil}, {pane(0), glass(y_axis, 0.5f)}});
  EXPECT_TRUE(near(seen_at(vec3(0)), {0.2f, 0.4f, 0.4f}, two_levels));
  const Picked picked = renderer.pick(world, {world.camera, size}, size / 2).value();
  EXPECT_NEAR(picked.opacity, 0.2, two_levels);
  EXPECT_TRUE(near(picked.texture, x_axis));
  EXPECT_TRUE(near(picked.behind, {0, 0.5f, 0.5f}, two_levels));
}

TEST_F(SeeThrough, VertexColoursMultiplyTheMaterialAndAreInterpolated) {
  ModelData::Piece piece{pane(0), glass({1, 0.5f, 1}, 1)};
  piece.material.has_vertex_colors = true;
  for (Vertex& vertex : piece.mesh.vertices) {
    vertex.color = vertex.position.x < 0 ? glm::u8vec4(255, 0, 0, 0) : glm::u8vec4(0, 255, 0, 0);
  }
  add_model({piece});
  const ivec2 pixel = pixel_of({0.5f, 0.2f, 0});
  const Picked picked = renderer.pick(world, {world.camera, size}, pixel).value();
  const float green = (picked.point.position.x + 1) / 2;
  EXPECT_TRUE(near(picked.point.tint, {1 - green, green, 0}, 1e-4f));
  EXPECT_TRUE(near(color_at(draw(), pixel), {1 - green, green / 2, 0}, two_levels));
}

TEST_F(SeeThrough, AClampedTextureKeepsItsEdgeWhereAnotherRepeats) {
  for (const bool clamps : {false, true}) {
    ModelData::Piece piece{pane(clamps ? 0.01f : 0), glass(vec3(1), 1)};
    piece.material.image = std::make_shared<Image>(
        Image{4, 1, {255, 0, 0, 255, 255, 0, 0, 255, 0, 255, 0, 255, 0, 255, 0, 255}});
    piece.material.clamps_texture = clamps;
    add_model({piece});
    EXPECT_TRUE(near(seen_at({0.25f, 0, 0}), clamps ? y_axis : x_axis, two_levels));
  }
}

}  // namespace
}  // namespace lightwalk
