// A running world follows its files, however they are saved, and never at the cost of progress.
#include "game/rules/live_world.hpp"

#include <fstream>

#include "engine/assets/images.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/serial/save.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

const std::string meadow = R"(format: 1
camera: {position: [0, 9, 5], fov: 50}
materials: {wall: {texture: wall.png}}
nodes:
  - {name: lamp, light: {}}
  - {name: house, include: house.yaml}
  - {name: hut, model: {file: hut.obj}}
  - {name: land, terrain: {heightmap: land.png, height_range: [0, 2.55]}}
  - {name: post, position: [1, 0, 1], on_ground: true}
)";

class LiveFiles : public testing::Test {
 protected:
  LiveFiles() {
    write("meadow.yaml", meadow);
    write("house.yaml", "format: 1\nnodes: [{name: door}]");
    write("hut.obj", hut(1));
    write("hut.mtl", "newmtl wood\nKd 1 0 0\nmap_Kd wood.png");
    for (const char* picture : {"wall.png", "wood.png", "land.png"}) paint(picture, 100);
  }

  static std::string hut(int height) {
    return fmt::format("mtllib hut.mtl\nusemtl wood\nv 0 0 0\nv 1 0 0\nv 0 {} 0\nf 1 2 3", height);
  }

  /// A clock's steps can be longer than a test, so each write gets a time of its own.
  void date(const Path& name) {
    const auto time = FileWatch::Time::clock::now() - std::chrono::hours(++writes);
    last_write_time(scratch / name, time);
    last_write_time(scratch.folder(), time);
  }
  void write(const Path& name, const std::string& text) { date(scratch.write(name, text)); }
  void paint(const Path& name, uint8_t grey) {
    Image picture{2, 2};
    for (int i = 0; i < 4; ++i) picture.rgba.insert(picture.rgba.end(), {grey, grey, grey, 255});
    write_png(scratch / name, picture);
    date(name);
  }

  void open(const std::string& name = "meadow.yaml", std::vector<std::string> settings = {}) {
    world = after_keys(
        live.open({.name = scratch / name, .settings = std::move(settings)}, warnings), "1 d d d");
    ASSERT_FALSE(reloads());
  }

  bool looks_and_reloads() {
    const auto change = live.change_after(FileWatch::seconds_to_settle, world);
    if (!change || change->response == LiveWorld::Response::hold_back) return false;
    world = live.reloaded(*change, world, warnings);
    return true;
  }
  bool reloads() { return looks_and_reloads() || looks_and_reloads(); }

  bool lamp_is_on() const { return part<Light>(world, "lamp").enabled; }
  const Material& wood() const { return part<Model>(world, "hut").data->pieces.at(0).material; }

  Scratch scratch;
  LiveWorld live{test_format()};
  World world;
  Warnings warnings;
  int writes = 0;
};

TEST_F(LiveFiles, TheWorldAndItsIncludesReloadWithTheSameSettingsAndCamera) {
  open("meadow.yaml", {"gravity=3"});
  const Camera camera = world.camera;
  ASSERT_GT(camera.position.x, 0);
  write("meadow.yaml", meadow + "  - {name: well}");
  ASSERT_TRUE(reloads());
  EXPECT_TRUE(find_path(world.nodes, "well"));
  write("house.yaml", "format: 1\nnodes: [{name: gate}]");
  ASSERT_TRUE(reloads());
  EXPECT_TRUE(find_path(world.nodes, "house/gate"));
  EXPECT_EQ(world.gravity, 3);
  EXPECT_EQ(world.camera.position, camera.position);
  EXPECT_FALSE(reloads());
}

TEST_F(LiveFiles, OfTheCameraOnlyWhatTheFileChangesIsTaken) {
  open();
  world = after_keys(world, "f");
  const Camera camera = world.camera;
  std::string wider = meadow;
  write("meadow.yaml", wider.replace(wider.find("5], fov: 50"), 11, "7], fov: 80"));
  ASSERT_TRUE(reloads());
  EXPECT_EQ(world.camera.fov, 80);
  EXPECT_EQ(world.camera.mode, CameraMode::lab);
  EXPECT_EQ(world.camera.position, camera.position);
}

TEST_F(LiveFiles, PicturesAndMaterialsChangeInPlace) {
  open();
  paint("wall.png", 7);
  ASSERT_TRUE(reloads());
  EXPECT_EQ(world.materials.at(0).image->rgba[0], 7);
  paint("wood.png", 8);
  ASSERT_TRUE(reloads());
  EXPECT_EQ(wood().image->rgba[0], 8);
  paint("oak.png", 9);
  write("hut.mtl", "newmtl wood\nKd 0 1 0\nmap_Kd oak.png");
  ASSERT_TRUE(reloads());
  EXPECT_EQ(wood().diffuse, vec3(0, 1, 0));
  EXPECT_FALSE(reloads());
  paint("oak.png", 10);
  ASSERT_TRUE(reloads());
  EXPECT_EQ(wood().image->rgba[0], 10);
  EXPECT_FALSE(lamp_is_on());
  EXPECT_EQ(world.tick, 4);

  warnings.clear();
  save_world(world, scratch / "now.yaml", test_format());
  load_world(scratch / "now.yaml", test_format(), &warnings);
  EXPECT_EQ(warnings, Warnings{}) << "a save knows the new files";
}

TEST_F(LiveFiles, ANewShapeIsPlacedAnewUnlessThatWouldUndoEdits) {
  open();
  paint("land.png", 200);
  ASSERT_TRUE(reloads());
  EXPECT_NEAR(place_of(world, "post").y, 2, 1e-4);
  world = after_keys(world, "1");
  live.note_edit();
  write("hut.obj", hut(3));
  ASSERT_TRUE(reloads());
  EXPECT_EQ(shape_bounds(world.nodes, find_path(world.nodes, "hut")).max.y, 3);
  EXPECT_FALSE(lamp_is_on());
}

TEST_F(LiveFiles, AFileThatIsStillGrowingOrBrieflyGoneIsWaitedFor) {
  open();
  rename(scratch / "meadow.yaml", scratch / "meadow.yaml~");
  EXPECT_FALSE(looks_and_reloads());
  std::ofstream file(scratch / "meadow.yaml");
  for (const char letter : meadow + "  - {name: well}") {
    file << letter << std::flush;
    ASSERT_FALSE(looks_and_reloads());
  }
  ASSERT_TRUE(reloads());
  EXPECT_TRUE(find_path(world.nodes, "well"));
}

TEST_F(LiveFiles, AFaultIsToldOnceAndMendingItAnywhereReloads) {
  open();
  write("meadow.yaml", meadow + "  - {name: shed, include: shed.yaml}");
  EXPECT_TRUE(mentions(error_from([&] { reloads(); }), {"meadow.yaml:10", "shed.yaml"}));
  EXPECT_FALSE(reloads());
  write("shed.yaml", "format: 1\nnodes: [{modle: {file: shed.obj}}]");
  EXPECT_TRUE(mentions(error_from([&] { reloads(); }), {"shed.yaml:2", "model"}));
  write("shed.yaml", "format: 1\nnodes: [{model: {file: shed.obj}}]");
  EXPECT_TRUE(mentions(error_from([&] { reloads(); }), {"shed.obj"}));
  write("shed.obj", hut(2));
  ASSERT_TRUE(reloads());
  EXPECT_TRUE(find_path(world.nodes, "shed"));
}

TEST_F(LiveFiles, AGameInProgressTakesNewPicturesAndWaitsToBeAskedForTheRest) {
  const std::string game = "game: {rules: [{given: {nodes.lamp.light.enabled: false}}]}\n";
  write("meadow.yaml", meadow + game);
  open();
  write("hut.obj", hut(3));
  ASSERT_TRUE(reloads());
  write("meadow.yaml", meadow + game + "gravity: 1");
  EXPECT_FALSE(reloads());
  EXPECT_FALSE(lamp_is_on());
  ASSERT_TRUE(live.holds_back_a_change());

  world = after_keys(live.start_again(world, warnings), "1");
  EXPECT_EQ(world.gravity, 1);
  EXPECT_FALSE(live.holds_back_a_change());
  write("meadow.yaml", meadow + game);
  EXPECT_TRUE(reloads());
}

TEST_F(LiveFiles, TheProgramsOwnSavesAreNoChange) {
  open();
  for (const char* name : {"meadow.quick.yaml", "edited.yaml"}) {
    save_world(world, scratch / name, test_format());
    date(name);
    live = LiveWorld(test_format());
    open(name);
    save_world(world, scratch / name, test_format());
    if (!std::string_view(name).ends_with("quick.yaml")) live.note_own_save(scratch / name, world);
    EXPECT_FALSE(reloads()) << name;
  }
}

TEST_F(LiveFiles, ABareModelIsFittedAgain) {
  open("hut.obj");
  write("hut.obj", hut(8));
  ASSERT_TRUE(reloads());
  const NodeId model = find_path(world.nodes, "model");
  const Bounds bounds =
      transformed(shape_bounds(world.nodes, model), world_from_local(world.nodes, model));
  EXPECT_NEAR(bounds.size().y, 2, 1e-4);
}

}  // namespace
}  // namespace lightwalk
