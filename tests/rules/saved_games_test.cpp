// What the menus show of saves and shipped worlds.
#include "game/rules/saved_games.hpp"

#include "game/rules/open_world.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

TEST(Thumbnail, IsTheMiddleOfAnyPictureWithoutStretching) {
  // Of a square, only the right half of the middle 16:9 is white.
  Image square{640, 640};
  for (int i = 0; i < 640 * 640; ++i) {
    const uint8_t level = i / 640 >= 140 && i / 640 < 500 && i % 640 >= 320 ? 255 : 0;
    square.rgba.insert(square.rgba.end(), {level, level, level, 255});
  }
  const Image small = thumbnail_of(square);
  ASSERT_EQ(ivec2(small.width, small.height), ivec2(320, 180));
  for (const int y : {0, 179}) {
    EXPECT_EQ(*small.pixel(159, y), 0);
    EXPECT_EQ(*small.pixel(160, y), 255);
  }
  EXPECT_EQ(*thumbnail_of({1, 1, {7, 7, 7, 255}}).pixel(319, 179), 7);
}

TEST(ShippedWorlds, AreListedWithTheValleyFirstEvenIfOneIsDamaged) {
  const Scratch data;
  data.write("worlds/broken.yaml", "about: {title: [");
  data.write("worlds/valley.yaml", "about: {title: Dusk, description: Five beacons}");
  const std::vector<ShippedWorld> worlds = describe_shipped_worlds(data.folder());
  ASSERT_EQ(worlds.size(), 2U);
  EXPECT_EQ(worlds[0].title, "Dusk");
  EXPECT_EQ(worlds[0].description, "Five beacons");
  EXPECT_EQ(worlds[1].title, "broken");
  EXPECT_TRUE(mentions(worlds[1].description, {"damaged"}));
}

}  // namespace
}  // namespace lightwalk
