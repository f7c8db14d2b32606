// Times loading and saving beside yaml-cpp's own nodes, and prints Markdown rows.
// Usage: file_benchmark [files] [window] [growth]; all three by default. Exits with 1 if a world
// does not come back from its save.
#include <unistd.h>
#include <yaml-cpp/yaml.h>

#include <array>
#include <functional>
#include <random>
#include <set>

#include "engine/serial/load.hpp"
#include "engine/serial/save.hpp"
#include "tests/bench/cost.hpp"
#include "tests/bench/table.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

constexpr int usual_nodes = 20'000;

/// Groups of ten turned and scaled shapes, some with a light or a body: 250 bytes a node in a save.
std::string world_text(int nodes) {
  std::mt19937 random(1);
  const auto triple = [&](float low, float high) {
    std::uniform_real_distribution<float> any(low, high);
    return fmt::format("[{}, {}, {}]", any(random), any(random), any(random));
  };
  std::string text = "format: 1\ngravity: 0\ncamera: {position: [0, 0, 0]}\nmaterials:\n";
  for (int i = 0; i < 50; ++i) text += fmt::format("  m{}: {{diffuse: {}}}\n", i, triple(0, 1));
  text += "nodes:\n- light: {type: directional}\n";
  for (int i = 1; i < nodes; ++i) {
    const bool is_parent = i % 10 == 1;
    const float reach = is_parent ? 300 : 10;
    text += fmt::format(
        "{0}- name: node {1}\n{0}  position: {2}\n{0}  rotation: {3}\n{0}  scale: {4}\n"
        "{0}  material: m{5}\n{0}  {6}: {{}}\n",
        is_parent ? "" : "  ", i, triple(-reach, reach), triple(0, 360), triple(0.5f, 2), i % 50,
        i % 2 == 0 ? "sphere" : "cube");
    if (i % 100 == 2) text += "    light: {range: 5}\n";
    if (is_parent) text += "  children:\n";
  }
  return text;
}

/// The medians of jobs that take turns.
std::vector<Cost> costs_of(const std::vector<std::function<double()>>& jobs, int rounds) {
  std::vector<std::vector<double>> times(jobs.size()), peaks(jobs.size());
  for (size_t i = 0; i < jobs.size() * rounds; ++i) {
    const Cost cost = cost_of(jobs[i % jobs.size()]);
    times[i % jobs.size()].push_back(cost.milliseconds);
    peaks[i % jobs.size()].push_back(cost.megabytes);
  }
  std::vector<Cost> costs(jobs.size());
  for (size_t i = 0; i < jobs.size(); ++i) costs[i] = {median(times[i]), median(peaks[i])};
  return costs;
}

/// A save of so many nodes, and jobs that use it.
struct Sample {
  explicit Sample(int nodes) {
    cost_of([&] {
      save_world(load_world(scratch.write("world.yaml", world_text(nodes))), file);
      return 0;
    });
  }

  double load() const {
    World world;
    return milliseconds_of([&] { world = load_world(file); });
  }

  /// As in play: over the save before, which becomes the backup, and synced to the disk.
  double save() const {
    World world = load_world(file);
    const Path out = scratch / fmt::format("{}.yaml", getpid());
    save_world(world, out);
    if (read_file(out) != read_file(file)) _exit(1);
    ++world.tick;
    return milliseconds_of([&] { save_world(world, out); });
  }

  Scratch scratch;
  Path file = scratch / "save.yaml";
};

void compare_with_yaml_cpp(const Sample& sample) {
  const auto peer_load = [&] {
    YAML::Node root;
    return milliseconds_of([&] { root = YAML::LoadFile(sample.file); });
  };
  // The peer's nodes are ready, its numbers are text already, and it writes no file.
  const auto peer_dump = [&] {
    const YAML::Node root = YAML::LoadFile(sample.file);
    return milliseconds_of([&] { YAML::Dump(root); });
  };
  const std::vector<Cost> costs = costs_of(
      {[&] { return sample.load(); }, peer_load, [&] { return sample.save(); }, peer_dump}, 3);
  fmt::print(stderr, "The save of 20,000 nodes has {:.1f} MB.\n",
             double(file_size(sample.file)) / 1e6);
  print_row({"Loading 20,000 nodes", costs[0].milliseconds, "`YAML::Load`", costs[1].milliseconds,
             times_better(2)});
  print_row({"Its peak memory", costs[0].megabytes, "`YAML::Load`", costs[1].megabytes,
             times_better(5), "MB"});
  print_row({"Saving them", costs[2].milliseconds, "`YAML::Dump`", costs[3].milliseconds,
             times_better(4)});
}

void time_window(const Sample& sample) {
  // The shell takes the paths from variables, so that they stay text.
  setenv("PROGRAM", LIGHTWALK_PROGRAM, 1);
  setenv("FOLDER", sample.scratch.folder().c_str(), 1);
  const int status = std::system(
      R"(xvfb-run -a -s "-screen 0 1280x720x24" "$PROGRAM" bench "$FOLDER/save.yaml" --window )"
      R"(--saves "$FOLDER/saves" > "$FOLDER/frames.yaml")");
  if (status != 0 || !exists(sample.scratch / "saves")) throw Error("the window did not save");
  const YAML::Node frames = YAML::LoadFile(sample.scratch / "frames.yaml");
  print_row({"The longest frame while the window saves them",
             frames["saving_frame_ms"]["max"].as<double>(), "the median frame",
             frames["frame_ms"]["median"].as<double>(), at_most(2)});
}

void time_growth() {
  const Sample small(100'000), large(1'000'000);
  const std::vector<Cost> costs =
      costs_of({[&] { return small.load(); }, [&] { return large.load(); },
                [&] { return small.save(); }, [&] { return large.save(); }},
               1);
  print_row({"Loading 1,000,000 nodes", costs[1].milliseconds, "100,000", costs[0].milliseconds,
             at_most(12)});
  print_row(
      {"Its peak memory", costs[1].megabytes, "100,000", costs[0].megabytes, at_most(12), "MB"});
  print_row({"Saving them", costs[3].milliseconds, "100,000", costs[2].milliseconds, at_most(12)});
}

}  // namespace
}  // namespace lightwalk

int main(int argc, char** argv) {
  using namespace lightwalk;
  const std::set<std::string_view> chosen(argv + 1, argv + argc);
  const auto is_chosen = [&](const char* part) { return chosen.empty() || chosen.contains(part); };
  try {
    if (is_chosen("files")) compare_with_yaml_cpp(Sample(usual_nodes));
    if (is_chosen("window")) time_window(Sample(usual_nodes));
    if (is_chosen("growth")) time_growth();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
