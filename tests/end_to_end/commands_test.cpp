// Runs the commands that need no window, as a user's script would.
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "engine/assets/images.hpp"
#include "tests/end_to_end/process.hpp"
#include "tests/support/expect.hpp"

namespace lightwalk {
namespace {

class Commands : public testing::Test {
 protected:
  /// What a command that must succeed prints, read by yaml-cpp's own loader.
  static YAML::Node results(const Words& arguments, const Words& variables = {}) {
    const Exit exit = run(arguments, variables);
    EXPECT_EQ(exit.status, 0) << exit.err;
    return YAML::Load(exit.out);
  }

  Image picture(Words arguments) const {
    arguments.insert(arguments.begin(), {"render", "-o", scratch / "out.png", "--size", "65x49"});
    results(arguments);
    return load_image(scratch / "out.png");
  }

  static vec3 middle_of(const Image& image) {
    const uint8_t* pixel = image.pixel(image.width / 2, image.height / 2);
    return vec3(pixel[0], pixel[1], pixel[2]) / 255.0f;
  }

  /// A grey picture that rises by 10 for each column.
  Path heightmap() const {
    Image image{9, 5};
    for (int i = 0; i < 45; ++i) image.rgba.insert(image.rgba.end(), 4, uint8_t(10 * (i % 9)));
    write_png(scratch / "slope.png", image);
    return scratch / "slope.png";
  }

  Scratch scratch;
  Path floor = scratch.write("floor.yaml", R"(format: 1
camera: {position: [0, 5, 0], look_at: [0, 0, 0]}
background: [0, 0, 1]
bookmarks: [{name: away, position: [0, 5, 0], look_at: [0, 9, 0]}]
materials: {red: {diffuse: [0.8, 0.4, 0]}}
nodes:
  - {name: floor, plane: {size: 4}, material: red}
  - {name: sun, light: {type: directional, from: [0, 3, 4]}})");
};

TEST_F(Commands, RenderDrawsTheEquationAfterSettingsAndKeys) {
  constexpr float two_levels = 2.0f / 255;
  const vec3 ambient(0.2f * 0.2f);
  const Image image = picture({floor});
  EXPECT_EQ(ivec2(image.width, image.height), ivec2(65, 49));
  EXPECT_TRUE(near(middle_of(image), ambient + 0.6f * vec3(0.8f, 0.4f, 0), two_levels));
  EXPECT_TRUE(near(middle_of(picture({floor, "--keys", "1"})), ambient, two_levels));
  EXPECT_TRUE(
      near(middle_of(picture({"--set", "materials.red.diffuse=[0,1,0]", floor, "--keys", "[ M ]"})),
           {0, 0.6f, 0}, two_levels));
  EXPECT_TRUE(near(middle_of(picture({floor, "--bookmark", "away"})), z_axis));
}

TEST_F(Commands, ProbeExplainsAPixelAsYaml) {
  const YAML::Node pixel = results({"probe", floor, "32", "24", "--size", "65x49", "--keys", "M"});
  EXPECT_EQ(pixel["node"].as<std::string>(), "floor");
  EXPECT_NEAR(pixel["position"][0].as<float>(), 0, 1e-3);
  EXPECT_NEAR(pixel["normal"][1].as<float>(), 1, 1e-5);
  EXPECT_NEAR(pixel["color"][0].as<float>(), 0.48, 1e-5);
  EXPECT_NEAR(pixel["lights"][0]["L"][2].as<float>(), 0.8, 1e-5);
  EXPECT_NEAR(pixel["lights"][0]["diffuse"][1].as<float>(), 0.24, 1e-5);
  const YAML::Node blended =
      results({"probe", floor, "640", "350", "--set", "materials.red.shading=gouraud"});
  EXPECT_NEAR(blended["vertices"][2]["lights"][0]["lambert"].as<float>(), 0.6, 1e-5);
  const YAML::Node sky = results({"probe", floor, "0", "0"});
  EXPECT_TRUE(sky["node"].IsNull());
  EXPECT_EQ(sky["color"][2].as<float>(), 1);
}

TEST_F(Commands, RenderSplitsTheView) {
  const Words sides{
      floor,    "--left",         "background=[1,0,0]", "--right", "background=[0,1,0]",
      "--left", "ambient=[0,0,0]"};
  const Image split = picture(sides);
  EXPECT_EQ(ivec2(split.pixel(0, 0)[0], split.pixel(64, 0)[1]), ivec2(255));
  Words as_difference = sides;
  as_difference.emplace_back("--difference");
  EXPECT_TRUE(near(middle_of(picture(as_difference)), vec3(4 * 0.04f), 0.03f));
}

TEST_F(Commands, ABareModelIsFramedWhateverItsSizeAndOrigin) {
  for (const double size : {1e-3, 1e4}) {
    const Image image = picture({scratch.write(
        "far.OBJ", fmt::format("v {0} {0} 0\nv {1} {0} 0\nv {1} {1} 0\nv {0} {1} 0\nf 1 2 3 4\n",
                               50 * size, 51 * size))});
    EXPECT_GT(middle_of(image).r, 0.5f);
    for (int x = 0; x < image.width; ++x) ASSERT_LT(image.pixel(x, 0)[0], 64);
  }
}

TEST_F(Commands, ABareHeightmapIsWalkedOn) {
  results({"simulate", heightmap(), "--cell", "50", "--ticks", "30", "-o", scratch / "save.yaml"});
  const YAML::Node camera = YAML::LoadFile(scratch / "save.yaml")["camera"];
  EXPECT_EQ(camera["mode"].as<std::string>(), "walk");
  EXPECT_NEAR(camera["position"][1].as<float>(), camera["position"][0].as<float>() / 5 + 1.7f,
              1e-3);
  EXPECT_EQ(results({"check", scratch / "save.yaml"})["lights"].as<int>(), 1);
}

TEST_F(Commands, SettingsShapeABareHeightmapBeforeItIsColoured) {
  const std::string tenth = "nodes.terrain.terrain.height_range=[0,25.5]";
  EXPECT_NEAR(results({"check", heightmap(), "--set", tenth})["max"].as<float>(), 8, 1e-5);
  results({"simulate", heightmap(), "--set", tenth, "--set",
           "nodes.terrain.terrain.tints.0.blend=1", "-o", scratch / "save.yaml"});
  const YAML::Node tints = YAML::LoadFile(scratch / "save.yaml")["nodes"][0]["terrain"]["tints"];
  EXPECT_NEAR(tints[1]["height"][1].as<float>(), 8, 0.05);
  EXPECT_EQ(tints[0]["blend"].as<float>(), 1);
}

TEST_F(Commands, AFlatModelIsScaledTooAndItsSettingsAreChecked) {
  const Path flat = scratch.write("flat.obj", "v 0 0 0\nv 1000 0 0\nv 0 0 -500\nf 1 2 3\n");
  results({"simulate", flat, "-o", scratch / "save.yaml"});
  EXPECT_FLOAT_EQ(YAML::LoadFile(scratch / "save.yaml")["nodes"][0]["scale"][0].as<float>(),
                  0.002f);
  EXPECT_TRUE(mentions(run({"check", flat, "--set", "nodes.zz.scale=2"}).err, {"no node at 'zz'"}));
}

TEST_F(Commands, AFolderStandsForItsWorldFile) {
  scratch.write("mine/world.yaml", "format: 1\nnodes: [{light: {}}]");
  EXPECT_EQ(run({"check", scratch / "mine"}).out, "nodes: 1\nlights: 1\n");
}

TEST_F(Commands, CheckDescribesWorldsModelsAndHeightmaps) {
  EXPECT_EQ(run({"check", floor}).out, "nodes: 2\nlights: 1\n");
  EXPECT_EQ(run({"check", heightmap()}).out, "columns: 9\nrows: 5\nmin: 0\nmax: 80\n");
  scratch.write("m.mtl", "newmtl a: b\nKd 1 0.5 0\n");
  const YAML::Node model = results(
      {"check",
       scratch.write("m.obj", "mtllib m.mtl\nusemtl a: b\nv 0 0 0\nv 3 0 0\nv 0 4 0\nf 1 2 3\n")});
  EXPECT_EQ(model["triangles"].as<int>(), 1);
  EXPECT_EQ(model["area"].as<float>(), 6);
  EXPECT_EQ(model["bounds"]["max"][1].as<float>(), 4);
  EXPECT_EQ(model["materials"]["a: b"]["diffuse"][1].as<float>(), 0.5f);
  EXPECT_TRUE(mentions(run({"check", scratch.write("dark.yaml", "format: 1\nnodes: []")}).err,
                       {"no light"}));
}

TEST_F(Commands, BenchReportsTheRendererAndBothSpreads) {
  const YAML::Node report = results({"bench", floor, "--frames", "5", "--size", "64x64"});
  EXPECT_FALSE(report["renderer"].as<std::string>().empty());
  EXPECT_GE(report["frame_ms"]["p99"].as<double>(), report["frame_ms"]["median"].as<double>());
  EXPECT_GT(report["frame_ms"]["median"].as<double>(), report["tick_ms"]["median"].as<double>());
}

TEST_F(Commands, PrepareFillsTheDriversCache) {
  const Path cache = scratch / "cache";
  // Closing the driver unloads Mesa, whose global tables then look leaked.
  results({"prepare", floor},
          {"LIBGL_ALWAYS_SOFTWARE=1", "MESA_SHADER_CACHE_DISABLE=false",
           "LSAN_OPTIONS=detect_leaks=0", "MESA_SHADER_CACHE_DIR=" + cache.string()});
  const auto files = std::count_if(std::filesystem::recursive_directory_iterator(cache), {},
                                   [](const auto& entry) { return entry.is_regular_file(); });
  EXPECT_GE(files, 3) << "an index, and the two stages of the floor's shader";
}

TEST_F(Commands, SimulatePrintsYamlEvenWithHelp) {
  EXPECT_EQ(results({"simulate", floor, "-o", scratch / "save.yaml", "--keys", "- h +"})["ticks"]
                .as<int>(),
            3);
}

TEST_F(Commands, SixHundredTicksEqualTwoHundredFiftyAndThenTheRest) {
  const std::string early =
      "- {tick: 0, down: w}\n- {tick: 30, tap: e}\n- {tick: 90, mouse: [300, 20]}\n- {tick: 245, "
      "tap: space}\n";
  const auto late = [](int start) {
    return fmt::format("- {{tick: {}, tap: 2}}\n- {{tick: {}, up: w, down: a}}\n", 300 - start,
                       400 - start);
  };
  const auto simulate = [&](const std::string& world, const std::string& input, int ticks,
                            const Words& variables) {
    Path save = scratch / fmt::format("{}.yaml", ticks);
    results({"simulate", world, "--input", scratch.write("input.yaml", input), "--ticks",
             std::to_string(ticks), "-o", save},
            variables);
    return save;
  };
  // The two parts run as on an older processor, for which the C library has other sines and powers.
  const Words older{"GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4,-AVX"};
  for (const auto* world : {"valley", LIGHTWALK_SOURCE "/tests/saves/playground.yaml"}) {
    const std::string whole = read_file(simulate(world, early + late(0), 600, {}));
    const Path halfway = simulate(world, early, 250, older);
    EXPECT_NE(read_file(halfway), whole);
    EXPECT_EQ(read_file(simulate(halfway, late(250), 350, older)), whole);
  }
}

TEST_F(Commands, EachOfTheValleysFiveLightsChangesThePicture) {
  std::set<std::vector<uint8_t>> pictures;
  for (const auto* key : {"z", "1", "2", "3", "4", "5"}) {
    results({"render", "valley", "--size", "320x180", "--keys", key, "-o", scratch / "out.png"});
    EXPECT_TRUE(pictures.insert(load_image(scratch / "out.png").rgba).second) << key;
  }
}

TEST_F(Commands, BadInputGivesOneMessageAndStatusTwo) {
  const Path out = scratch / "out";
  const std::vector<std::pair<Words, std::string>> refusals{
      {{"check", scratch / "gone.yaml"}, "gone.yaml: cannot read it"},
      {{"check", "valey"}, "did you mean 'valley'?"},
      {{"check", scratch.write("a.yaml", "format: 1\nnodes: [{")}, "a.yaml:2:"},
      {{"render", scratch.write("b.yaml", "format: 1\nnodes: [{spher: }]"), "-o", out},
       "b.yaml:2:10: unknown key"},
      {{"check", scratch.write("c.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n")}, "c.obj:4"},
      {{"check", scratch.write("d.png", "not a picture")}, "d.png"},
      {{"render", floor, "-o", out, "--set", "camera.fov=0"}, "--set camera.fov=0: "},
      {{"render", floor, "-o", out, "--size", "0x9"}, "--size"},
      {{"render", floor, "-o", out, "--quality", "best"}, "--quality"},
      {{"render", floor, "-o", out, "--bookmark", "awy"}, "'away'"},
      {{"render", floor, "-o", floor / "out.png"}, "cannot write it"},
      {{"render", floor}, "--output"},
      {{"render", floor, "-o", out, "--left", "view.wirefram=true"}, "'wireframe'"},
      {{"probe", floor, "1280", "0"}, "outside"},
      {{"simulate", floor, "-o", out, "--ticks", "-1"}, "--ticks"},
      {{"simulate", floor, "-o", out, "--keys", "entr"}, "'enter'"},
      {{"simulate", floor, "-o", floor}, "would be lost"},
      {{"render",
        scratch.write("e.yaml", "format: 1\nnodes: [{light: , terrain: {heightmap: slope.png}}]"),
        "-o", heightmap()},
       "would be lost"},
      {{"render", floor, "-o", scratch / "out.jpg"}, "PNG"},
      {{"play", floor}, "no display"},
      {{}, "no display"}};
  for (const auto& [arguments, cause] : refusals) {
    const Exit exit = run(arguments);
    EXPECT_EQ(exit.status, 2) << cause;
    EXPECT_EQ(exit.out, "");
    // Only the quoted line and its caret may follow, and both are indented.
    std::istringstream lines(exit.err);
    int messages = 0;
    for (std::string line; std::getline(lines, line);) messages += int(!line.starts_with(' '));
    EXPECT_EQ(messages, 1) << exit.err;
    EXPECT_TRUE(mentions(exit.err, {cause}));
  }
  EXPECT_FALSE(exists(out));
}

TEST_F(Commands, LongWorkTellsItsProgress) {
  const Process endless(
      {program, "simulate", "collision", "--ticks", "100000000", "-o", scratch / "never.yaml"});
  EXPECT_TRUE(eventually([&] { return bool(mentions(endless.err(), {"Running the ticks: "})); }));
}

TEST_F(Commands, WithoutOpenGlOnlyDrawingIsRefused) {
  const Words no_driver{"__EGL_VENDOR_LIBRARY_FILENAMES=" + (scratch / "none.json").string()};
  const Exit exit = run({"render", floor, "-o", scratch / "out.png"}, no_driver);
  EXPECT_EQ(exit.status, 2);
  EXPECT_TRUE(mentions(exit.err, {"OpenGL"}));
  EXPECT_EQ(results({"simulate", floor, "-o", scratch / "save.yaml"}, no_driver)["ticks"].as<int>(),
            0);
}

}  // namespace
}  // namespace lightwalk
