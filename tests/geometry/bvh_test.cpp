// The bounding-volume tree against brute force, and distances against closed forms.
#include "engine/geometry/bvh.hpp"

#include <algorithm>
#include <random>

#include "engine/geometry/distance.hpp"
#include "tests/support/expect.hpp"

namespace lightwalk {
namespace {

std::vector<uint32_t> overlapping(const Bvh& tree, std::span<const Bounds> items, const Bounds& box,
                                  size_t& visited) {
  std::vector<uint32_t> found;
  tree.search([&](const Bounds& node) { return overlap(node, box); },
              [&](uint32_t index) {
                ++visited;
                if (overlap(items[index], box)) found.push_back(index);
              });
  std::ranges::sort(found);
  return found;
}

TEST(Bvh, FindsWhatBruteForceFindsAndSkipsMostOfTheRest) {
  std::mt19937 random(1);
  std::uniform_real_distribution<float> unit;
  const auto point = [&] { return vec3{unit(random), unit(random), unit(random)}; };
  std::vector<Bounds> items(3000);
  for (Bounds& item : items) item = bounds_around(100.0f * point(), 2.0f * point());
  const Bvh tree(items);
  size_t visited = 0;
  for (int query = 0; query < 100; ++query) {
    const Bounds box = bounds_around(100.0f * point(), 10.0f * point());
    std::vector<uint32_t> expected;
    for (uint32_t i = 0; i < items.size(); ++i) {
      if (overlap(items[i], box)) expected.push_back(i);
    }
    EXPECT_EQ(overlapping(tree, items, box, visited), expected);
  }
  EXPECT_LT(visited, 100 * items.size() / 20);
}

TEST(Bvh, HoldsNothingOrManyItemsInOnePlace) {
  const Bounds box = bounds_around(vec3(1), vec3(1));
  size_t visited = 0;
  EXPECT_TRUE(overlapping(Bvh(), {}, box, visited).empty());
  const std::vector<Bounds> same(10000, box);
  EXPECT_EQ(overlapping(Bvh(same), same, box, visited).size(), same.size());
}

TEST(Distance, FindsTheNearestEdgeOrCornerOfATriangle) {
  const Triangle triangle{vec3(0), vec3(0, 0, 2), vec3(2, 0, 0)};
  EXPECT_TRUE(is_over(triangle, {0.5f, -7, 0.5f}));
  EXPECT_FALSE(is_over(triangle, {2, 1, 2}));
  EXPECT_FALSE(is_over({vec3(0), x_axis, 2.0f * x_axis}, x_axis));
  EXPECT_TRUE(near(nearest_on_edges(triangle, {2, 1, 2}), {1, 0, 1}));
  EXPECT_TRUE(near(nearest_on_edges(triangle, {5, 1, -1}), {2, 0, 0}));
  EXPECT_TRUE(near(nearest_on_edges({vec3(1), vec3(1), vec3(1)}, vec3(0)), vec3(1)));
}

TEST(Distance, RaysMeetTrianglesFromBothSidesAndNeverSlipBetweenTwo) {
  const Triangle one{vec3(0), vec3(0.1f, 0, 3), vec3(7, 0, 0.3f)};
  const Triangle other{one[2], one[1], vec3(7, 0, 3)};
  EXPECT_EQ(ray_meets({{1, 4, 1}, -y_axis}, one), 4);
  EXPECT_EQ(ray_meets({{1, -2, 1}, y_axis}, one), 2);
  EXPECT_FALSE(ray_meets({{1, 4, 1}, y_axis}, one));
  for (int i = 1; i < 1000; ++i) {
    const vec3 origin{-3, 5, 1};
    const Ray ray{origin, mix(one[1], one[2], float(i) / 1000) - origin};
    EXPECT_TRUE(ray_meets(ray, one) || ray_meets(ray, other)) << i;
  }
}

TEST(Distance, RaysEnterAndLeaveBoxes) {
  const Bounds box{{2, -1, -1}, {5, 1, 1}};
  EXPECT_EQ(ray_span({vec3(0), x_axis}, box, 100), vec2(2, 5));
  EXPECT_EQ(ray_span({{3, 0, 0}, x_axis}, box, 1), vec2(0, 1));
  EXPECT_FALSE(ray_span({vec3(0), x_axis}, box, 1.9f));
  EXPECT_FALSE(ray_span({{0, 2, 0}, x_axis}, box, 100));
}

}  // namespace
}  // namespace lightwalk
