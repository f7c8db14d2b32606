// GeoTIFF heightmaps, written here through libtiff with the tags of the standard.
#include <tiffio.h>

#include <cfloat>
#include <functional>

#include "engine/assets/heightmap.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

constexpr int columns = 21;
constexpr int rows = 19;
constexpr int tile_side = 16;

float slope(int column, int row) {
  return float(3 * column - 20 * row);
}

/// How to write a file.
struct Recipe {
  const char* mode = "w";
  bool is_tiled = false;
  uint16_t compression = COMPRESSION_NONE;
  std::function<float(int, int)> height = slope;
  std::vector<double> pixel_scale, tie_point;
  std::vector<uint16_t> keys;  ///< Pairs of an id and its value.
  std::string no_data, metadata, names;
  std::function<float(int, int)> alpha;
};

void set_list(TIFF* tiff, uint32_t tag, TIFFDataType type, size_t count, const void* first) {
  if (count == 0) return;
  static char name[] = "geo";
  const TIFFFieldInfo info{tag, TIFF_VARIABLE2, TIFF_VARIABLE2, type, FIELD_CUSTOM, 1, 1, name};
  TIFFMergeFieldInfo(tiff, &info, 1);
  TIFFSetField(tiff, tag, uint32_t(count), first);
}

void set_geo_tags(TIFF* tiff, const Recipe& recipe) {
  std::vector<uint16_t> keys{1, 1, 0, uint16_t(recipe.keys.size() / 2)};
  for (size_t i = 0; i < recipe.keys.size(); i += 2) {
    keys.insert(keys.end(), {recipe.keys[i], 0, 1, recipe.keys[i + 1]});
  }
  set_list(tiff, 33550, TIFF_DOUBLE, recipe.pixel_scale.size(), recipe.pixel_scale.data());
  set_list(tiff, 33922, TIFF_DOUBLE, recipe.tie_point.size(), recipe.tie_point.data());
  set_list(tiff, 34735, TIFF_SHORT, keys.size(), keys.data());
  set_list(tiff, 34737, TIFF_ASCII, recipe.names.size() + 1, recipe.names.c_str());
  set_list(tiff, 42112, TIFF_ASCII, recipe.metadata.size() + 1, recipe.metadata.c_str());
  set_list(tiff, 42113, TIFF_ASCII, recipe.no_data.size() + 1, recipe.no_data.c_str());
}

class GeoTiff : public testing::Test {
 protected:
  template <class Sample>
  Heightmap read(const Recipe& recipe) {
    TIFF* tiff = TIFFOpen(file.c_str(), recipe.mode);
    const ivec2 block = recipe.is_tiled ? ivec2(tile_side) : ivec2(columns, 4);
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, columns);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, rows);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, int(8 * sizeof(Sample)));
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT,
                 std::is_integral_v<Sample> ? SAMPLEFORMAT_INT : SAMPLEFORMAT_IEEEFP);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, recipe.compression);
    TIFFSetField(tiff, recipe.is_tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, block.y);
    if (recipe.is_tiled) TIFFSetField(tiff, TIFFTAG_TILEWIDTH, block.x);
    const uint16_t alpha = EXTRASAMPLE_UNASSALPHA;
    if (recipe.alpha) {
      TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 2);
      TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
      TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &alpha);
    }
    set_geo_tags(tiff, recipe);
    const auto write = recipe.is_tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip;
    for (int top = 0, index = 0; top < rows; top += block.y) {
      for (int left = 0; left < columns; left += block.x) {
        std::vector<Sample> samples;
        for (int i = 0; i < block.x * block.y; ++i) {
          const ivec2 at(left + i % block.x, top + i / block.x);
          samples.push_back(Sample(recipe.height(at.x, at.y)));
          if (recipe.alpha) samples.push_back(Sample(recipe.alpha(at.x, at.y)));
        }
        write(tiff, index++, samples.data(), tmsize_t(samples.size() * sizeof(Sample)));
      }
    }
    TIFFClose(tiff);
    return load_heightmap(file);
  }

  static testing::AssertionResult holds(const Heightmap& map,
                                        const std::function<float(int, int)>& height) {
    if (map.columns != columns || map.rows != rows) return testing::AssertionFailure() << "size";
    for (int i = 0; i < columns * rows; ++i) {
      if (std::abs(map.heights[i] - height(i % columns, i / columns)) < 1e-3f) continue;
      return testing::AssertionFailure() << "sample " << i << " is " << map.heights[i];
    }
    return testing::AssertionSuccess();
  }

  Scratch scratch;
  Path file = scratch / "h.tif";
};

TEST_F(GeoTiff, EveryLayoutGivesTheSameHeights) {
  for (const char* mode : {"wl", "wb", "w8"}) {
    for (const bool is_tiled : {false, true}) {
      for (const uint16_t packing :
           {COMPRESSION_NONE, COMPRESSION_LZW, COMPRESSION_ADOBE_DEFLATE}) {
        EXPECT_TRUE(holds(read<int16_t>({mode, is_tiled, packing}), slope));
        EXPECT_TRUE(holds(read<float>({mode, is_tiled, packing}), slope));
      }
    }
  }
  EXPECT_EQ(read<double>({}).cell, std::nullopt);
}

// At 60°, a degree of latitude is 111,412 m and one of longitude 55,800 m. Web Mercator puts that
// parallel at 8,399,738 and draws it twice as large.
TEST_F(GeoTiff, TheCellIsInMetresWhateverTheMapsUnit) {
  EXPECT_EQ(read<float>({.pixel_scale = {30, 30, 0}, .keys = {1024, 1}}).cell, 30);
  EXPECT_EQ(read<float>({.pixel_scale = {15, 30, 0}}).aspect, 0.5f);
  EXPECT_EQ(read<float>({.pixel_scale = {10, 10, 0}, .keys = {1024, 1, 3076, 9002}}).cell, 3.048f);
  const Recipe named{
      .pixel_scale = {10, 10, 0}, .keys = {1024, 1}, .names = "Oregon (ft) + NAVD88|"};
  EXPECT_EQ(read<float>(named).cell, 3.048f);
  EXPECT_TRUE(holds(read<float>(named), slope));
  const Recipe unnamed{.pixel_scale = {0.001, 0.001, 0}, .tie_point = {0, 9.5, 0, 7, 60, 0}};
  EXPECT_NEAR(read<float>(unnamed).cell.value(), 111.412, 1e-3);
  const Heightmap degrees = read<float>(
      {.pixel_scale = {0.001, 0.001, 0}, .tie_point = {0, 9.5, 0, 7, 60, 0}, .keys = {1024, 2}});
  EXPECT_NEAR(degrees.cell.value(), 111.412, 1e-3);
  EXPECT_NEAR(degrees.aspect, 55800 / 111412.0, 1e-4);
  for (const uint16_t mercator : {3857, 3395}) {
    const Heightmap web = read<float>({.pixel_scale = {8, 8, 0},
                                       .tie_point = {0, 9.5, 0, 0, 8399738, 0},
                                       .keys = {1024, 1, 3072, mercator}});
    EXPECT_NEAR(web.cell.value(), 4, mercator == 3857 ? 1e-4 : 0.04);
  }
}

TEST_F(GeoTiff, AFileThatStartsInTheSouthIsTurnedNorthUp) {
  EXPECT_TRUE(holds(read<float>({.pixel_scale = {1, -1, 0}}),
                    [](int column, int row) { return slope(column, rows - 1 - row); }));
}

TEST_F(GeoTiff, HeightsFollowTheirScaleOffsetAndUnit) {
  const Recipe recipe{.keys = {4099, 9002},
                      .metadata = R"(<Item name="OFFSET" sample="0" role="offset">100</Item>)"
                                  R"(<Item name="SCALE" sample="0" role="scale">0.5</Item>)"};
  EXPECT_TRUE(holds(read<int16_t>(recipe),
                    [](int column, int row) { return (100 + slope(column, row) / 2) * 0.3048f; }));
}

TEST_F(GeoTiff, NoDataIsFilledFromAround) {
  const std::pair<const char*, float> cases[] = {
      {"7777", 7777}, {"nan", NAN}, {"-3.40282346638528860e+38", -FLT_MAX}, {"", -32768}};
  for (const auto& it : cases) {
    const auto holed = [&](int x, int z) {
      return x / 3 == 2 && z / 3 == 2 ? it.second : slope(x, z);
    };
    const Heightmap map = read<float>({.height = holed, .no_data = it.first});
    EXPECT_EQ(map.filled, 9);
    EXPECT_TRUE(holds(map, slope)) << it.first;
  }
}

TEST_F(GeoTiff, WhatItsAlphaClearsIsFilledFromAround) {
  const auto alpha = [](int x, int z) { return x / 3 == 2 && z / 3 == 2 ? 0.0f : 1.0f; };
  const auto clipped = [&](int x, int z) { return alpha(x, z) * slope(x, z); };
  const Heightmap map = read<int16_t>({.height = clipped, .alpha = alpha});
  EXPECT_EQ(map.filled, 9);
  EXPECT_TRUE(holds(map, slope));
}

TEST_F(GeoTiff, WhatItsMaskHidesIsFilledFromAround) {
  read<int16_t>({.height = [](int x, int z) { return x == 9 && z == 5 ? 0 : slope(x, z); }});
  TIFF* tiff = TIFFOpen(file.c_str(), "a");
  TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, FILETYPE_MASK);
  TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, columns);
  TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, rows);
  TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MASK);
  TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, 4);
  for (int row = 0; row < rows; ++row) {
    uint8_t bits[] = {0xff, uint8_t(row == 5 ? 0b1011'1111 : 0xff), 0xff};
    TIFFWriteScanline(tiff, bits, row, 0);
  }
  TIFFClose(tiff);
  const Heightmap map = load_heightmap(file);
  EXPECT_EQ(map.filled, 1);
  EXPECT_TRUE(holds(map, slope));
}

TEST_F(GeoTiff, MoreRowsThanItsBlocksHoldAreRefused) {
  for (const bool is_tiled : {false, true}) {
    read<int16_t>({.is_tiled = is_tiled, .compression = COMPRESSION_LZW});
    std::string bytes = read_file(file);
    const std::string one_short_of_length("\1\1\3\0\1\0\0\0", 8);
    bytes.at(bytes.rfind(one_short_of_length) + one_short_of_length.size()) = 120;
    write_file(file, bytes);
    EXPECT_TRUE(mentions(error_from([&] { load_heightmap(file); }), {"too few strips or tiles"}));
  }
}

TEST_F(GeoTiff, EveryCutOffFileIsRefused) {
  read<int16_t>({.is_tiled = true,
                 .compression = COMPRESSION_LZW,
                 .pixel_scale = {30, 30, 0},
                 .no_data = "5"});
  for (size_t size = file_size(file); size-- > 0;) {
    resize_file(file, size);
    EXPECT_TRUE(mentions(error_from([&] { load_heightmap(file); }), {"h.tif: "})) << size;
  }
}

}  // namespace
}  // namespace lightwalk
