// The `bench` command.
#include <algorithm>

#include "engine/platform/offscreen_context.hpp"
#include "engine/render/renderer.hpp"
#include "engine/serial/value_writer.hpp"
#include "game/app/commands.hpp"
#include "game/app/folders.hpp"
#include "game/app/launch.hpp"
#include "game/rules/camera_rules.hpp"

namespace lightwalk {
namespace {

void print_spread(std::string_view name, std::vector<double> times) {
  std::ranges::sort(times);
  const size_t count = times.size();
  const double median = (times[(count - 1) / 2] + times[count / 2]) / 2;
  const double p99 = times[(99 * count + 99) / 100 - 1];  // By nearest rank.
  fmt::print("{}: {{median: {:.4f}, p99: {:.4f}}}\n", name, median, p99);
}

std::vector<View> views_of(const World& world, ivec2 size) {
  if (world.bookmarks.empty()) return {{world.camera, size}};
  Simulation simulation;
  std::vector<View> views(world.bookmarks.size());
  std::ranges::transform(world.bookmarks, views.begin(), [&](const Bookmark& bookmark) {
    return View{camera_at(world, simulation, bookmark), size};
  });
  return views;
}

}  // namespace

void bench(const Options& options) {
  Playthrough game(open_world(options), world_format());
  const std::vector<View> views = views_of(game.world(), options.size);
  const OffscreenContext context;
  Renderer renderer(shipped_data_folder() / "shaders", render_settings(options));
  const auto draw = [&](const View& view) {
    renderer.draw(game.world(), view);
    renderer.finish();
  };
  renderer.prepare(game.world());
  std::ranges::for_each(views, draw);

  std::vector<double> frame_times;
  std::vector<double> tick_times;
  for (int frame = 0; frame < options.frames.value_or(300); ++frame) {
    const Stopwatch stopwatch;
    game.tick({});
    tick_times.push_back(stopwatch.milliseconds());
    draw(views[frame % views.size()]);
    frame_times.push_back(stopwatch.milliseconds());
  }
  fmt::print("renderer: {}\n", lightwalk::quoted(opengl_renderer_name()));
  print_spread("frame_ms", frame_times);
  print_spread("tick_ms", tick_times);
}

}  // namespace lightwalk
