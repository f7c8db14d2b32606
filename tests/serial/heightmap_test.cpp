// How a terrain takes its spacing from its file, and keeps it in a save.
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

}  // namespace
}  // namespace lightwalk
