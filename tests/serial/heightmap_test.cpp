// How a terrain takes its spacing from its file and loses its terraces, and what a save keeps.
#include <gtest/gtest.h>

#include "engine/scene/terrain.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/load.hpp"
#include "engine/serial/save.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

class TerrainFile : public testing::Test {
 protected:
  /// Its columns are 5 m apart and its rows 10 m.
  World world_with(const std::string& nodes) {
    scratch.write("h.asc", "ncols 5 nrows 2 dx 5 dy 10\n0 1 2 3 4\n10 11 12 13 14\n");
    return load_world(scratch.write("w.yaml", "format: 1\nnodes: " + nodes));
  }

  /// Its 8-bit picture has three equal rows, and each level is 2 m.
  World world_of_levels(const std::vector<uint8_t>& row, const std::string& header = "") {
    const std::string bytes(row.begin(), row.end());
    scratch.write("h.r8", bytes + bytes + bytes);
    return load_world(
        scratch.write("w.yaml", fmt::format("{}format: 1\nnodes: [{{name: a, terrain: {{heightmap: "
                                            "h.r8, columns: {}, height_range: [-11, 499]}}}}]",
                                            header, row.size())));
  }

  static const Heightfield& surface_of(const World& world, const char* path) {
    return *world.nodes.find<Terrain>(find_path(world.nodes, path))->surface;
  }

  Scratch scratch;
};

TEST_F(TerrainFile, ItsOwnSpacingGivesTheTrueShapeAlsoAfterSaving) {
  const World world = world_with("[{name: a, terrain: {heightmap: h.asc}}]");
  save_world(world, scratch / "save.yaml");
  for (const World& it : {world, load_world(scratch / "save.yaml")}) {
    EXPECT_EQ(surface_of(it, "a").bounds().max, vec3(20, 14, 10));
    EXPECT_EQ(ground_height(it.nodes, 15, 0), 3);
  }
}

TEST_F(TerrainFile, AGivenCellKeepsEverySampleAndEqualTerrainsShareThem) {
  const World world = world_with(
      "[{name: a, terrain: &it {heightmap: h.asc, cell: 2}}, {name: b, terrain: *it},"
      " {name: c, terrain: {heightmap: h.asc}}]");
  EXPECT_EQ(surface_of(world, "a").point(3, 1), vec3(6, 13, 2));
  EXPECT_EQ(&surface_of(world, "a"), &surface_of(world, "b"));
  EXPECT_EQ(surface_of(world, "c").cell(), 10);
}

/// From black to white, a level in five samples.
std::vector<uint8_t> stairs() {
  std::vector<uint8_t> row(5 * 256);
  for (size_t x = 0; x < row.size(); ++x) row[x] = x / 5;
  return row;
}

TEST_F(TerrainFile, EightBitsGiveAnEvenSlopeAlsoAfterSaving) {
  const World world = world_of_levels(stairs());
  save_world(world, scratch / "save.yaml");
  for (const World& it : {world, load_world(scratch / "save.yaml")}) {
    for (int x = 0; x < 5 * 256; ++x) {
      const int level = x / 5;
      const float height = surface_of(it, "a").height(x, 1);
      EXPECT_NEAR(height, -11 + 2 * level, level % 255 == 0 ? 0 : 1);
      if (level > 1 && level < 254) {
        EXPECT_NEAR(height, -11 + 2 * (x - 2) / 5.0, 0.05);
      }
    }
  }
}

TEST_F(TerrainFile, APictureWithoutTerracesKeepsItsHeights) {
  for (const auto& row :
       std::vector<std::vector<uint8_t>>{{7, 7, 7, 7}, {3, 13, 24, 34, 45}, {1, 1, 2, 3, 3}}) {
    const World world = world_of_levels(row);
    for (int x = 0; x < int(row.size()); ++x)
      EXPECT_EQ(surface_of(world, "a").height(x, 1), -11 + 2 * row[x]);
  }
}

TEST_F(TerrainFile, ASaveThatDoesNotAskForSmoothingKeepsItsTerraces) {
  const World world = world_of_levels(stairs(), "saved_by: Lightwalk 0.1.0\nend: true\n");
  for (int x = 0; x < 5 * 256; ++x)
    EXPECT_EQ(surface_of(world, "a").height(x, 1), -11 + 2 * (x / 5));
  EXPECT_EQ(save_text(world, scratch.folder()).find("smooth_steps"), std::string::npos);
}

TEST_F(TerrainFile, AnIncludedFileHasTheHeightsThatItHasAlone) {
  const std::string as_save = "saved_by: Lightwalk 0.1.0\nend: true\n";
  for (const bool includes_a_save : {false, true}) {
    world_of_levels(stairs(), includes_a_save ? as_save : "");
    const World world = load_world(scratch.write(
        "outer.yaml",
        (includes_a_save ? "" : as_save) + "format: 1\nnodes: [{name: b, include: w.yaml}]"));
    // Sample 50 is the first of level 10, and two fifths of a level short of its middle.
    EXPECT_NEAR(surface_of(world, "b/a").height(50, 1), includes_a_save ? 9 : 8.2, 0.05);
  }
}

}  // namespace
}  // namespace lightwalk
