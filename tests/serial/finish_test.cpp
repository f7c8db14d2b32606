// Worlds that are built in code.
#include "engine/serial/finish.hpp"

#include "engine/scene/building.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/serial/save.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/worlds.hpp"

namespace lightwalk {
namespace {

TEST(Finishing, GivesWhatLoadingTheSameFileGives) {
  const World loaded = world_from(R"(camera: {mode: walk}
nodes:
- {name: ground, terrain: {heights: [[3, 3], [3, 3]], cell: 40}}
- {name: ball, position: [5, 0, 5], on_ground: true, sphere: {radius: 2}})");
  World built{.name = loaded.name, .camera = {.mode = CameraMode::walk}};
  add_node(built, "ground", Terrain{.heights = {{3, 3}, {3, 3}}, .cell = 40});
  const NodeId ball = add_node(built, "ball", Transform{.position = {5, 0, 5}},
                               Placement{.on_ground = true}, Sphere{.radius = 2});
  const World finished = finish_world(built, {});
  EXPECT_EQ(finished.nodes.transform(ball).position, vec3(5, 5, 5));
  EXPECT_EQ(save_text(finished, ""), save_text(loaded, ""));
  EXPECT_EQ(save_text(finish_world(finished, {}), ""), save_text(loaded, ""));
}

template <class Part>
std::string refusal_of_part(Part part) {
  World world;
  add_node(world, add_node(world, "hall"), "thing", part);
  return error_from([&] { finish_world(world, {}); });
}

TEST(Finishing, RefusesWhatAFileCouldNotHoldAndNamesTheNode) {
  EXPECT_TRUE(mentions(refusal_of_part(Sphere{.radius = -1}), {"hall/thing", "'radius'", "-1"}));
  EXPECT_TRUE(mentions(refusal_of_part(Sphere{.detail = 8}), {"'detail'", "0 to 7"}));
  EXPECT_TRUE(mentions(refusal_of_part(Transform{.position = {0, NAN, 0}}), {"'position'"}));
  EXPECT_TRUE(mentions(refusal_of_part(Terrain{}), {"hall/thing", "heights"}));
  EXPECT_TRUE(mentions(refusal_of_part(Model{.file = "/no/such.obj"}), {"such.obj"}));
  EXPECT_TRUE(mentions(refusal_of_part(Model{}), {"hall/thing", "'file' is empty"}));
  EXPECT_TRUE(mentions(refusal_of_part(Cube{.normals = CubeNormals(2)}), {"'normals' is 2"}));
  const World painted{.materials = {{.name = "red", .image = std::make_shared<Image>()}}};
  EXPECT_TRUE(mentions(error_from([&] { finish_world(painted, {}); }), {"red", "write_png"}));
  EXPECT_TRUE(mentions(error_from([] { Tree().transform({}); }), {"node"}));
}

struct Bag {
  std::vector<NodeId> pockets;
  Path picture;

  static const Type& fields() {
    static const Type type =
        record<Bag>(field<&Bag::pockets>("pockets", ""), field<&Bag::picture>("picture", ""));
    return type;
  }
};

TEST(OwnParts, KeepEmptyPlacesAndPathsAndAreRefusedWhereTheyCouldNotBeLoaded) {
  WorldFormat format;
  format.parts.add<Bag>("bag", "");
  World world = world_from("nodes: [{name: me}, {name: key}]");
  const NodeId me = find_path(world.nodes, "me"), key = find_path(world.nodes, "key");
  world.nodes.set(me, Bag{{{}, key}});
  const World loaded = world_from_file(save_text(world, "", format), {}, format);
  EXPECT_EQ(part<Bag>(loaded, "me").pockets, (std::vector<NodeId>{{}, key}));
  world.nodes.set(me, Bag{{Tree::root}});
  EXPECT_TRUE(mentions(error_from([&] { save_text(world, "", format); }), {"nodes.me", "root"}));
  for (const char* name : {"body", "children"})
    EXPECT_TRUE(mentions(error_from([&] { format.parts.add<Bag>(name, ""); }), {"is taken"}));
  for (const char* name : {"camera", "day", "nodes"})
    EXPECT_TRUE(mentions(error_from([&] { format.parts.add_to_world<Bag>(name, ""); }), {"taken"}));
}

}  // namespace
}  // namespace lightwalk
