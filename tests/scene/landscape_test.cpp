// What the generator's parameters mean, and the bits that it must give for ever.
#include "engine/scene/landscape.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <bit>

#include "engine/scene/noise.hpp"

namespace lightwalk {
namespace {

/// FNV-1a, over the bits of each height.
uint64_t fingerprint(const HeightGrid& grid) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const float height : grid.heights) {
    hash = (hash ^ std::bit_cast<uint32_t>(height)) * 0x100000001b3;
  }
  return hash;
}

/// Calls `visit(place, index)` for each sample, with its x and z from the middle.
template <class Visit>
void for_each_place(int size, float cell, Visit visit) {
  for (int i = 0; i < size * size; ++i) {
    visit((vec2(ivec2(i % size, i / size)) - float(size - 1) / 2) * cell, i);
  }
}

/// The mean size of the second difference along the rows: 0 for a plane.
double bumpiness(const Landscape& landscape) {
  const Heightfield land(generate_heights(landscape, 1), 1);
  double sum = 0;
  for (int row = 0; row < land.rows(); ++row) {
    for (int x = 2; x < land.columns(); ++x) {
      sum += std::abs(land.height(x - 2, row) - 2 * land.height(x - 1, row) + land.height(x, row));
    }
  }
  return sum / (land.rows() * (land.columns() - 2));
}

Landscape any_hills() {
  const auto share = [] { return float(*rc::gen::inRange(0, 11)) / 10; };
  return {*rc::gen::arbitrary<int>(), 17, 100 * share(), 1 + 200 * share(), share(), share()};
}

// Saves hold only the parameters. If this fails, old saves would open on different ground: undo
// the change, or put it behind a new parameter whose default leaves these alone.
TEST(Landscape, NeverChanges) {
  EXPECT_EQ(fingerprint(generate_heights({}, 1)), 0xf9cf4ab3d973b24b);
  EXPECT_EQ(fingerprint(generate_heights({-7, 64, 80, 33.3f, 0.6f, 0.7f}, 0.7f)),
            0xbf8510d34c68add5);
  EXPECT_EQ(fingerprint(generate_heights(
                {.size = 65, .mountains = Mountains{}, .clearings = {Clearing{}}}, 4)),
            0xa08924b2c6b7d618);
  const Landscape valley{.seed = 2,
                         .size = 97,
                         .height = 12,
                         .mountains = Mountains{60, 200, 200, 190},
                         .clearings = {{{6, 0}, 23, 5, 22}, {{-22, -12}, 8, 3.5, 10}}};
  EXPECT_EQ(fingerprint(generate_heights(valley, 6)), 0xd4088d4d48537752);
}

TEST(Landscape, HillsLieBetweenZeroAndTheirHeight) {
  EXPECT_TRUE(rc::check([] {
    const Landscape hills = any_hills();
    const HeightGrid grid = generate_heights(hills, 7);
    RC_ASSERT(grid.columns == 17 && grid.rows == 17 && grid.heights.size() == size_t{17 * 17});
    for (const float height : grid.heights) RC_ASSERT(height >= 0 && height <= hills.height);
  }));
}

TEST(Landscape, HillsUseMuchOfTheirHeightAndDifferBySeed) {
  const HeightGrid grid = generate_heights({.size = 65}, 16);
  EXPECT_GT(std::ranges::max(grid.heights) - std::ranges::min(grid.heights), 30 * 0.4);
  EXPECT_NE(grid.heights, generate_heights({.seed = 2, .size = 65}, 16).heights);
}

TEST(Landscape, AFinerCellOrALargerSizeGivesTheSameLand) {
  EXPECT_TRUE(rc::check([] {
    Landscape landscape = any_hills();
    landscape.mountains = Mountains{.radius = 10};
    landscape.clearings = {{.center = {5, -9}}};
    const Heightfield coarse(generate_heights(landscape, 4), 4);
    landscape.size = 41;
    const Heightfield fine(generate_heights(landscape, 2), 2);
    const int column = *rc::gen::inRange(0, 17);
    const int row = *rc::gen::inRange(0, 17);
    RC_ASSERT(coarse.height(column, row) == fine.height(4 + 2 * column, 4 + 2 * row));
  }));
}

TEST(Landscape, SpacingStretchesTheHills) {
  EXPECT_EQ(generate_heights({.size = 33, .spacing = 50, .ridges = 0.5}, 3).heights,
            generate_heights({.size = 33, .spacing = 100, .ridges = 0.5}, 6).heights);
}

TEST(Landscape, RoughnessAndRidgesMakeItBumpier) {
  const double plain = bumpiness({.size = 129});
  EXPECT_LT(bumpiness({.size = 129, .roughness = 0.2f}), plain / 2);
  EXPECT_GT(bumpiness({.size = 129, .roughness = 0.7f}), plain * 2);
  EXPECT_GT(bumpiness({.size = 129, .ridges = 1}), plain * 2);
}

TEST(Landscape, MountainsLeaveTheFloorAloneAndCloseTheRing) {
  EXPECT_TRUE(rc::check([] {
    Landscape landscape = any_hills();
    const HeightGrid hills = generate_heights(landscape, 20);
    landscape.mountains = Mountains{.radius = 45, .width = 60, .height = 100};
    const HeightGrid valley = generate_heights(landscape, 20);
    for_each_place(landscape.size, 20, [&](vec2 place, int i) {
      const float added = valley.heights[i] - hills.heights[i];
      RC_ASSERT(added >= 0 && added < 100.001f);
      if (length(place) < 45) RC_ASSERT(added == 0);
      if (length(place) > 105) RC_ASSERT(added > 14.999f);
    });
  }));
}

TEST(Landscape, AClearingIsLevelAndReachesOnlyAsFarAsItsBank) {
  EXPECT_TRUE(rc::check([] {
    Landscape landscape = any_hills();
    const HeightGrid hills = generate_heights(landscape, 4);
    landscape.clearings = {{{12, -8}, 9, 500, 10}, {{12, -8}, 9, -3, 10}};
    const HeightGrid cleared = generate_heights(landscape, 4);
    for_each_place(landscape.size, 4, [&](vec2 place, int i) {
      if (distance(place, {12, -8}) < 9) RC_ASSERT(cleared.heights[i] == -3);
      if (distance(place, {12, -8}) > 19) RC_ASSERT(cleared.heights[i] == hills.heights[i]);
    });
  }));
}

TEST(Landscape, ExtremeParametersGiveFiniteHeights) {
  const Landscape extreme{
      INT32_MIN, 9, 1e9, 0.1f, 1, 1, Mountains{0, 0.1f, 1e9, 0.1f}, {{{0, 0}, 0, -1e9, 0.1f}}};
  for (const float cell : {1e-9f, 1e9f}) {
    for (const float height : generate_heights(extreme, cell).heights) {
      EXPECT_LE(std::abs(height), 2e9f);
    }
  }
}

TEST(Noise, IsZeroOnTheLatticeAndContinuousAcrossIt) {
  EXPECT_TRUE(rc::check([](uint32_t seed, int8_t column, int8_t row) {
    const auto noise = [&](double x, double y) {
      return gradient_noise(seed, {column + x, row + y});
    };
    RC_ASSERT(noise(0, 0) == 0);
    RC_ASSERT(std::abs(noise(-1e-6, 0.3) - noise(1e-6, 0.3)) < 1e-5);
    RC_ASSERT(std::abs(noise(0.6, -1e-6) - noise(0.6, 1e-6)) < 1e-5);
  }));
}

}  // namespace
}  // namespace lightwalk
