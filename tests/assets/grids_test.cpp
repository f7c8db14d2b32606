// RAW files, SRTM tiles and ESRI ASCII grids, and what is done to any grid to make it ground.
#include <rapidcheck.h>

#include <algorithm>
#include <bit>

#include "engine/assets/height_repair.hpp"
#include "engine/assets/heightmap.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

using Heights = std::vector<float>;

std::string little_endian(const std::vector<int>& samples, int bytes = 2) {
  std::string text;
  for (const int sample : samples) {
    for (int i = 0; i < bytes; ++i) text += char(sample >> 8 * i);
  }
  return text;
}

std::string big_endian(const std::vector<int>& samples) {
  std::string text = little_endian(samples);
  for (size_t i = 0; i < text.size(); i += 2) std::swap(text[i], text[i + 1]);
  return text;
}

template <class Height>
HeightGrid grid_of(int columns, int rows, Height height) {
  HeightGrid grid{columns, rows};
  for (int i = 0; i < columns * rows; ++i) grid.heights.push_back(height(i % columns, i / columns));
  return grid;
}

float greatest_difference(const HeightGrid& a, const HeightGrid& b) {
  float most = 0;
  for (size_t i = 0; i < a.heights.size(); ++i) {
    const float difference = std::abs(a.heights[i] - b.heights.at(i));
    most = std::isnan(difference) ? INFINITY : std::max(most, difference);
  }
  return most;
}

class Grids : public testing::Test {
 protected:
  template <class... Options>
  Heightmap read(const char* name, const std::string& bytes, Options... options) {
    return load_heightmap(scratch.write(name, bytes), options...);
  }
  template <class... Options>
  std::string refusal(const char* name, const std::string& bytes, Options... options) {
    return error_from([&] { read(name, bytes, options...); });
  }

  Scratch scratch;
};

TEST_F(Grids, ARawFileIsASquareOfTheSamplesThatItsEndingSays) {
  const Heights wanted{1, 256, 258, 65535};
  EXPECT_EQ(read("h.r16", little_endian({1, 256, 258, 65535})).heights, wanted);
  EXPECT_EQ(read("h.RAW", little_endian({1, 256, 258, 65535})).heights, wanted);
  EXPECT_EQ(read("h.raw", big_endian({1, 256, 258, 65535}), HeightEncoding::uint16_be).heights,
            wanted);
  EXPECT_EQ(read("h.r8", little_endian({0, 51, 204, 255}, 1), std::nullopt, vec2(-10, 90)).heights,
            (Heights{-10, 10, 70, 90}));
  const int half = std::bit_cast<int>(0.5f), minus_two = std::bit_cast<int>(-2.0f);
  EXPECT_EQ(read("h.r32", little_endian({half, 0, 0, minus_two}, 4)).heights,
            (Heights{0.5f, 0, 0, -2}));
}

TEST_F(Grids, ARawFileThatIsNotSquareNeedsItsColumns) {
  const std::string six = little_endian({1, 2, 3, 4, 5, 6});
  const Heightmap map = read("h.r16", six, std::nullopt, std::nullopt, 3);
  EXPECT_EQ(ivec2(map.columns, map.rows), ivec2(3, 2));
  EXPECT_TRUE(mentions(refusal("h.r16", six), {"h.r16: ", "12 bytes", "a square", "--columns"}));
  EXPECT_TRUE(mentions(refusal("h.r16", six, std::nullopt, std::nullopt, 4), {"whole rows of 4"}));
  EXPECT_TRUE(mentions(refusal("h.r16", ""), {"cut short"}));
}

TEST_F(Grids, OtherKindsOfRawFileAreToldByTheirBytes) {
  const HeightGrid hill = grid_of(16, 16, [](int x, int z) { return float(173 * x + 61 * x * z); });
  const std::vector<int> wide(hill.heights.begin(), hill.heights.end());
  const Heightmap swapped = read("h.raw", big_endian(wide));
  EXPECT_EQ(swapped.heights, hill.heights);
  EXPECT_TRUE(mentions(swapped.warnings.at(0), {"uint16-be", "--encoding"}));
  EXPECT_EQ(read("h.raw", little_endian(wide)).warnings, Warnings{});

  const HeightGrid ramp = grid_of(16, 16, [](int x, int z) { return float(3 * x + z); });
  EXPECT_EQ(read("h.raw", little_endian({ramp.heights.begin(), ramp.heights.end()}, 1)).heights,
            ramp.heights);
}

TEST_F(Grids, RawFloatsAndSignedMetresAreToldByTheirBytes) {
  const HeightGrid coast = grid_of(16, 16, [](int x, int z) { return float(19 * x + 3 * z - 20); });
  const std::string signed_metres = little_endian({coast.heights.begin(), coast.heights.end()});
  const Heightmap guessed = read("h.raw", signed_metres);
  EXPECT_EQ(guessed.heights, coast.heights);
  EXPECT_TRUE(mentions(guessed.warnings.at(0), {"like int16", "--encoding"}));
  EXPECT_EQ(read("h.r16", signed_metres, HeightEncoding::int16).heights, coast.heights);

  const HeightGrid hill = grid_of(16, 16, [](int x, int z) { return float(900 + x * z) / 7; });
  std::vector<int> bits;
  for (const float height : hill.heights) bits.push_back(std::bit_cast<int>(height));
  const Heightmap floats = read("h.raw", little_endian(bits, 4));
  EXPECT_EQ(floats.heights, hill.heights);
  EXPECT_TRUE(mentions(floats.warnings.at(0), {"like float32"}));

  const HeightGrid mesa =
      grid_of(16, 16, [](int x, int z) { return float((x < 8 ? 900 : 57000) + 70 * z); });
  EXPECT_EQ(read("h.r16", little_endian({mesa.heights.begin(), mesa.heights.end()})).heights,
            mesa.heights);

  EXPECT_TRUE(mentions(
      read("h.r16", little_endian({mesa.heights.begin(), mesa.heights.end()})).warnings.at(0),
      {"like int16, but"}));

  std::vector<int> island(256, 400);
  island[0] = -9999;
  EXPECT_EQ(read("h.raw", little_endian(island)).heights, Heights(256, 400));

  const HeightGrid mask = grid_of(16, 16, [](int x, int /*z*/) { return x < 8 ? 0.0f : 65535.0f; });
  EXPECT_EQ(read("h.r16", little_endian({mask.heights.begin(), mask.heights.end()})).heights,
            mask.heights);
}

// At 60° a degree of latitude is 111,412 m and one of longitude 55,800 m; at 60.5°, 111,421 and
// 54,958.
TEST_F(Grids, AnSrtmTileHasSignedMetresAndTheSpacingOfItsLatitude) {
  const std::string tile = big_endian({-5, 10, 300, 20, -32768, 40, 1000, 30, 8848});
  const Heightmap map = read("S61W007.hgt", tile);
  EXPECT_EQ(map.heights, (Heights{-5, 10, 300, 20, 25, 40, 1000, 30, 8848}));
  EXPECT_EQ(map.filled, 1);
  EXPECT_NEAR(map.cell.value(), 111421 / 2.0, 1);
  EXPECT_NEAR(map.aspect, 54958 / 111421.0, 1e-4);
  EXPECT_TRUE(mentions(read("tile.hgt", tile).cell_warnings.at(0), {"no latitude"}));
  EXPECT_TRUE(mentions(refusal("N00E000.hgt", tile.substr(1)), {"cut short"}));
  EXPECT_TRUE(mentions(refusal("N00E000.hgt", tile, std::nullopt, vec2(0, 1)), {"height_range"}));
}

TEST_F(Grids, EverySpellingOfAnAsciiGridGivesThatGrid) {
  for (const char* text :
       {"ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 30\nNODATA_value -1\n1 2.5 -3\n4 5 "
        "60\n",
        "\xef\xbb\xbfNROWS\t2\r\nNCOLS  3\r\nXLLCENTER 5e5\r\nCELLSIZE 30.0\r\n\r\n 1 2.5 -3 4 5 "
        "60\x1a",
        "ncols 3.0\rnrows +2\rdx 30\rdy 3e1\rnodata_value nan\r+1.\r.25E1\r-3\r04\r5\r6e+01"}) {
    const Heightmap map = read("h.txt", text);
    EXPECT_TRUE(is_heightmap_file(scratch / "h.txt"));
    EXPECT_EQ(map.columns, 3);
    EXPECT_EQ(map.heights, (Heights{1, 2.5f, -3, 4, 5, 60}));
    EXPECT_EQ(map.cell, 30);
    EXPECT_EQ(map.aspect, 1);
  }
}

TEST_F(Grids, EveryMarkerOfNoDataIsFilled) {
  const std::pair<const char*, const char*> cases[] = {
      {"nodata_value 0", "0.0"},
      {"", "-9999"},
      {"", "NaN"},
      {"", "-3.4028235e+38"},
      {"nodata_value -1.79769313486232e308", "-1.79769313486232e308"}};
  for (const auto& [header, marker] : cases) {
    const std::string text = fmt::format("ncols 2 nrows 2 {}\n{} 4\n6 9", header, marker);
    EXPECT_EQ(read("h.asc", text).heights, (Heights{5, 4, 6, 9})) << marker;
  }
  EXPECT_TRUE(mentions(refusal("h.asc", "ncols 2 nrows 2 nan nan nan nan"), {"no data"}));
}

TEST_F(Grids, AnAsciiGridsUnitComesFromItsProjectionOrItsSize) {
  const std::string grid = "ncols 2 nrows 2 xllcorner 10 yllcorner 59.999 cellsize 0.001 1 2 3 4";
  const Heightmap guessed = read("h.asc", grid);
  EXPECT_NEAR(guessed.cell.value(), 111.412, 1e-3);
  EXPECT_NEAR(guessed.aspect, 55800 / 111412.0, 1e-4);
  EXPECT_TRUE(mentions(guessed.cell_warnings.at(0), {"degrees", "--cell"}));
  scratch.write("h.PRJ", R"(GEOGCS["GCS_WGS_1984",UNIT["Degree",0.0174532925199433]])");
  EXPECT_EQ(read("h.asc", grid).cell, guessed.cell);
  EXPECT_EQ(read("h.asc", grid).cell_warnings, Warnings{});
  scratch.write("h.PRJ", R"(PROJCS["Local",GEOGCS["G"],UNIT["Foot",0.3048]])");
  EXPECT_FLOAT_EQ(read("h.asc", grid).cell.value(), 0.0003048f);
}

TEST_F(Grids, EachWayOfWritingAProjectionGivesBothUnits) {
  struct Case {
    const char* projection;
    double cell, height;
  };
  const double degree = 111412, foot = 0.3048, survey_foot = 1200.0 / 3937;
  const Case cases[] = {
      {"Projection  UTM\r\nZunits  FEET\r\nUnits  METERS\r\n", 1, foot},
      {"Projection STATEPLANE\nUnits FEET\nZunits NO\n", foot, 1},
      {"Projection GEOGRAPHIC\nUnits DD\n", degree, 1},
      {R"(PROJCS["A",GEOGCS["G",UNIT["Degree",0.017]],UNIT["Foot_US",0.3048006]],)"
       R"(VERTCS["B",UNIT["Foot_US",0.3048006]])",
       survey_foot, survey_foot},
      {R"(COMPD_CS["A + B in ft",PROJCS["A",UNIT["metre",1]],VERT_CS["B",UNIT["foot",0.3048]]])", 1,
       foot},
      {R"(GEODCRS["WGS 84",ELLIPSOID["E",LENGTHUNIT["metre",1]],ANGLEUNIT["degree",0.017]])",
       degree, 1},
      {"+proj=longlat +datum=WGS84", degree, 1},
      {"+proj=lcc +units=us-ft +vunits=ft\n", survey_foot, foot},
      {"+proj=laea +a=6378137 +b=6378137 +to_meter=0.9144", 0.9144, 1},
      {"Projection STATEPLANE /* (east)\nUnits 3.28083989501312\n", foot, 1},
      {R"-(PROJCS ("K", PARAMETER("Pseudo_Standard_Parallel_1",78), UNIT ("Yard", 0.9144)))-",
       0.9144, 1},
      {R"(BOUNDCRS[SOURCECRS[PROJCRS["A",LENGTHUNIT["foot",0.3048,ID["EPSG",9002]]]],)"
       R"(TARGETCRS[GEOGCRS["G",ANGLEUNIT["degree",0.017]]]])",
       foot, 1},
      {"Projection UTM\nUnits FOOT_US\n", survey_foot, 1},
      {R"-(PROJCS["A",UNIT["Foot (International)",0.3048]])-", foot, 1},
      {R"(COMPOUNDCRS[BOUNDCRS[PROJCRS[LENGTHUNIT["m",1]],TARGETCRS[]],VERTCRS[UNIT["f",0.3048]]])",
       1, foot},
      {"EPSG:4326", degree, 1},
      {"", degree, 1}};
  for (const auto& [projection, cell, height] : cases) {
    scratch.write("h.prj", projection);
    const Heightmap map =
        read("h.asc", "ncols 2 nrows 2 xllcorner 10 yllcorner 59.99 cellsize 0.01 100 2 3 4");
    EXPECT_NEAR(map.cell.value() / cell, 0.01, 1e-7) << projection;
    EXPECT_NEAR(map.heights[0], 100 * height, 1e-5) << projection;
  }
  scratch.write("h.prj", "Projection GEOGRAPHIC\nUnits DS\n");
  const char* in_seconds = "ncols 2 nrows 2 xllcorner 0 yllcorner 215997 cellsize 3 1 2 3 4";
  EXPECT_NEAR(read("h.asc", in_seconds).cell.value(), degree / 1200, 1e-3);
}

TEST_F(Grids, AMalformedAsciiGridIsRefusedWithItsLineAndCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"1 2\n3,5 4", "h.asc:4: '3,5' has a comma"},
      {"1 2\n3 x", "h.asc:4: 'x' is not a finite number"},
      {"1 2\n3", "h.asc:4: there are fewer heights than the 2×2"},
      {"1 2\n3 4\n5", "h.asc:5: there are more heights"},
      {"celsize 1", "did you mean 'cellsize'"},
      {"nrows 2", "h.asc:3: 'nrows' is given twice"}};
  for (const auto& [body, cause] : cases) {
    EXPECT_TRUE(mentions(refusal("h.asc", std::string("ncols 2\r\nnrows 2\r\n") + body), {cause}));
  }
  EXPECT_TRUE(mentions(refusal("h.asc", "ncols 1e12 nrows 1e12 1"), {"over the limit"}));
  EXPECT_TRUE(mentions(refusal("h.asc", "ncols 8193 nrows 8193 1"), {"fewer heights"}));
  EXPECT_TRUE(mentions(refusal("h.asc", "1 2\n3 4"), {"'ncols'"}));
}

TEST(GridRepair, AGapInASlopeIsFilledWithThatSlope) {
  const auto slope = [](int x, int z) { return float(100 + 2 * x - z); };
  HeightGrid grid = grid_of(
      90, 70, [&](int x, int z) { return std::hypot(x - 40, z - 35) < 30 ? NAN : slope(x, z); });
  fill_gaps(grid);
  EXPECT_LT(greatest_difference(grid, grid_of(90, 70, slope)), 0.5f);
}

TEST(GridRepair, FillingKeepsWhatIsKnownAndStaysWithinIt) {
  EXPECT_TRUE(rc::check([] {
    const int columns = *rc::gen::inRange(2, 12), rows = *rc::gen::inRange(2, 12);
    HeightGrid grid = grid_of(columns, rows, [](int, int) {
      return *rc::gen::inRange(0, 4) > 0 ? NAN : float(*rc::gen::inRange(10, 21));
    });
    grid.heights[*rc::gen::inRange(0, columns * rows)] = 15;
    const Heights before = grid.heights;
    fill_gaps(grid);
    for (size_t i = 0; i < before.size(); ++i) {
      const bool is_gap = std::isnan(before[i]);
      RC_ASSERT(std::abs(grid.heights[i] - (is_gap ? 15 : before[i])) <= (is_gap ? 5.0f : 0.0f));
    }
  }));
}

TEST(GridRepair, SmoothingRemovesTerracesAndKeepsCliffs) {
  const auto land = [](int x, int z) {
    return float(x) / 5 + float(z) / 23 + (x >= 40 ? 50.0f : 0);
  };
  const HeightGrid rounded = grid_of(80, 60, [&](int x, int z) { return std::round(land(x, z)); });
  HeightGrid smooth = rounded;
  smooth_steps(smooth, 1);
  EXPECT_LE(greatest_difference(smooth, rounded), 0.5f);
  const Heightfield surface(smooth, 1);
  for (int x = 8; x < 32; ++x)
    EXPECT_NEAR(surface.height(x + 1, 30) - surface.height(x, 30), 0.2, 0.05);
  EXPECT_NEAR(surface.height(40, 30) - surface.height(39, 30), 50.2, 0.5);
}

TEST(GridRepair, WideTerracesBecomeASlopeAndTilesStillMeet) {
  const auto land = [](int x, int z) { return float(x) / 30 + float(z) / 70; };
  const auto tile = [&](int west) {
    HeightGrid grid =
        grid_of(150, 150, [&](int x, int z) { return std::round(land(west + x, z)); });
    EXPECT_TRUE(has_terraces(grid, 1));
    remove_terraces(grid, 1, {0, 255});
    return Heightfield(grid, 1);
  };
  const Heightfield west = tile(0), east = tile(149);
  for (int x = 40; x < 110; ++x)
    EXPECT_NEAR(west.height(x + 1, 75) - west.height(x, 75), 1.0 / 30, 0.005);
  for (int z = 0; z < 150; ++z) EXPECT_EQ(west.height(149, z), east.height(0, z));
}

TEST(GridRepair, OblongCellsAreResampledToSquareOnes) {
  HeightGrid grid = grid_of(5, 2, [](int x, int z) { return float(10 * x + z); });
  square_cells(grid, 0.5f);
  EXPECT_EQ(grid.heights, (Heights{0, 20, 40, 1, 21, 41}));
  square_cells(grid, 2);
  EXPECT_EQ(grid.heights, (Heights{0, 10, 20, 30, 40, 1, 11, 21, 31, 41}));
  EXPECT_TRUE(mentions(error_from([&] { square_cells(grid, 1e9f); }), {"over the limit"}));
}

}  // namespace
}  // namespace lightwalk
