// Tests of how errors are reported, of the limits, and of worlds that are made of several files.
#include <algorithm>
#include <locale>

#include "engine/scene/light.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/serial/save.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/worlds.hpp"

namespace lightwalk {
namespace {

std::string repeated(const std::string& text, size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

class Worlds : public testing::Test {
 protected:
  Path write(const std::string& name, const std::string& text) const {
    return scratch.write(name, "format: 1\n" + text);
  }
  World open(const std::string& text) const { return load_world(write("w.yaml", text)); }
  std::string report_of(const std::string& text) const {
    return report_from([&] { open(text); });
  }

  Scratch scratch;
};

TEST_F(Worlds, AnErrorShowsItsLineWithACaret) {
  for (const std::string ending : {"\n", "\r\n", "\r"}) {
    EXPECT_TRUE(report_of(fmt::format("nodes:{0}- {{name: é灯, scale: big}}{0}", ending))
                    .ends_with("\n    3 | - {name: é灯, scale: big}\n"
                               "      |                      ^\n"));
  }
  const std::string around = repeated("{}, ", 500);
  const std::string cut = report_of("nodes: [" + around + "{size: 1}, " + around + "]");
  EXPECT_TRUE(
      mentions(cut, {"    2 | …", "{}, {size: 1}, {}", "…\n      | " + repeated(" ", 61) + "^"}));
}

TEST_F(Worlds, AllErrorsAreReportedOnceInOrder) {
  write("part.yaml", "nodes: [{sphere: {radius: 0}}]");
  const std::string text = report_of(R"(gravity: high
materials: {red: {diffuse: [255, 0, 0], shiny: 1}}
nodes:
- {name: a, material: red, model: {file: gone.obj}}
- {name: a, scale: 1, scale: 2, light: {type: lamp, aim: b}}
- 7
- {include: part.yaml}
- {include: part.yaml})");
  size_t last = 0;
  for (const auto* place :
       {"part.yaml:2:27:", "w.yaml:2:10:", "w.yaml:3:29:", "w.yaml:3:41:", "w.yaml:5:42:",
        "w.yaml:6:10:", "w.yaml:6:23:", "w.yaml:6:47:", "w.yaml:6:58:", "w.yaml:7:3:"}) {
    ASSERT_NE(text.find(place, last), std::string::npos) << place << " in " << text;
    last = text.find(place);
  }
  EXPECT_EQ(std::ranges::count(text, '^'), 10) << text;
  EXPECT_TRUE(mentions(report_of("nodes:\n- {on_ground: true}\n- {sphere: {}, cube: {}}"),
                       {"no terrain", "two shapes"}));
  const std::string many = report_of("nodes:\n" + repeated("- {x: 1}\n", 1000));
  EXPECT_EQ(std::ranges::count(many, '^'), Problems::most);
  EXPECT_TRUE(mentions(many, {"there may be more"}));
}

TEST_F(Worlds, AQuoteThatIsNotClosedIsRefusedWhereItOpens) {
  for (const std::string name : {"\"ball", "'ball", "\"ball\u201d", "\"", "\"ball\\"}) {
    for (const char* rest :
         {"", "\n", "\n  cube: {}\n- {}\n  ", "\r\n- {name: \"b\", cube: 'c'}\r\n"}) {
      EXPECT_TRUE(mentions(report_of("nodes:\n- name: " + name + rest),
                           {"w.yaml:3:9: this quote is not closed"}))
          << name << rest;
    }
  }
  EXPECT_TRUE(
      mentions(report_of("nodes:\n- {name: \"a, cube: {}}\n- {}\n"), {"w.yaml:3:10: this"}));
  EXPECT_TRUE(mentions(report_of("about:\n  title: \"a\n    b\"\n author: x\n"), {"w.yaml:5:"}));
  const std::u16string wide = u"\uFEFFformat: 1\nnodes: []\nname: 'a\ngravity: 2\n";
  const std::string_view bytes(reinterpret_cast<const char*>(wide.data()), 2 * wide.size());
  EXPECT_TRUE(mentions(error_from([&] { world_from_file(bytes); }), {":3:7: this quote"}));
  EXPECT_EQ(open("nodes: []\nname: \"two\n  lines\" # \"\n").name, "two lines");
  EXPECT_EQ(open("nodes: []\nname: >-\n  it's \"\n").name, "it's \"");
}

TEST_F(Worlds, AWrongValueHidesNoBadFileOrPath) {
  scratch.write("a.obj", "v 0,5 0 0\n");
  scratch.write("b.obj", "f 1 2 3\n");
  scratch.write("c.png", "");
  const std::string rest = R"(
split: {left: {nodes.nobody.scale: 2}}
nodes:
- {model: {file: a.obj}}
- {model: {file: b.obj}, cube: {}}
- {terrain: {heightmap: c.png}}
- {model: {file: gone.obj}})";
  for (const std::string first : {"gravity: 1", "gravity: high"}) {
    EXPECT_TRUE(mentions(report_of(first + rest),
                         {"w.yaml:3:", "a.obj:1:", "b.obj:1:", "two shapes", "c.png", "gone.obj"}));
  }
  EXPECT_TRUE(mentions(report_of("gravity: high\nnodes: [{include: gone.yaml}, {scale: big}]"),
                       {"'high'", "gone.yaml", "'big'"}));
}

TEST_F(Worlds, SlipsAreToldWhereAndHowTheyCanBeMended) {
  for (const std::string end : {"", "\n", "\n\n# the end\n"})
    EXPECT_TRUE(mentions(report_of("nodes:\n- {cube: {}" + end), {"w.yaml:3:3:", "never closed"}));
  EXPECT_TRUE(mentions(report_of("nodes:\n- &a {name: a}\n- {<<: *a}"), {"w.yaml:4:3:", "'a'"}));
  EXPECT_TRUE(mentions(report_of("nodes: [{model: {file: art\\a.obj}}]"), {"write / between"}));
  EXPECT_TRUE(mentions(error_from([] { world_from("nodes: [{name: a}]", {"nodes.a.include=b"}); }),
                       {"include cannot be set"}));
}

TEST_F(Worlds, UnicodeOfAnyWidthMayHaveAnyLineEnds) {
  for (const std::u32string end : {U"\r", U"\r\n", U"\n"}) {
    std::u32string text = U"\uFEFF";
    // Each of these letters has a carriage return's byte.
    for (const auto* line : {U"format: 1", U"nodes: []", U"gravity: 不\u0D15"})
      text.append(line) += end;
    for (const auto& shifts :
         std::vector<std::vector<int>>{{0, 8}, {8, 0}, {0, 8, 16, 24}, {24, 16, 8, 0}}) {
      std::string bytes;
      for (const char32_t letter : text) {
        for (const int shift : shifts) bytes += char(letter >> shift);
      }
      EXPECT_TRUE(
          mentions(error_from([&] { world_from_file(bytes); }), {"test.yaml:3:", "'不\u0D15'"}));
    }
  }
}

TEST_F(Worlds, TextIsUnicodeOrLatin1WithAWarningAndCommentsMayBeAnything) {
  Warnings warnings;
  const Path old = write("w.yaml", "nodes: [{name: caf\xE9}, {name: 5\xB0, light: {}}]");
  const World world = load_world(old, {}, &warnings);
  EXPECT_TRUE(world.nodes.contains(find_path(world.nodes, "café")));
  EXPECT_TRUE(world.nodes.contains(find_path(world.nodes, "5°")));
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_TRUE(mentions(warnings[0], {"w.yaml:2:16:", "Latin-1"}));
  EXPECT_EQ(open("nodes: [{}] # caf\xE9").nodes.size(), 1U);
  // In UTF-16, one byte of 不 is a carriage return's.
  const std::u16string wide = u"\uFEFFformat: 1\r\nname: 不\r\nnodes: []\r\n";
  EXPECT_EQ(world_from_file({reinterpret_cast<const char*>(wide.data()), 2 * wide.size()}).name,
            "不");
}

// A long list is parsed in pieces, unless the file may hold an anchor and an alias.
TEST_F(Worlds, ALongFileReadsAsItDoesInOnePiece) {
  const auto outcome = [&](const std::string& text) {
    std::string saved;
    return report_from([&] { saved = save_text(open(text), ""); }) + saved;
  };
  const std::string filler = repeated("  # " + repeated("x", 95) + '\n', 1400);
  const std::string node = "  - name: a\n" + filler + "    scale: 2\n  - {cube: }\n" + filler;
  EXPECT_EQ(open("nodes:\n" + node + "  - {}\ngravity: 3\n").nodes.size(), 3U);
  for (const std::string& rest :
       {std::string("  - {name: z}\ngravity: 3\n"), std::string("  - {scale: x}\ntick: y\n"),
        std::string("  - {}\nformat: 1\n"), std::string("  - {}\n---\n  - {}\n"),
        "  - name: \"b\n" + filler + "  - c\"\n", "  - children: [\n" + filler + "  - {}]\n",
        "bookmarks:\n" + filler + "  - {name: b}\n"}) {
    const std::string text = std::string("nodes:\n").append(node).append(rest);
    const std::string whole = outcome(text + "# &*\n");
    EXPECT_TRUE(outcome(text) == whole) << rest.substr(0, 30);
    std::string windows, mixed;
    for (const char letter : text) {
      (windows += letter == '\n' ? "\r" : "") += letter;
      mixed += letter == '\n' && mixed.ends_with('x') && mixed.size() % 7 == 0 ? '\r' : letter;
    }
    EXPECT_TRUE(outcome(windows) == whole) << rest.substr(0, 30);
    EXPECT_TRUE(outcome(mixed) == whole) << rest.substr(0, 30);
  }
}

TEST_F(Worlds, NumbersIgnoreTheLocale) {
  struct German : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };
  const std::locale usual = std::locale::global({std::locale(), new German});
  const std::string text = save_text(open("gravity: 0.125\ntick: 12345\nnodes: []"), "");
  std::locale::global(usual);
  EXPECT_TRUE(mentions(text, {"gravity: 0.125\n", "tick: 12345\n"}));
}

TEST_F(Worlds, WhatWouldPassALimitIsRefusedBeforeItIsMade) {
  std::string doubling = "nodes:\n- &n0 {}\n", deepening = "nodes:\n- &n0 {}\n";
  for (int i = 1; i < 22; ++i)
    doubling += fmt::format("- &n{0} {{children: [*n{1}, *n{1}]}}\n", i, i - 1);
  for (int i = 1; i < 202; ++i) deepening += fmt::format("- &n{} {{children: [*n{}]}}\n", i, i - 1);
  const std::string land = "- terrain: {generate: {size: 2001}}\n  children:\n";
  const auto scatter = [](float spacing) {
    return fmt::format("  - scatter: {{model: {{file: a.obj}}, spacing: {}}}\n", spacing);
  };
  const std::vector<std::pair<std::string, std::string_view>> refusals{
      {doubling, "at most 2000000 nodes"},
      {deepening, "200 deep"},
      {"nodes: [" + repeated("[", 100'000), "200 deep"},
      {"name: &a " + repeated("a", 1 << 20) + "\nnodes: [" + repeated("{name: *a},", 1025) + "]",
       "1 GiB"},
      {"nodes:\n" + repeated("- terrain: {generate: {size: 8193}}\n", 5), "w.yaml:7:3: with this"},
      {"nodes:\n" + land + scatter(0.9f), "over 4000000 places"},
      {"nodes:\n" + land + repeated(scatter(1.01f), 11), "over 40000000 places"},
      {"nodes:\n" + repeated("- fireflies: {count: 10000}\n", 4001), "over 40000000 places"},
      {"nodes:\n" + repeated("- rails: {points: [[0, 0, 0], [1e5, 0, 0]]}\n", 13),
       "w.yaml:15:3: with this node the world has over 20000000 triangles"}};
  for (const auto& refusal : refusals) {
    EXPECT_TRUE(mentions(error_from([&] { open(refusal.first); }), {refusal.second}));
  }
  const std::string brackets = repeated("[", 5000);
  EXPECT_EQ(open("nodes: []\nname: \"" + brackets + '"').name, brackets);
}

TEST_F(Worlds, IncludesThatMultiplyOrLoopAreRefused) {
  write("0.yaml", "nodes: [{}]");
  for (int i = 1; i < 8; ++i) {
    write(fmt::format("{}.yaml", i),
          "nodes:\n" + repeated(fmt::format("- include: {}.yaml\n", i - 1), 10));
  }
  EXPECT_EQ(open("nodes: [{include: 2.yaml}]").nodes.size(), 1U + 10 + 100 + 100);
  EXPECT_TRUE(mentions(report_of("nodes: [{include: 7.yaml}]"), {"at most 2000000 nodes"}));
  write("0.yaml", "nodes: [{terrain: {heights: [&a [" + repeated("0,", 999) + "]" +
                      repeated(", *a", 999) + "]}}]");
  EXPECT_TRUE(mentions(report_of("nodes: [{include: 2.yaml}]"), {"includes repeat"}));
  write("0.yaml", "nodes: [{include: deeper/../2.yaml}]");
  EXPECT_TRUE(mentions(report_of("nodes: [{include: 2.yaml}]"), {"0.yaml:2:19:", "itself"}));
}

TEST_F(Worlds, AWorldWithIncludesCanBeIncludedInTurn) {
  const Path model = scratch.write("house/lamp/m.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  write("house/lamp/lamp.yaml", R"(materials: {red: {shininess: 1}}
nodes:
- {name: foot, material: brass, model: {file: m.obj}}
- {name: bulb, material: red, light: {aim: table}})");
  write("house/room.yaml", R"(materials: {red: {shininess: 2}, brass: {shininess: 3}}
nodes: [{name: table, material: red}, {name: lamp, include: lamp/lamp.yaml}])");
  const std::string saved = save_text(open(R"(materials: {red: {}, hall/lamp/red: {shininess: 4}}
nodes: [{name: hall, include: house/room.yaml}, {include: house/room.yaml}])"),
                                      "");
  const World world = world_from_file(saved);
  const auto shininess = [&](std::string_view path) {
    return named_material(world, find_path(world.nodes, path))->shininess;
  };
  EXPECT_EQ(vec3(shininess("#1/lamp/bulb"), shininess("#1/table"), shininess("#1/lamp/foot")),
            vec3(1, 2, 3));
  EXPECT_EQ(shininess("hall/lamp/bulb"), 4);
  EXPECT_EQ(part<Light>(world, "#1/lamp/bulb").aim, find_path(world.nodes, "#1/table"));
  EXPECT_EQ(part<Light>(world, "hall/lamp/bulb").aim, find_path(world.nodes, "hall/table"));
  EXPECT_EQ(part<Model>(world, "#1/lamp/foot").file, model);
}

TEST_F(Worlds, NamesTooLongForAnOrdinaryKeyStillLoadAgain) {
  const std::string name = repeated("n", 2000);
  write("part.yaml", "materials: {red: {}}\nnodes: [{material: red}]");
  const std::string text = save_text(open(fmt::format("split: {{left: {{? nodes.{0}.scale : 2}}}}\n"
                                                      "nodes: [{{name: {0}, include: part.yaml}}]",
                                                      name)),
                                     "");
  EXPECT_EQ(world_from_file(text).materials.at(0).name, name + "/red");
  EXPECT_EQ(save_text(world_from_file(text), ""), text);
}

TEST_F(Worlds, AWorldAtTheLimitOfNumbersSavesOrIsNotLoaded) {
  const auto saved = [&](const std::string& text) {
    std::string save = save_text(open(text), "");
    EXPECT_EQ(save_text(world_from_file(save), ""), save);
    return save;
  };
  EXPECT_TRUE(mentions(saved("nodes: [{orbit: {center: [1e9, 0, 1e9], radius: 1e9, period: 1}}]"),
                       {"position: [1000000000, 0, 1000000000]"}));
  const std::string land = "terrain: {heights: [[1e9, 1e9], [1e9, -1e9]], cell: 1e9}";
  for (const std::string& shape :
       {land, land + ", children: [{cube: {}, position: [1, 1e9, 1], on_ground: true}]",
        std::string("sphere: {radius: 1e9}"), std::string("cube: {size: 1e-38}")}) {
    for (const std::string frame : {"position: [1e9, 1e9, -1e9]", "scale: 1e9", "scale: 1e-38"}) {
      for (std::string node = fmt::format("{{{}}}", shape); node.size() < 250;) {
        node = fmt::format("{{{}, children: [{}]}}", frame, node);
        const std::string text = "nodes: [" + node + "]";
        const std::string report = report_from([&] { open(text); });
        if (report.find("w.yaml:") == std::string::npos) saved(text);
      }
    }
  }
}

TEST_F(Worlds, APlaceBelowATinyParentStaysWithinTheLimit) {
  const Tree tree = open("nodes: [{name: a, scale: 1e-38, children: [{name: b}]}]").nodes;
  EXPECT_EQ(position_for(tree, find_path(tree, "a/b"), {9, 0, -9}), vec3(1e9f, 0, -1e9f));
}

TEST_F(Worlds, WhatCouldNotBeLoadedIsNotSaved) {
  World world = open("nodes: [{name: a, sphere: {}}]");
  const NodeId id = find_path(world.nodes, "a");
  world.nodes.set(id, Model{.file = scratch / "m.obj"});
  EXPECT_TRUE(mentions(error_from([&] { save_text(world, ""); }), {"two shapes"}));
  world.nodes.set(id, Model{.file = scratch / "caf\xE9.obj"});
  EXPECT_TRUE(mentions(error_from([&] { save_text(world, ""); }), {"not UTF-8"}));
}

}  // namespace
}  // namespace lightwalk
