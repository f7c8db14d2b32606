// Differences between pictures, against sums worked out by hand.
#include "engine/lab/picture_difference.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tests/support/expect.hpp"

namespace lightwalk {
namespace {

using Levels = std::vector<uint8_t>;

Image grey_picture(int width, const Levels& levels) {
  Image image{width, int(levels.size()) / width};
  for (const uint8_t level : levels)
    image.rgba.insert(image.rgba.end(), {level, level, level, 255});
  return image;
}

/// By the weights of Rec. 709, which are not the ones that the heat map uses.
float brightness(vec3 color) {
  return dot(color, vec3(0.2126f, 0.7152f, 0.0722f));
}

vec3 color_at(const Image& image, int x) {
  return vec3(image.pixel(x, 0)[0], image.pixel(x, 0)[1], image.pixel(x, 0)[2]) / 255.0f;
}

TEST(PictureDifference, GivesTheMaximumTheMeanAndThePsnr) {
  const Image a{2, 2, {10, 10, 10, 255, 0, 0, 0, 255, 200, 100, 50, 255, 9, 9, 9, 255}};
  const Image b{2, 2, {13, 10, 10, 255, 0, 0, 0, 255, 188, 104, 50, 255, 9, 9, 9, 255}};
  const PictureDifference difference = difference_between(a, b);
  EXPECT_EQ(difference.errors, (Levels{3, 0, 12, 0}));
  EXPECT_EQ(difference.max_error, 12);
  EXPECT_EQ(difference.worst, ivec2(0, 1));
  EXPECT_DOUBLE_EQ(difference.mean_error, (3 + 12 + 4) / 12.0);
  EXPECT_NEAR(difference.psnr, 20 * std::log10(255 / std::sqrt((9 + 144 + 16) / 12.0)), 1e-9);
  EXPECT_EQ(difference.count_over(2), 2);
  EXPECT_EQ(difference.count_over(3), 1);
  EXPECT_EQ(difference.count_over(12), 0);
}

TEST(PictureDifference, AlphaDoesNotCount) {
  const PictureDifference same = difference_between({1, 1, {1, 2, 3, 0}}, {1, 1, {1, 2, 3, 255}});
  EXPECT_EQ(same.max_error, 0);
  EXPECT_EQ(same.psnr, std::numeric_limits<double>::infinity());
}

TEST(PictureDifference, DifferentSizesAreRefusedEvenWithAsManyPixels) {
  const Levels six(6);
  EXPECT_TRUE(
      mentions(error_from([&] { difference_between(grey_picture(3, six), grey_picture(2, six)); }),
               {"3x2", "2x3"}));
}

TEST(PictureDifference, IgnoringEdgesForgivesAShiftOfOnePixelButNotOfTwo) {
  for (const int width : {6, 1}) {
    const auto error_of = [&](const Levels& other) {
      return difference_between(grey_picture(width, {0, 0, 90, 90, 90, 90}),
                                grey_picture(width, other), Edges::ignored)
          .max_error;
    };
    EXPECT_EQ(error_of({0, 0, 0, 90, 90, 90}), 0);
    EXPECT_EQ(error_of({0, 30, 60, 90, 90, 90}), 0);
    EXPECT_EQ(error_of({0, 0, 0, 0, 90, 90}), 90);
    EXPECT_EQ(error_of({0, 0, 95, 95, 95, 95}), 5);
  }
}

TEST(PictureDifference, IgnoringEdgesStillFindsADotThatEitherPictureLacks) {
  const Image dot = grey_picture(3, {0, 0, 0, 0, 70, 0, 0, 0, 0});
  const Image blank = grey_picture(3, Levels(9));
  EXPECT_EQ(difference_between(dot, blank, Edges::ignored).max_error, 70);
  EXPECT_EQ(difference_between(blank, dot, Edges::ignored).max_error, 70);
  const Image in_corner = grey_picture(3, {70, 0, 0, 0, 0, 0, 0, 0, 0});
  EXPECT_EQ(difference_between(dot, in_corner, Edges::ignored).max_error, 0);
}

RC_GTEST_PROP(PictureDifference, IgnoringEdgesNeverAddsToAnError, ()) {
  const auto levels = rc::gen::container<Levels>(12, rc::gen::arbitrary<uint8_t>());
  const Image a = grey_picture(4, *levels);
  const Image b = grey_picture(4, *levels);
  const Levels forgiving = difference_between(a, b, Edges::ignored).errors;
  for (size_t i = 0; i < forgiving.size(); ++i) {
    RC_ASSERT(forgiving[i] <= std::abs(a.rgba[4 * i] - b.rgba[4 * i]));
  }
}

TEST(HeatMap, BrightnessAloneTellsTheError) {
  Levels falling(256);
  for (int error = 0; error < 256; ++error) falling[error] = 255 - error;
  const Image white = grey_picture(256, Levels(256, 255));
  const Image map = heat_map(white, difference_between(white, grey_picture(256, falling)), 0);
  EXPECT_GT(brightness(color_at(map, 1)), 1.4f * brightness(color_at(map, 0)));
  for (int error = 2; error < 256; ++error) {
    EXPECT_GT(brightness(color_at(map, error)), brightness(color_at(map, error / 2))) << error;
  }
}

TEST(HeatMap, PixelsWithinTheToleranceAreADimCopyOfTheReference) {
  const Image reference = grey_picture(3, {200, 40, 40});
  const Image map =
      heat_map(reference, difference_between(reference, grey_picture(3, {200, 55, 56})), 15);
  EXPECT_TRUE(near(color_at(map, 0), vec3(50 / 255.0f)));
  EXPECT_TRUE(near(color_at(map, 1), vec3(10 / 255.0f)));
  EXPECT_TRUE(near(color_at(map, 2), heat_color(16), 1 / 255.0f));
}

}  // namespace
}  // namespace lightwalk
