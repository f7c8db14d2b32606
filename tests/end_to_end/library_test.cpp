// Runs the examples, and builds on the engine from outside the project.
#include <yaml-cpp/yaml.h>

#include <cmath>
#include <regex>
#include <sstream>

#include "engine/assets/images.hpp"
#include "tests/end_to_end/window_fixture.hpp"

namespace lightwalk {
namespace {

const Path checkout = LIGHTWALK_SOURCE;
const Path built_examples = LIGHTWALK_BUILD "/examples";

Words in_folder(const Path& folder, Words command) {
  command.insert(command.begin(), {"env", "--chdir", folder});
  return command;
}

/// What a command prints. Throws if it fails.
std::string output_in(const Path& folder, const Words& command) {
  const Exit exit = Process(in_folder(folder, command)).wait();
  if (exit.status != 0) throw Error(command[0] + " failed: " + exit.out + exit.err);
  return exit.out;
}

vec3 levels_at(const Image& image, vec2 share) {
  const uint8_t* pixel = image.pixel(int(share.x * image.width), int(share.y * image.height));
  return {pixel[0], pixel[1], pixel[2]};
}

/// The ball faces the camera at the middle, where N·L is 4/5.
void expect_red_ball(const Path& picture) {
  const vec3 expected = 0.2f * vec3(0.2f) + 0.8f * vec3(0.6f, 0, 0);
  EXPECT_TRUE(near(levels_at(load_image(picture), vec2(0.5f)), 255.0f * expected, 2));
}

TEST(Example, ABallFallsAndBouncesByTheFormulasWithoutOpenGl) {
  const Scratch scratch;
  const YAML::Node result = YAML::Load(output_in(scratch.folder(), {built_examples / "drop"}));
  const float gravity = 9.81f, height = 10, restitution = 0.5f;
  const float speed = std::sqrt(2 * gravity * height);
  EXPECT_EQ(result["ground"].as<float>(), 2);
  EXPECT_NEAR(result["bounces"][0]["seconds"].as<float>(), speed / gravity, 0.03);
  EXPECT_NEAR(result["bounces"][0]["speed"].as<float>(), speed, 0.2);
  EXPECT_NEAR(result["bounces"][1]["speed"].as<float>(), restitution * speed, 0.3);
  EXPECT_NEAR(result["from_above"]["y"].as<float>(), 3, 0.02);
  EXPECT_EQ(result["within_a_metre"].as<Words>(), (Words{"ground", "ball"}));
  EXPECT_EQ(run({"check", scratch / "drop.yaml"}).status, 0);
  const std::string libraries = output_in("/", {"ldd", built_examples / "drop"});
  EXPECT_TRUE(mentions(libraries, {"libc.so"}));
  EXPECT_FALSE(std::regex_search(libraries, std::regex("GL|X11|sfml"))) << libraries;
}

TEST(Example, APictureIsDrawnWithoutADisplay) {
  const Scratch scratch;
  output_in(scratch.folder(), {built_examples / "snapshot"});
  expect_red_ball(scratch / "snapshot.png");
}

TEST(Example, ItsOwnPartIsChecked) {
  const Scratch scratch;
  const Path level = scratch.write("bad.yaml", "format: 1\nnodes:\n- target: {hits_left: 12}");
  const Exit exit = Process({built_examples / "lamps", level}).wait();
  EXPECT_EQ(exit.status, 2);
  EXPECT_TRUE(mentions(exit.err, {"bad.yaml:3:", "hits_left", "9"}));
}

class ExampleWindow : public Window {
 protected:
  void open(const Words& command) {
    game.emplace(in_folder(scratch.folder(), command), Words{desktop.display()});
    desktop.find_window();
  }

  bool comes_to_show(const std::function<bool(const Image&)>& condition) {
    return eventually([&] { return condition(desktop.screenshot()); });
  }
};

TEST_F(ExampleWindow, TheHillsAreGreenUnderABlueSkyAndCanBeWalked) {
  EXPECT_LE(std::ranges::count(read_file(checkout / "examples/hills.cpp"), '\n'), 40);
  open({built_examples / "hills"});
  ASSERT_TRUE(comes_to_show([](const Image& shot) {
    const vec3 sky = levels_at(shot, {0.1f, 0.01f}), ground = levels_at(shot, {0.5f, 0.95f});
    return sky.b > sky.g && ground.g > ground.r && ground.g > ground.b;
  }));
  const Image before = desktop.screenshot();
  desktop.xdotool("keydown w");
  EXPECT_TRUE(comes_to_show(
      [&](const Image& shot) { return difference(before, shot, vec2(0), vec2(1)) > 0.3f; }));
  desktop.xdotool("keyup w");
  EXPECT_EQ(close().status, 0);
}

TEST_F(ExampleWindow, AThrownBallLightsALampAndTheSaveHoldsThat) {
  open({built_examples / "lamps", checkout / "examples/lamps.yaml"});
  const Path save = scratch / "lamps.save.yaml";
  desktop.xdotool("key F9");  // There is no save yet, which must not end the game.
  desktop.xdotool("key e");
  YAML::Node nodes;
  ASSERT_TRUE(eventually([&] {
    desktop.xdotool("key F5");
    if (!exists(save)) return false;
    nodes = YAML::LoadFile(save)["nodes"];
    return nodes[2]["target"]["hits_left"].as<int>() == 0;
  }));
  EXPECT_TRUE(nodes[2]["light"]["enabled"].as<bool>());
  EXPECT_EQ(nodes[3]["target"]["hits_left"].as<int>(), 2);
  EXPECT_FALSE(nodes[3]["light"]["enabled"].as<bool>());

  const Image before = desktop.screenshot();
  desktop.xdotool("key Tab");
  EXPECT_TRUE(comes_to_show([&](const Image& shot) {
    return difference(before, shot, {0.8f, 0}, {1, 0.3f}) > 0.9f;
  }));
  EXPECT_EQ(close().status, 0);
}

TEST_F(ExampleWindow, AProgramKeepsItsOwnWindow) {
  open({built_examples / "own_window"});
  EXPECT_TRUE(comes_to_show([](const Image& shot) {
    const vec3 cube = levels_at(shot, vec2(0.5f));
    return levels_at(shot, vec2(0.1f)) == vec3(51, 102, 153) && cube.r > 50 && cube.r == cube.b;
  }));
  EXPECT_EQ(close().status, 0);
}

/// Configures tests/consumer in `folder`, and returns the command that compiles the example `drop`.
std::string configure_consumer(const Path& folder, Words options) {
  options.insert(options.begin(), {LIGHTWALK_CMAKE, "-S", checkout / "tests/consumer", "-B", folder,
                                   "-GNinja", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"});
  output_in("/", options);
  for (const YAML::Node& entry : YAML::LoadFile(folder / "compile_commands.json")) {
    if (entry["file"].as<std::string>().ends_with("/drop.cpp"))
      return entry["command"].as<std::string>();
  }
  return "";
}

TEST(Library, IsFoundInAnInstallationThatHasMoved) {
  const Scratch scratch;
  output_in("/", {LIGHTWALK_CMAKE, "--install", LIGHTWALK_BUILD, "--prefix", scratch / "first"});
  rename(scratch / "first", scratch / "new place");
  const std::string command =
      configure_consumer(scratch / "build", {"-DFROM=" + (scratch / "new place").string()});
  EXPECT_TRUE(mentions(command, {"-ffp-contract=off", "++20", "new place/share/lightwalk"}));
  output_in("/", {LIGHTWALK_CMAKE, "--build", scratch / "build", "--target", "snapshot"});
  output_in(scratch.folder(), {scratch / "build/examples/snapshot"});
  expect_red_ball(scratch / "snapshot.png");
}

TEST(Library, AsASubdirectoryBringsItsFlagsAndNeitherGameNorTests) {
  const Scratch scratch;
  const std::string command = configure_consumer(
      scratch.folder(), {"-DWAY=subdirectory", "-DFROM=" + checkout.string(),
                         "-DLIGHTWALK_GRAPHICS=OFF", "-DCMAKE_DISABLE_FIND_PACKAGE_OpenGL=ON"});
  EXPECT_TRUE(mentions(command, {"-ffp-contract=off", "++20"}));
  EXPECT_FALSE(mentions(command, {"-Wall"}));
}

/// What stands between each `start` and the next `end`.
Words passages(const std::string& text, const std::string& start, const std::string& end) {
  Words found;
  for (size_t at = 0; (at = text.find(start, at)) != std::string::npos;) {
    at += start.size();
    found.push_back(text.substr(at, text.find(end, at) - at));
  }
  return found;
}

TEST(Tutorial, ItsCodeIsTheExamples) {
  const std::string page = read_file(checkout / "docs/tutorial.md");
  std::string code;
  for (const std::string& block : passages(page, "```cpp\n", "```")) code += block;
  const std::regex blank_lines("\n+");
  EXPECT_EQ(std::regex_replace(code, blank_lines, "\n"),
            std::regex_replace(read_file(checkout / "examples/hills.cpp") +
                                   read_file(checkout / "examples/lamps.cpp"),
                               blank_lines, "\n"));
  EXPECT_TRUE(mentions(read_file(checkout / "examples/lamps.yaml"),
                       {passages(page, "```yaml\n", "```").at(0)}));
}

std::string manual_page() {
  return std::regex_replace(read_file(LIGHTWALK_BUILD "/lightwalk.6"), std::regex(R"(\\-)"), "-");
}

TEST(ManualPage, HasEachCommandWithEachOfItsOptions) {
  const std::string page = manual_page(), overview = run({"--help"}).out;
  const Words commands = passages(overview.substr(overview.find("Subcommands:")), "\n  ", " ");
  ASSERT_GE(commands.size(), 8U);
  for (const std::string& command : commands) {
    const std::string section = passages(page, ".SS lightwalk " + command + ' ', "\n.S").at(0);
    for (const std::string& option : passages(run({command, "--help"}).out, "\n  -", " ")) {
      const std::string entry = ".TP\n.B -" + option.substr(0, option.find('\n'));
      EXPECT_TRUE(option == "h,--help" || mentions(section, {entry})) << command << ": " << entry;
    }
  }
}

TEST(ManualPage, ItsExamplesRun) {
  const Scratch scratch;
  const Words examples = passages(manual_page(), "\nlightwalk ", "\n");
  ASSERT_GE(examples.size(), 4U);
  // The first is the page's NAME.
  for (const std::string& example : std::span(examples).subspan(1)) {
    std::istringstream line(example);
    Words command{program};
    for (std::string word; line >> word;) command.push_back(word);
    EXPECT_NO_THROW(output_in(scratch.folder(), command)) << example;
  }
}

}  // namespace
}  // namespace lightwalk
