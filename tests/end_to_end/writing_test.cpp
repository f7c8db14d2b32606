// Runs the commands that help to write a world by hand, and those that meet a damaged file.
#include <yaml-cpp/yaml.h>

#include "engine/scene/light.hpp"
#include "tests/end_to_end/window_fixture.hpp"

namespace lightwalk {
namespace {

class Writing : public testing::Test {
 protected:
  /// What python3-jsonschema has against the files, a line for each.
  std::string rejections(Words files) const {
    const Path schema = scratch.write("schema.json", run({"schema"}).out);
    files.insert(files.begin(), {"/usr/bin/python3",
                                 LIGHTWALK_SOURCE "/tests/end_to_end/schema_errors.py", schema});
    const Exit exit = Process(files).wait();
    EXPECT_EQ(exit.status, 0) << exit.err;
    return exit.out;
  }

  Scratch scratch;
};

TEST_F(Writing, TheSchemaAcceptsEveryShippedWorldAndSave) {
  const Path typed = scratch.write("typed.yaml", R"(format: 1
ambient: "#FF8800"
view: {culling: off}
sky: true
fog: none
materials: {plain: , dull: &dull {shading: Flat}, red: {<<: *dull, shininess: 2}}
nodes:
- {name: 1.0, scale: 2, sphere: {detail: auto}, carryable: yes, body: false, light: }
- {rotation: [0, 0, 0, 1], cube: , light: {range: none, type: SPOT}, children: })");
  ASSERT_EQ(run({"simulate", typed, "-o", scratch / "typed-save.yaml"}).status, 0);
  ASSERT_EQ(run({"simulate", "valley", "--ticks", "2", "-o", scratch / "save.yaml"}).status, 0);
  Words files{typed, scratch / "typed-save.yaml", scratch / "save.yaml"};
  for (const Path& folder : {data_folder, Path(LIGHTWALK_SOURCE) / "tests/saves"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
      const Path& file = entry.path();
      if (file.extension() == ".yaml" && mentions(read_file(file), {"format: 1\n"})) {
        files.push_back(file);
      }
    }
  }
  EXPECT_GT(files.size(), 20U);
  EXPECT_EQ(rejections(files), "");
}

TEST_F(Writing, TheSchemaRejectsWhatTheProgramRejects) {
  Words files;
  for (const std::string wrong :
       {"", "nodes: []\ngravty: 1", "nodes: []\nambient: [255, 0, 0]",
        "nodes: []\nambient: #ff0000", "nodes: []\nmaterials: {a: {shading: smooth}}",
        "nodes: []\nsaved_by: x", "nodes: [{children: [{postion: [0, 0, 0]}]}]",
        "nodes: [{position: [0, 0]}]", "nodes: [{sphere: {radius: 0}}]",
        "nodes: [{cube: {level: 1.5}}]", "nodes: [{cube: {level: 9}}]",
        "nodes: [{model: {height: 1}}]", "nodes: [{model: }]", "nodes: [{light: {enabled: 2}}]",
        "nodes: [{spin: {axis: [0, 0, 0]}}]", "nodes: [{orbit: {period: 0}}]",
        "nodes: [{rotation: [0, 0, 0], look_at: [1, 1, 1]}]"}) {
    files.push_back(scratch.write(fmt::format("{}.yaml", files.size()), "format: 1\n" + wrong));
    EXPECT_EQ(run({"check", files.back()}).status, 2) << wrong;
  }
  const std::string found = rejections(files);
  for (const std::string& file : files) EXPECT_TRUE(mentions(found, {file + ':'}));
}

TEST_F(Writing, TheSchemaExplainsKeys) {
  const YAML::Node parts = YAML::Load(run({"schema"}).out)["definitions"];
  EXPECT_EQ(parts["terrain"]["properties"]["smooth_steps"]["default"].as<std::string>(), "auto");
  const YAML::Node cone = parts["light"]["properties"]["cone"];
  EXPECT_EQ(cone["default"].as<int>(), 35);
  EXPECT_TRUE(cone["maximum"]);
  EXPECT_TRUE(mentions(cone["description"].as<std::string>(), {"angle", "°"}));
}

TEST_F(Writing, NewWritesAWorldThatChecksAndReplacesNothing) {
  const Path folder = scratch / "new/a: \"b\"";
  const Path world = YAML::Load(run({"new", folder / ""}).out)["world"].as<std::string>();
  EXPECT_EQ(world, folder / "world.yaml");
  const Exit checked = run({"check", world});
  EXPECT_EQ(checked.err, "");
  EXPECT_TRUE(mentions(checked.out, {"lights: 2"}));
  EXPECT_EQ(YAML::LoadFile(world)["name"].as<std::string>(), "a: \"b\"");
  EXPECT_EQ(read_file(folder / "world.schema.json"), run({"schema"}).out);

  write_file(world, "mine");
  EXPECT_EQ(run({"new", folder}).status, 2);
  EXPECT_EQ(read_file(world), "mine");
}

TEST_F(Writing, CheckQuotesEveryError) {
  const Exit exit = run({"check", scratch.write("w.yaml", "format: 1\ngravity: x\nnodes: 3\n")});
  EXPECT_EQ(exit.status, 2);
  EXPECT_TRUE(
      mentions(exit.err, {"w.yaml:2:10: ", "| gravity: x\n      |          ^\n", "w.yaml:3:8: "}));
  const Path game = scratch.write("w.yaml", "format: 1\ngame: {rules: [{after: [b]}]}\nnodes: 3\n");
  EXPECT_TRUE(mentions(run({"check", game}).err, {"no rule is named 'b'", "w.yaml:3:8: "}));
}

TEST_F(Writing, AFloodOfBracketsIsRefusedWithinAGigabyte) {
  for (const char bracket : {'[', '{'}) {
    const Path file = scratch.write("w.yaml", std::string(size_t{20} << 20, bracket));
    const Exit exit =
        Process({"sh", "-c", R"(ulimit -v 1000000; exec "$0" check "$1")", program, file}).wait();
    EXPECT_TRUE(mentions(exit.err, {"nested too deeply"}));
  }
}

TEST_F(Window, ADamagedQuickSaveOffersItsBackup) {
  const auto lamp_is_on = [&] { return part<Light>(state(), "lamp").enabled; };
  play(still);
  ASSERT_TRUE(lamp_is_on());
  desktop.xdotool("key 1");
  ASSERT_FALSE(lamp_is_on());
  const Path file = scratch / "saves/still.quick.yaml";
  write_file(file, read_file(file).substr(0, 99));
  EXPECT_TRUE(mentions(run({"check", file}).err, {"cut short", "still.quick.yaml.bak: "}));
  EXPECT_TRUE(mentions(report_of("F9"), {"Not loaded", "cut short"}));
  EXPECT_TRUE(mentions(report_of("Down Return"), {"Loaded"}));
  EXPECT_TRUE(lamp_is_on());
}

}  // namespace
}  // namespace lightwalk
