// Textures and heightmaps, from files that are spelled out here byte by byte.
#include "engine/assets/heightmap.hpp"
#include "engine/assets/images.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

using Bytes = std::vector<uint8_t>;
using Heights = std::vector<float>;

std::string text_of(const Bytes& bytes) {
  return {bytes.begin(), bytes.end()};
}

std::string big_endian(uint32_t number) {
  return {char(number >> 24), char(number >> 16), char(number >> 8), char(number)};
}

std::string png_chunk(const std::string& type, const std::string& data) {
  uint32_t crc = ~0U;
  for (const uint8_t byte : type + data) {
    crc ^= byte;
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return big_endian(data.size()) + type + data + big_endian(~crc);
}

/// A zlib stream of one uncompressed block.
std::string stored(const std::string& data) {
  uint32_t low = 1;
  uint32_t high = 0;
  for (const uint8_t byte : data) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  const auto size = uint8_t(data.size());
  return text_of({0x78, 1, 1, size, 0, uint8_t(~size), 0xff}) + data + big_endian(high << 16 | low);
}

/// PNG's numbers for what a pixel holds.
enum Holds : uint8_t { grey = 0, rgb = 2, palette_index = 3, grey_alpha = 4, rgba = 6 };

std::string png(int width, int height, uint8_t bits, Holds holds, const std::vector<int>& samples,
                const Bytes& palette = {}) {
  std::string rows;
  for (size_t i = 0; i < samples.size(); ++i) {
    if (i % (samples.size() / height) == 0) rows += '\0';
    rows += big_endian(samples[i]).substr(4 - bits / 8);
  }
  return "\x89PNG\r\n\x1a\n" +
         png_chunk("IHDR",
                   big_endian(width) + big_endian(height) + text_of({bits, holds, 0, 0, 0})) +
         (palette.empty() ? "" : png_chunk("PLTE", text_of(palette))) +
         png_chunk("IDAT", stored(rows)) + png_chunk("IEND", "");
}

/// Two by one pixels, with blue, green and red in that order.
std::string tga(bool has_packets, const Bytes& pixels) {
  const uint8_t type = has_packets ? 10 : 2;
  return text_of({0, 0, type, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 24, 0}) + text_of(pixels);
}

/// One pixel of red 3, green 2 and blue 1.
std::string bmp() {
  return text_of({'B', 'M', 58, 0, 0, 0, 0, 0, 0, 0, 54, 0, 0, 0}) +
         text_of({40, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 24, 0}) + std::string(24, '\0') +
         text_of({1, 2, 3, 0});
}

/// One grey block of 8×8, in which each Huffman table has one code, for "nothing more".
std::string jpeg() {
  const auto table = [](uint8_t kind) {
    return text_of({0xff, 0xc4, 0, 20, kind, 1}) + std::string(16, '\0');
  };
  return text_of({0xff, 0xd8, 0xff, 0xdb, 0, 67, 0}) + std::string(64, '\1') +
         text_of({0xff, 0xc0, 0, 11, 8, 0, 8, 0, 8, 1, 1, 0x11, 0}) + table(0) + table(0x10) +
         text_of({0xff, 0xda, 0, 8, 1, 1, 0, 0, 63, 0, 0x3f, 0xff, 0xd9});
}

class Pictures : public testing::Test {
 protected:
  Image image_of(const std::string& bytes, const char* name = "p.png") {
    return load_image(scratch.write(name, bytes));
  }
  HeightGrid grid_of(const std::string& bytes, std::optional<HeightEncoding> encoding = {},
                     std::optional<vec2> range = {}) {
    return load_heightmap(scratch.write("h.png", bytes), encoding, range);
  }
  std::string refusal(const std::string& bytes, std::optional<HeightEncoding> encoding = {}) {
    return error_from([&] { grid_of(bytes, encoding); });
  }

  Scratch scratch;
};

TEST_F(Pictures, EachFormatLoadsAsRgbaFromTheTopLeft) {
  EXPECT_EQ(image_of(png(1, 2, 8, grey_alpha, {7, 8, 9, 10})).rgba,
            (Bytes{7, 7, 7, 8, 9, 9, 9, 10}));
  EXPECT_EQ(image_of(tga(false, {1, 2, 3, 4, 5, 6}), "p.TGA").rgba,
            (Bytes{3, 2, 1, 255, 6, 5, 4, 255}));
  EXPECT_EQ(image_of(tga(true, {129, 1, 2, 3}), "p.tga").rgba, (Bytes{3, 2, 1, 255, 3, 2, 1, 255}));
  EXPECT_EQ(image_of(bmp(), "p.bmp").rgba, (Bytes{3, 2, 1, 255}));
}

// 655 / 257 = 2.55 and 65400 / 257 = 254.47, where the high bytes alone are 2 and 255.
TEST_F(Pictures, SixteenBitsAreRoundedAndPalettesLookedUp) {
  EXPECT_EQ(image_of(png(1, 1, 16, rgb, {655, 65400, 65535})).rgba, (Bytes{3, 254, 255, 255}));
  EXPECT_EQ(image_of(png(1, 1, 16, grey, {655})).rgba, (Bytes{3, 3, 3, 255}));
  EXPECT_EQ(image_of(png(1, 1, 8, palette_index, {1}, {0, 0, 0, 4, 5, 6})).rgba,
            (Bytes{4, 5, 6, 255}));
}

TEST_F(Pictures, EveryCutOffPictureIsRefused) {
  std::string unsized_bmp = bmp();
  unsized_bmp[2] = 0;
  const std::pair<const char*, std::string> files[] = {{"p.png", png(2, 1, 8, grey, {1, 2})},
                                                       {"p.tga", tga(false, {1, 2, 3, 4, 5, 6})},
                                                       {"p.tga", tga(true, {1, 1, 2, 3, 4, 5, 6})},
                                                       {"p.bmp", bmp()},
                                                       {"p.bmp", unsized_bmp},
                                                       {"p.jpg", jpeg()}};
  for (const auto& file : files) {
    EXPECT_FALSE(image_of(file.second, file.first).rgba.empty());
    const Path path = scratch / file.first;
    for (size_t size = file.second.size(); size-- > 0;) {
      resize_file(path, size);
      EXPECT_TRUE(mentions(error_from([&] { load_image(path); }), {file.first})) << size;
    }
  }
}

TEST_F(Pictures, AFlippedBitInAPngIsNoticed) {
  std::string file = png(2, 2, 8, grey, {1, 2, 3, 4});
  file[file.find("\3\4")] ^= 64;
  EXPECT_TRUE(mentions(refusal(file), {"damaged"}));
}

// Of a 2×2 picture, Adam7's first pass holds the top left, the sixth the top right, and the
// seventh the bottom row.
TEST_F(Pictures, AnInterlacedPngIsPutTogether) {
  const std::string file =
      "\x89PNG\r\n\x1a\n" +
      png_chunk("IHDR", big_endian(2) + big_endian(2) + text_of({8, grey, 0, 0, 1})) +
      png_chunk("IDAT", stored(text_of({0, 1, 0, 2, 0, 3, 4}))) + png_chunk("IEND", "");
  EXPECT_EQ(grid_of(file).heights, (Heights{1, 2, 3, 4}));
}

TEST_F(Pictures, OtherFormatsAndHugeTexturesAreRefused) {
  EXPECT_TRUE(mentions(error_from([&] { image_of("P5 1 1 255 x"); }), {"p.png: ", "not a PNG"}));
  std::string packed = "BM" + std::string(52, '\0');
  packed[14] = 40;  // The header's size.
  packed[30] = 1;   // RLE8.
  EXPECT_TRUE(mentions(error_from([&] { image_of(packed); }), {"run-length", "PNG"}));
  EXPECT_TRUE(mentions(error_from([&] { image_of(png(16385, 1, 8, grey, {})); }), {"16384"}));
}

TEST_F(Pictures, AWrittenPictureKeepsItsColoursAndIsOpaque) {
  write_png(scratch / "out.png", {1, 3, {1, 2, 3, 0, 250, 5, 6, 7, 8, 9, 255, 255}});
  const Image image = load_image(scratch / "out.png");
  EXPECT_EQ(image.width, 1);
  EXPECT_EQ(image.height, 3);
  EXPECT_EQ(image.rgba, (Bytes{1, 2, 3, 255, 250, 5, 6, 255, 8, 9, 255, 255}));
}

TEST_F(Pictures, GreyValuesAreMetresRowByRow) {
  const HeightGrid grid = grid_of(png(3, 2, 8, grey, {0, 1, 2, 3, 128, 255}));
  EXPECT_EQ(grid.columns, 3);
  EXPECT_EQ(grid.rows, 2);
  EXPECT_EQ(grid.heights, (Heights{0, 1, 2, 3, 128, 255}));
  EXPECT_EQ(grid_of(png(2, 2, 16, grey, {1, 256, 258, 65535})).heights,
            (Heights{1, 256, 258, 65535}));
}

TEST_F(Pictures, GreyMayBeStoredInAnyKindOfPixel) {
  for (const std::string& file :
       {png(2, 2, 8, grey_alpha, {1, 0, 2, 9, 2, 9, 1, 255}),
        png(2, 2, 8, rgb, {1, 1, 1, 2, 2, 2, 2, 2, 2, 1, 1, 1}),
        png(2, 2, 16, rgba, {1, 1, 1, 0, 2, 2, 2, 5, 2, 2, 2, 6, 1, 1, 1, 65535}),
        png(2, 2, 8, palette_index, {2, 0, 0, 2}, {2, 2, 2, 255, 0, 0, 1, 1, 1})}) {
    EXPECT_EQ(grid_of(file).heights, (Heights{1, 2, 2, 1}));
  }
}

TEST_F(Pictures, ARangeGivesTheHeightsOfBlackAndWhite) {
  EXPECT_EQ(grid_of(png(2, 2, 8, grey, {0, 51, 204, 255}), {}, vec2(-10, 90)).heights,
            (Heights{-10, 10, 70, 90}));
  EXPECT_EQ(grid_of(png(2, 2, 16, grey, {0, 13107, 52428, 65535}), {}, vec2(-10, 90)).heights,
            (Heights{-10, 10, 70, 90}));
}

TEST_F(Pictures, ColoursFollowTheirEncoding) {
  const std::string file = png(2, 2, 8, rgb, {0, 0, 10, 1, 134, 160, 1, 134, 165, 128, 3, 64});
  EXPECT_EQ(grid_of(file, HeightEncoding::terrain_rgb).heights,
            (Heights{-9999, 0, 0.5f, 828944.0f}));
  EXPECT_EQ(grid_of(file, HeightEncoding::terrarium).heights,
            (Heights{-32768 + 10 / 256.0f, -32377.375f, -32378 + 165 / 256.0f, 3.25f}));
  EXPECT_EQ(grid_of(file, HeightEncoding::grey).heights, (Heights{10 / 3.0f, 295 / 3.0f, 100, 65}));
}

TEST_F(Pictures, UnclearOrUnusableHeightmapsAreRefused) {
  EXPECT_TRUE(mentions(refusal(png(2, 2, 8, rgb, {1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5})),
                       {"h.png: ", "ambiguous", "'encoding'", "--encoding"}));
  EXPECT_TRUE(mentions(refusal(png(2, 2, 8, grey, {1, 2, 3, 4}), HeightEncoding::terrarium),
                       {"needs a colour picture"}));
  EXPECT_TRUE(mentions(refusal(png(1, 2, 8, grey, {1, 2})), {"1×2", "at least 2×2"}));
  EXPECT_TRUE(mentions(refusal(png(8194, 8193, 16, grey, {})), {"8194×8193", "over the limit"}));
  EXPECT_TRUE(mentions(refusal(bmp()), {"must be a PNG"}));
  EXPECT_TRUE(mentions(refusal("P2 2 2 255 1 2 3 4"), {"must be a PNG"}));
  EXPECT_TRUE(mentions(refusal(png(2, 2, 8, grey, {1, 2})), {"damaged"}));
  EXPECT_TRUE(mentions(refusal(png(8193, 8193, 16, grey, {})), {"cut short"}));
}

TEST_F(Pictures, ClearBlackOrWhitePixelsOfAGreyPictureAreFilled) {
  for (const int marker : {0, 255}) {
    EXPECT_EQ(grid_of(png(2, 2, 8, grey_alpha, {2, 255, marker, 0, 9, 255, 6, 255})).heights,
              (Heights{2, 4, 9, 6}));
  }
}

TEST_F(Pictures, ClearOrBlackPixelsOfAnEncodedTileAreFilled) {
  const std::string clear =
      png(2, 2, 8, rgba, {128, 2, 0, 255, 7, 7, 7, 0, 128, 9, 0, 255, 128, 6, 0, 255});
  EXPECT_EQ(grid_of(clear, HeightEncoding::terrarium).heights, (Heights{2, 4, 9, 6}));
  const std::string black = png(2, 2, 8, rgb, {128, 2, 0, 0, 0, 0, 128, 9, 0, 128, 6, 0});
  EXPECT_EQ(grid_of(black, HeightEncoding::terrarium).heights, (Heights{2, 4, 9, 6}));
  const std::string tenths = png(2, 2, 8, rgb, {1, 134, 180, 0, 0, 0, 1, 134, 250, 1, 134, 220});
  EXPECT_EQ(grid_of(tenths, HeightEncoding::terrain_rgb).heights, (Heights{2, 4, 9, 6}));
}

}  // namespace
}  // namespace lightwalk
