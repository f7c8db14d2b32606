// Times the draw scene in our renderer and in OpenSceneGraph, turn about, and compares the
// pictures of both with one in full detail. Prints a Markdown table. The valley takes turns too.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <chrono>
#include <functional>

#include "engine/assets/images.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "engine/render/canvas.hpp"
#include "engine/render/renderer.hpp"
#include "engine/serial/load.hpp"
#include "game/rules/player.hpp"
#include "game/rules/playthrough.hpp"
#include "tests/bench/draw_scene.hpp"
#include "tests/bench/osg_renderer.hpp"
#include "tests/support/scratch.hpp"

namespace lightwalk {
namespace {

constexpr ivec2 size{1280, 720};
/// In dB. Below this, a picture is not of the same quality, and its time does not count.
constexpr double least_psnr = 33;

struct Contestant {
  std::string name;
  const OffscreenContext& context;
  std::function<void(const View&)> draw;
  std::function<Image()> picture;
  std::vector<double> frame_ms;
  std::vector<double> psnr;
};

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

/// The peak signal-to-noise ratio of red, green and blue, in dB.
double psnr(const Image& picture, const Image& reference) {
  double squares = 0;
  for (size_t i = 0; i < picture.rgba.size(); ++i) {
    const int difference = picture.rgba[i] - reference.rgba[i];
    if (i % 4 != 3) squares += difference * difference;
  }
  return 10 * std::log10(255.0 * 255 * 3 * picture.width * picture.height / squares);
}

std::vector<View> views_of(const World& world) {
  std::vector<View> views;
  for (const Bookmark& mark : world.bookmarks)
    views.push_back({at_bookmark(world.camera, mark), size});
  return views;
}

/// This also warms up each contestant. The first one's context draws the reference.
void compare_pictures(const World& world, std::span<Contestant> contestants, const Path& folder) {
  contestants[0].context.make_current();
  Renderer reference(data_folder / "shaders", full_detail_settings());
  for (const View& view : views_of(world)) {
    reference.draw(world, view);
    const Image expected = reference.picture();
    for (Contestant& contestant : contestants) {
      contestant.context.make_current();
      contestant.draw(view);
      const Image picture = contestant.picture();
      if (contestant.psnr.empty()) write_png(folder / (contestant.name + ".png"), picture);
      contestant.psnr.push_back(psnr(picture, expected));
    }
    contestants[0].context.make_current();
  }
}

void time_one_round(const World& world, Contestant& contestant) {
  using Clock = std::chrono::steady_clock;
  contestant.context.make_current();
  for (const View& view : views_of(world)) {
    const Clock::time_point start = Clock::now();
    contestant.draw(view);
    glFinish();
    const std::chrono::duration<double, std::milli> taken = Clock::now() - start;
    contestant.frame_ms.push_back(taken.count());
  }
}

/// Returns whether all pictures were good enough.
bool report(std::span<const Contestant> contestants) {
  fmt::print("| Draw scene, {}x{}, {} | ms a frame | Times ours | PSNR, dB |\n|---|---|---|---|\n",
             size.x, size.y, opengl_renderer_name());
  bool agree = true;
  for (const Contestant& contestant : contestants) {
    const double ms = median(contestant.frame_ms);
    fmt::print("| {} | {:.1f} | {:.2f} | {:.1f} |\n", contestant.name, ms,
               ms / median(contestants[0].frame_ms), median(contestant.psnr));
    agree &= median(contestant.psnr) >= least_psnr;
  }
  if (!agree)
    fmt::print(stderr, "a PSNR is below {} dB, so the times do not compare\n", least_psnr);
  return agree;
}

void report_valley(std::vector<double> frame_ms, double peer_ms) {
  std::ranges::sort(frame_ms);
  fmt::print(
      "\nThe valley takes {:.1f} ms a frame, {:.2f} of OpenSceneGraph's time on the draw scene, "
      "and {:.1f} ms at p99.\n",
      median(frame_ms), median(frame_ms) / peer_ms,
      frame_ms[(99 * frame_ms.size() + 99) / 100 - 1]);
}

bool run(const DrawScene& scene, int rounds, const Path& folder) {
  const World world = load_world(write_draw_scene(scene, folder));

  const OffscreenContext our_context;
  Renderer ours(data_folder / "shaders", settings_for(Quality::low));
  ours.prepare(world);

  const OffscreenContext osg_context(OffscreenContext::Profile::compatibility);
  std::optional<Canvas> osg_canvas(std::in_place, size, 0);
  std::optional<OsgRenderer> osg(std::in_place, world, size);
  osg_canvas->bind();

  std::array<Contestant, 2> contestants{
      {{"Lightwalk", our_context, [&](const View& view) { ours.draw(world, view); },
        [&] { return ours.picture(); }},
       {"OpenSceneGraph", osg_context, [&](const View& view) { osg->draw(view); },
        [&] { return osg_canvas->read(); }}}};
  compare_pictures(world, contestants, folder);

  // As in `lightwalk bench`, a frame of the valley includes its tick.
  const WorldFormat format = game_format(data_folder);
  Playthrough game(load_world(data_folder / "worlds/valley.yaml", format), format);
  Renderer valley_renderer(data_folder / "shaders", settings_for(Quality::low));
  valley_renderer.prepare(game.world());
  Contestant valley{"The valley", our_context, [&](const View& view) {
                      game.tick({});
                      valley_renderer.draw(game.world(), view);
                    }};
  time_one_round(game.world(), valley);
  valley.frame_ms.clear();

  for (int round = 0; round < rounds; ++round) {
    for (Contestant& contestant : contestants) time_one_round(world, contestant);
    for (int again = 0; again < 3; ++again) time_one_round(game.world(), valley);
  }

  // Each context must be current while its objects go.
  osg_context.make_current();
  osg.reset();
  osg_canvas.reset();
  our_context.make_current();
  const bool agree = report(contestants);
  report_valley(valley.frame_ms, median(contestants[1].frame_ms));
  return agree;
}

}  // namespace
}  // namespace lightwalk

int main(int argc, char** argv) try {
  lightwalk::DrawScene scene;
  int rounds = 5;
  const lightwalk::Scratch scratch;
  std::string folder = scratch.folder();
  CLI::App app("Times the draw scene in Lightwalk and in OpenSceneGraph");
  app.add_option("--seed", scene.seed, "Places the shapes");
  app.add_option("--samples", scene.samples, "Along the terrain's side")
      ->check(CLI::Range(2, 2049));
  app.add_option("--spheres", scene.spheres, "How many")->check(CLI::NonNegativeNumber);
  app.add_option("--cubes", scene.cubes, "How many")->check(CLI::NonNegativeNumber);
  app.add_option("--lamps", scene.lamps, "How many")->check(CLI::Range(0, 100));
  app.add_option("--rounds", rounds, "Times through the bookmarks")->check(CLI::PositiveNumber);
  app.add_option("--keep", folder, "A folder for the world file and a picture from each");
  CLI11_PARSE(app, argc, argv);
  return lightwalk::run(scene, rounds, folder) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
