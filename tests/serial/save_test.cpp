// Tests that a save holds everything, exactly, and is refused unless it is whole.
#include "engine/serial/save.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <bit>
#include <cstring>

#include "engine/scene/light.hpp"
#include "engine/scene/motion.hpp"
#include "engine/serial/script_file.hpp"
#include "engine/serial/value_writer.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/worlds.hpp"

namespace lightwalk {
namespace {

int any_below(int count) {
  return *rc::gen::resize(100, rc::gen::inRange(0, count));
}

/// Any bits that the range allows: tiny, huge and negative zero included.
float any_number(const Range& range) {
  const auto number = std::bit_cast<float>(*rc::gen::resize(100, rc::gen::arbitrary<uint32_t>()));
  return range.contains(number) ? number : float(std::clamp(1.0, range.min, range.max));
}

std::string any_text() {
  return *rc::gen::element<std::string>("true", "1.0", "a: b", "%s {}", "<b>", "灯", "null", "~",
                                        "none", " \"q\" \\ ", "two\nlines\t", "- x", "<<", "#hash",
                                        "*a", "\x01");
}

/// Fills a value by its table, so that a new field is covered as soon as it has an entry.
void scramble(const Field& field, const Type& type, void* value, const World& world) {
  const Range& range = field.rule.range;
  const auto put = [&](auto content) { *static_cast<decltype(content)*>(value) = content; };
  const int whole = int(std::clamp<double>(any_below(9), range.min, range.max));
  switch (type.kind) {
    case Kind::flag:
      return put(any_below(2) == 1);
    case Kind::integer:
      return put(whole);
    case Kind::count:
      return put(int64_t{whole} << 33);
    case Kind::number:
      return put(any_number(range));
    case Kind::text:
      return put(any_text());
    case Kind::pair:
      return put(vec2(any_number(range), any_number(range)));
    case Kind::triple:
      return put(vec3(any_number(range), any_number(range), 1));
    case Kind::rotation:
      return put(turn_by_angles({any_below(360), any_below(360), any_below(360)}));
    case Kind::node:
      return put(NodeId{1 + uint32_t(any_below(int(world.nodes.size())))});
    case Kind::material:
      return put(MaterialId{0});
    case Kind::choice: {
      const int index = any_below(int(type.choices.size()));
      std::memcpy(value, &index, sizeof index);
      return;
    }
    case Kind::record:
      for (const Field& own : type.fields) {
        // Placements are resolved on loading, and files and a sun's direction have rules of their
        // own.
        const bool is_free = !own.name.empty() && own.name != "texture" && own.name != "from";
        if (is_free) scramble(own, *own.type, own.in(value), world);
      }
      return;
    default:
      type.resize(value, any_below(type.kind == Kind::list ? 3 : 2));
      for (size_t i = 0; i < type.size(value); ++i)
        scramble(field, *type.element, type.at(value, i), world);
  }
}

World any_world(const PartRegistry& parts) {
  World world;
  Tree& tree = world.nodes;
  for (int i = 0; i < 6; ++i) {
    const NodeId parent{uint32_t(any_below(i + 1))};
    const std::string name = any_text();
    tree.add(parent, tree.child(parent, name) || any_below(3) == 0 ? "" : name);
  }
  scramble({}, World::fields(), &world, world);
  world.camera.fly_speed = 1;
  scramble({}, Material::fields(), &world.materials.emplace_back(Material{.name = any_text()}),
           world);
  for (const NodeId id : nodes_with<Transform>(tree)) {
    for (const PartKey& key : parts.node_keys()) {
      const std::string_view name = key.field.name;
      const bool is_shape = name == "sphere" || name == "cube" || name == "plane";
      if (name == "route" || name == "rails" || name == "scatter") continue;  // See scenery_test.
      if (name == "look_at" || name == "centered" || name == "on_ground" || name == "model" ||
          name == "terrain" || (is_shape && shape_count(tree, id) > 0) || any_below(2) == 0) {
        continue;
      }
      scramble(key.field, *key.field.type, key.field.in(key.edit(tree, id)), world);
    }
  }
  place_orbits(tree, world.tick);
  return world;
}

RC_GTEST_PROP(Save, AnyWorldLoadsBackBitForBit, ()) {
  const PartRegistry parts;
  const World original = any_world(parts);
  const std::string text = save_text(original, "");
  const World loaded = world_from_file(text);
  RC_ASSERT(save_text(loaded, "") == text);
  RC_ASSERT(same_value(Camera::fields(), &original.camera, &loaded.camera));
  RC_ASSERT(same_value(About::fields(), &original.about, &loaded.about));
  RC_ASSERT(same_value(Material::fields(), original.materials.data(), loaded.materials.data()));
  for (const NodeId id : nodes_with<Transform>(original.nodes)) {
    const NodeId twin = find_path(loaded.nodes, path_of(original.nodes, id));
    for (const PartKey& key : parts.node_keys()) {
      const void* before = key.find(original.nodes, id);
      const void* after = key.find(loaded.nodes, twin);
      RC_ASSERT(bool(before) == bool(after));
      // A light holds slots, which loading may renumber.
      if (!before || key.field.name == "light") continue;
      RC_ASSERT(same_value(*key.field.type, key.field.in(before), key.field.in(after)));
    }
  }
}

TEST(Save, NumbersAreShortAndStayNumbersForOtherReaders) {
  EXPECT_EQ(shortest(0.1f), "0.1");
  EXPECT_EQ(shortest(3), "3");
  EXPECT_EQ(shortest(1e-5f), "1.0e-05");
  EXPECT_EQ(shortest(-0.0f), "-0.0");
}

const std::string meadow = R"(nodes:
- {name: ground, terrain: {heights: [[0, 1], [2, 3]]}}
- {name: ball, sphere: {}, position: [0.5, 0, 0.5], on_ground: true, look_at: [9, 9, 9]})";

TEST(Save, HoldsResolvedValuesBetweenItsFirstAndLastKeys) {
  const std::string text = save_text(world_from(meadow), "");
  EXPECT_TRUE(text.starts_with("saved_by: "));
  EXPECT_TRUE(text.ends_with("\nend: true\n"));
  EXPECT_TRUE(mentions(text, {"name: \"test\"", "cell: 1", "position: [0.5, 2.5, 0.5]"}));
  EXPECT_FALSE(mentions(text, {"on_ground"}));
  EXPECT_FALSE(mentions(text, {"look_at"}));
}

TEST(Save, EveryPrefixIsRefusedOrWhole) {
  const std::string text = save_text(world_from(meadow), "");
  for (size_t size = 0; size + 1 < text.size(); ++size) {
    const std::string error = error_from([&] { world_from_file(text.substr(0, size)); });
    ASSERT_TRUE(mentions(error, {size < std::strlen("saved_by: ") ? "test.yaml" : "cut short"}))
        << size;
  }
  EXPECT_EQ(save_text(world_from_file(text.substr(0, text.size() - 1)), ""), text);
}

TEST(Save, TheDeepestTreeLoadsAgain) {
  World world = world_from("nodes: []");
  NodeId id = Tree::root;
  for (int depth = 0; depth < limits::tree_depth; ++depth) id = world.nodes.add(id);
  world.nodes.set(id, Light{});
  EXPECT_EQ(world_from_file(save_text(world, "")).nodes.size(), size_t{limits::tree_depth});
}

TEST(Save, AStateThatCouldNotBeLoadedDoesNotReplaceAGoodSave) {
  const Scratch scratch;
  World world = world_from(meadow);
  save_world(world, scratch / "save.yaml");
  const std::string good = read_file(scratch / "save.yaml");
  world.camera.position.x = std::nanf("");
  EXPECT_TRUE(
      mentions(error_from([&] { save_world(world, scratch / "save.yaml"); }), {"'position'"}));
  EXPECT_EQ(read_file(scratch / "save.yaml"), good);
}

TEST(Save, FilesAreFoundAfterTheFolderAndTheInstallationMove) {
  const Scratch scratch;
  const std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
  scratch.write("project/models/own.obj", triangle);
  scratch.write("data/models/shipped.obj", triangle);
  const Path file = scratch.write("project/worlds/w.yaml", R"(format: 1
nodes: [{name: a, model: {file: ../models/own.obj}}, {name: b, model: {file: ../../data/models/shipped.obj}}])");
  const WorldFormat here{.data_folder = scratch / "data"};
  save_world(load_world(file, here), scratch / "project/saves/deep/s.yaml", here);
  rename(scratch / "project", scratch / "moved");
  rename(scratch / "data", scratch / "share");
  const World world =
      load_world(scratch / "moved/saves/deep/s.yaml", {.data_folder = scratch / "share"});
  EXPECT_EQ(part<Model>(world, "a").file, scratch / "moved/models/own.obj");
  EXPECT_EQ(part<Model>(world, "b").file, scratch / "share/models/shipped.obj");
}

struct Door {
  float angle = 0;
  NodeId opens_for;

  static const Type& fields() {
    static const Type type = record<Door>(field<&Door::angle>("angle", "", {.range = {0, 90}}),
                                          field<&Door::opens_for>("opens_for", ""));
    return type;
  }
};

static_assert(detail::has_more_members<Door, Field>, "a table without opens_for must not compile");

TEST(Save, ARegisteredPartNeedsNoFurtherCode) {
  WorldFormat format;
  format.parts.add<Door>("door", "");
  const std::string doors = "nodes: [{name: gate, door: {opens_for: key}}, {name: key}]";
  const World world = world_from(doors, {"nodes.gate.door.angle=30"}, format);
  EXPECT_TRUE(mentions(save_text(world, "", format), {R"(door: {angle: 30, opens_for: "key"})"}));
  EXPECT_TRUE(mentions(error_from([&] { world_from(doors, {"nodes.gate.door.angle=91"}, format); }),
                       {"0 to 90"}));
}

TEST(Script, ReadsWhatPeopleTypeAndWhatItWrote) {
  const Scratch scratch;
  const Script typed = load_script(scratch.write(
      "in.yaml",
      "- {tick: 0, down: w}\n- {tick: 5, tap: 1}\n- {tick: 7, mouse: [12, -3], up: \"]\"}\n"));
  ASSERT_EQ(typed.size(), 3U);
  EXPECT_EQ(typed[1].tap, "1");
  EXPECT_EQ(typed[2].mouse, vec2(12, -3));
  save_script(typed, scratch / "out.yaml");
  const Script again = load_script(scratch / "out.yaml");
  EXPECT_TRUE(same_value(type_of<Script>(), &typed, &again));
  EXPECT_TRUE(mentions(
      error_from([&] { load_script(scratch.write("bad.yaml", "\n- {tick: 1, tap: shfit}")); }),
      {"bad.yaml:2:3: ", "'shift'"}));
  EXPECT_TRUE(mentions(error_from([&] { load_script(scratch.write("bad.yaml", "- {tap: w}")); }),
                       {"'tick'"}));
  EXPECT_TRUE(load_script(scratch.write("none.yaml", "# - {tick: 1, tap: w}\n")).empty());
}

}  // namespace
}  // namespace lightwalk
