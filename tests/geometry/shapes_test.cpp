// Tests of the built-in meshes and of heightfields, against their formulas.
#include <numbers>
#include <random>

#include "engine/geometry/heightfield.hpp"
#include "engine/geometry/primitives.hpp"
#include "tests/support/expect.hpp"

namespace lightwalk {
namespace {

/// By the divergence theorem. It is right only for a closed mesh that faces outwards.
double volume_of(const Mesh& mesh) {
  double volume = 0;
  for (size_t i = 0; i < mesh.triangle_count(); ++i) {
    volume += dot(area_normal(mesh.triangle(i)), mesh.triangle(i)[0]) / 6;
  }
  return volume;
}

TEST(Sphere, StartsAsAnIcosahedronAndApproachesABall) {
  const double edge = 1 / std::sin(2 * std::numbers::pi / 5);
  EXPECT_NEAR(volume_of(make_sphere(0)), 5 * (3 + std::sqrt(5.0)) / 12 * edge * edge * edge, 1e-5);
  for (int detail = 0; detail <= 4; ++detail) {
    EXPECT_EQ(make_sphere(detail).triangle_count(), 20U << 2 * detail);
  }
  const Mesh fine = make_sphere(5);
  EXPECT_NEAR(volume_of(fine), 4 * std::numbers::pi / 3, 0.004);
  for (const Vertex& vertex : fine.vertices) {
    ASSERT_NEAR(length(vertex.position), 1, 1e-6);
    ASSERT_TRUE(near(vertex.normal, vertex.position));
  }
}

TEST(Sphere, NoTriangleStretchesAcrossTheTexture) {
  const Mesh mesh = make_sphere(3);
  for (size_t i = 0; i < mesh.indices.size(); ++i) {
    const vec2 uv = mesh.vertices[mesh.indices[i]].uv;
    ASSERT_LT(std::abs(uv.x - mesh.vertices[mesh.indices[i - i % 3]].uv.x), 0.26f);
    ASSERT_NEAR(std::cos(uv.y * std::numbers::pi), mesh.vertices[mesh.indices[i]].position.y, 1e-5);
  }
}

TEST(Cube, SubdividesWithoutChangingItsFormOrWinding) {
  for (int level = 0; level <= 4; ++level) {
    const Mesh mesh = make_cube(level, CubeNormals::surface);
    const size_t along_edge = (1U << level) + 1;
    EXPECT_EQ(mesh.triangle_count(), 12U << 2 * level);
    EXPECT_EQ(mesh.vertices.size(), 6 * along_edge * along_edge);
    EXPECT_NEAR(area_of(mesh), 6, 1e-6);
    EXPECT_NEAR(volume_of(mesh), 1, 1e-5);
  }
}

TEST(Cube, HasBothKindsOfNormal) {
  for (const Vertex& vertex : make_cube(2, CubeNormals::surface).vertices) {
    EXPECT_EQ(dot(abs(vertex.normal), vec3(1)), 1);
    EXPECT_EQ(dot(vertex.normal, vertex.position), 0.5f);
  }
  for (const Vertex& vertex : make_cube(2, CubeNormals::vertex).vertices) {
    EXPECT_TRUE(near(vertex.normal * length(vertex.position), vertex.position));
  }
}

TEST(Plane, FacesUpWithTheTextureTopToTheNorth) {
  const Mesh mesh = make_plane(3);
  EXPECT_EQ(mesh.triangle_count(), 2U * 64);
  for (size_t i = 0; i < mesh.triangle_count(); ++i) {
    EXPECT_TRUE(near(area_normal(mesh.triangle(i)), y_axis / 64.0f));
  }
  for (const Vertex& vertex : mesh.vertices) {
    EXPECT_EQ(vertex.uv, vec2(vertex.position.x, vertex.position.z) + 0.5f);
  }
}

TEST(Heightfield, ASlopeHasItsFormulasHeightsAndNormals) {
  // y = 2x + 3z, sampled every half metre.
  const Heightfield slope({3, 2, {0, 1, 2, 1.5f, 2.5f, 3.5f}}, 0.5f);
  EXPECT_FLOAT_EQ(slope.height_at(0.8f, 0.1f).value(), 1.9f);
  EXPECT_FLOAT_EQ(slope.height_at(1, 0.5f).value(), 3.5f);
  EXPECT_TRUE(near(slope.normal(0, 0), normalize(vec3(-2, 1, -3))));
  EXPECT_TRUE(near(slope.normal(1, 1), normalize(vec3(-2, 1, -3))));
  EXPECT_FALSE(slope.height_at(-0.01f, 0));
  EXPECT_FALSE(slope.height_at(0, 0.51f));
}

TEST(Heightfield, HeightsLieOnItsTriangles) {
  std::mt19937 random(1);
  std::uniform_real_distribution<float> share(0, 1);
  HeightGrid grid{5, 4, std::vector<float>(20)};
  for (float& height : grid.heights) height = 10 * share(random);
  const Heightfield field(grid, 3);
  for (int i = 0; i < 240; ++i) {
    const Triangle triangle = field.triangles(i % 4, i / 4 % 3)[i / 12 % 2];
    const vec3 point =
        mix(mix(triangle[0], triangle[1], share(random)), triangle[2], share(random));
    EXPECT_NEAR(field.height_at(point.x, point.z).value(), point.y, 1e-4);
    EXPECT_GT(area_normal(triangle).y, 0);
  }
}

}  // namespace
}  // namespace lightwalk
