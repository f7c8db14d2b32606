// Times Lightwalk and its peers on generated scenes, turn about, and compares the pictures of all
// with ones in full detail. Exits with 1 if any is not of the same quality.
#include <GL/glew.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <map>

#include "engine/assets/images.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "engine/render/renderer.hpp"
#include "engine/serial/load.hpp"
#include "game/rules/player.hpp"
#include "game/rules/playthrough.hpp"
#include "tests/bench/contestant.hpp"
#include "tests/bench/draw_scene.hpp"
#include "tests/bench/table.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

/// In dB. Below this, a picture is not of the same quality, and its time does not count.
constexpr double least_psnr = 33;

/// An engine's name and a scene's.
using Side = std::pair<std::string, std::string>;

/// A row of the table: Lightwalk on a scene, against some side.
struct Comparison {
  std::string name, work, scene;
  Side against;
  Target target;
};

const std::vector<Comparison> comparisons{
    {"osg", "The draw scene", "draw", {"OSG", "draw"}},
    {"tuned-osg", "The draw scene", "draw", {"Tuned OSG", "draw"}, times_better(2)},
    {"irrlicht", "The draw scene", "draw", {"Irrlicht", "draw"}, times_better(3)},
    {"tuned-irrlicht", "The draw scene", "draw", {"Tuned Irrlicht", "draw"}},
    {"air", "The draw scene from the air", "air", {"Tuned OSG", "air"}},
    {"crowd", "The draw scene with 20× the objects", "crowd", {"Tuned OSG", "crowd"}},
    {"lights", "Plus 1,000 moving lights", "lights", {"Lightwalk", "draw"}, at_most(2)},
    {"grown", "Grown to 4097², 64× the objects", "grown", {"Lightwalk", "draw"}, at_most(2)},
    {"valley", "The valley, all bookmarks", "valley", {"OSG", "draw"}, times_better(2)}};

const std::map<std::string, DrawScene> generated_scenes{
    {"draw", {}},
    {"air", {.eye_height = 120, .eye_pitch = -35}},
    {"crowd", {.spheres = 20'000, .cubes = 4000}},
    {"lights", {.moving_lamps = 1000}},
    {"grown", {.samples = 4097, .spheres = 64'000, .cubes = 12'800}}};

struct Options {
  std::vector<std::string> rows;
  unsigned seed = 1;
  int rounds = 5;
  size_t views = 30;
  size_t checks = 30;
  std::string folder;
};

/// As in `lightwalk bench`, a frame includes its tick.
class Ours final : public Contestant {
 public:
  Ours(const World& world, const WorldFormat& format) : game_(world, format) {
    renderer_.prepare(game_.world());
  }
  ~Ours() override { context_.make_current(); }

  void begin_turn() override { context_.make_current(); }
  Image picture() override { return renderer_.picture(); }
  void draw(const View& view) override {
    game_.tick({});
    renderer_.draw(game_.world(), view);
  }

  const World& world() const { return game_.world(); }

 private:
  OffscreenContext context_;
  Renderer renderer_{data_folder / "shaders", settings_for(Quality::low)};
  Playthrough game_;
};

/// The peak signal-to-noise ratio of red, green and blue, in dB.
double psnr(const Image& picture, const Image& reference) {
  int64_t squares = 0;
  for (size_t i = 0; i < picture.rgba.size(); ++i) {
    const int64_t difference = picture.rgba[i] - reference.rgba[i];
    if (i % 4 != 3) squares += difference * difference;
  }
  return 10 * std::log10(255.0 * 255 * 3 * picture.width * picture.height / double(squares));
}

/// At most `count` of a world's bookmarks, evenly spread.
std::vector<View> views_of(const World& world, size_t count) {
  std::vector<View> views(std::min(count, world.bookmarks.size()));
  for (size_t i = 0; i < views.size(); ++i) {
    const Bookmark& mark = world.bookmarks[i * world.bookmarks.size() / views.size()];
    views[i] = {at_bookmark(world.camera, mark), picture_size};
  }
  return views;
}

class Contest {
 public:
  explicit Contest(const Options& options) : options_(options) {}

  /// Lightwalk must enter a scene before any peer does.
  void enter(const Side& side) {
    Entry& entry = entries_[side];
    if (entry.contestant) return;
    const auto& [engine, scene] = side;
    if (!worlds_.contains(scene)) worlds_.emplace(scene, load_world(file_of(scene), format_));
    const World& world = worlds_.at(scene);
    const Tuning tuning = engine.starts_with("Tuned") ? Tuning::light_lists : Tuning::all_lights;
    entry.contestant = engine == "Lightwalk"     ? std::make_unique<Ours>(world, format_)
                       : engine.ends_with("OSG") ? osg_contestant(world, tuning)
                                                 : irrlicht_contestant(world, tuning);
    entry.contestant->begin_turn();
    entry.device = opengl_renderer_name();
    entry.contestant->end_turn();
  }

  /// Says whether all pictures of the generated scenes are good enough.
  bool compare_pictures() {
    for (const auto& [scene, world] : worlds_) {
      if (generated_scenes.contains(scene)) compare_pictures_of(scene, world);
    }
    bool agree = true;
    for (const auto& [side, entry] : entries_) {
      if (entry.psnr.empty()) continue;
      const bool is_good = median(entry.psnr) >= least_psnr;
      fmt::print(stderr, "{} on the {} scene: PSNR {:.1f} dB{}\n", side.first, side.second,
                 median(entry.psnr), is_good ? "" : ", too low for its time to count");
      agree &= is_good;
    }
    return agree;
  }

  /// The first round only warms up.
  void time_frames() {
    for (int round = 0; round <= options_.rounds; ++round) {
      for (auto& [side, entry] : entries_) {
        if (round == 1) entry.frame_ms.clear();
        take_turn(entry, views_of(worlds_.at(side.second), options_.views));
      }
    }
  }

  const std::vector<double>& frame_ms(const Side& side) const { return entries_.at(side).frame_ms; }

  const std::string& device(const Side& side) const { return entries_.at(side).device; }

 private:
  struct Entry {
    std::unique_ptr<Contestant> contestant;
    std::string device;
    std::vector<double> frame_ms, psnr;
  };

  Path file_of(const std::string& name) const {
    if (!generated_scenes.contains(name)) return data_folder / "worlds" / (name + ".yaml");
    DrawScene scene = generated_scenes.at(name);
    scene.seed = options_.seed;
    Path file = Path(options_.folder) / (name + ".yaml");
    write_draw_scene(scene, file);
    return file;
  }

  /// A world with few bookmarks goes through them several times.
  void take_turn(Entry& entry, const std::vector<View>& views) const {
    entry.contestant->begin_turn();
    for (size_t i = 0; i < options_.views / views.size() * views.size(); ++i) {
      entry.frame_ms.push_back(milliseconds_of([&] {
        entry.contestant->draw(views[i % views.size()]);
        glFinish();
      }));
    }
    entry.contestant->end_turn();
  }

  void compare_pictures_of(const std::string& scene, const World& world) {
    const OffscreenContext context;
    Renderer reference(data_folder / "shaders", full_detail_settings());
    const auto& ours = dynamic_cast<Ours&>(*entries_.at({"Lightwalk", scene}).contestant);
    for (const View& view : views_of(world, options_.checks)) {
      std::vector<std::pair<Entry*, Image>> pictures;
      for (auto& [side, entry] : entries_) {
        if (side.second != scene) continue;
        entry.contestant->begin_turn();
        entry.contestant->draw(view);
        pictures.emplace_back(&entry, entry.contestant->picture());
        entry.contestant->end_turn();
        if (!entry.psnr.empty()) continue;
        write_png(Path(options_.folder) / fmt::format("{}, {}.png", scene, side.first),
                  pictures.back().second);
      }
      context.make_current();
      reference.draw(ours.world(), view);
      const Image expected = reference.picture();
      for (const auto& [entry, picture] : pictures) entry->psnr.push_back(psnr(picture, expected));
    }
  }

  Options options_;
  WorldFormat format_ = game_format(data_folder);
  std::map<std::string, World> worlds_;
  std::map<Side, Entry> entries_;
};

void report(const Comparison& row, const Contest& contest) {
  std::vector<double> ours = contest.frame_ms({"Lightwalk", row.scene});
  const auto& [engine, scene] = row.against;
  if (contest.device(row.against) != contest.device({"Lightwalk", row.scene})) {
    fmt::print(stderr, "{} draws on {}, so its time does not compare\n", engine,
               contest.device(row.against));
    return;
  }
  const std::string against = scene == row.scene ? engine : engine + " on the draw scene";
  print_row({row.work, median(ours), against, median(contest.frame_ms(row.against)), row.target});
  if (row.scene != "valley") return;
  std::ranges::sort(ours);
  const double p99 = ours[(99 * ours.size() + 99) / 100 - 1];
  print_row({"The valley at p99", p99, "Its median", median(ours), at_most(2)});
}

bool run(const Options& options) {
  std::vector<Comparison> rows = comparisons;
  std::erase_if(
      rows, [&](const Comparison& row) { return std::ranges::count(options.rows, row.name) == 0; });
  Contest contest(options);
  for (const Comparison& row : rows) contest.enter({"Lightwalk", row.scene});
  fmt::print(stderr, "Drawing at {}x{} on {}\n", picture_size.x, picture_size.y,
             opengl_renderer_name());
  for (const Comparison& row : rows) {
    contest.enter({"Lightwalk", row.against.second});
    contest.enter(row.against);
  }
  const bool agree = contest.compare_pictures();
  contest.time_frames();
  for (const Comparison& row : rows) report(row, contest);
  return agree;
}

}  // namespace
}  // namespace lightwalk

int main(int argc, char** argv) try {
  const lightwalk::Scratch scratch;
  lightwalk::Options options{.folder = scratch.folder()};
  for (const auto& row : lightwalk::comparisons) options.rows.push_back(row.name);
  CLI::App app("Times drawing in Lightwalk, OpenSceneGraph and Irrlicht");
  app.add_option("rows", options.rows, "Only these")->check(CLI::IsMember(options.rows));
  app.add_option("--seed", options.seed, "Places the shapes and the moving lights");
  app.add_option("--rounds", options.rounds, "Turns for each")->check(CLI::PositiveNumber);
  app.add_option("--views", options.views, "Frames in a turn")->check(CLI::PositiveNumber);
  app.add_option("--checks", options.checks, "Pictures to compare in each scene");
  app.add_option("--keep", options.folder, "A folder for the worlds and a picture from each")
      ->check(CLI::ExistingDirectory);
  CLI11_PARSE(app, argc, argv);
  return lightwalk::run(options) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
