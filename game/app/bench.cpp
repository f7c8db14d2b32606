// The `bench` command.
#include <algorithm>

#include "engine/platform/offscreen_context.hpp"
#include "engine/scene/motion.hpp"
#include "engine/serial/value_writer.hpp"
#include "game/app/commands.hpp"
#include "game/app/launch.hpp"
#include "game/app/window_game.hpp"
#include "game/rules/camera_rules.hpp"

namespace lightwalk {
namespace {

void print_spread(std::string_view name, std::vector<double> times) {
  std::ranges::sort(times);
  const size_t count = times.size();
  const double median = (times[(count - 1) / 2] + times[count / 2]) / 2;
  const double p99 = times[(99 * count + 99) / 100 - 1];  // By nearest rank.
  fmt::print("{}: {{median: {:.4f}, p99: {:.4f}, max: {:.4f}}}\n", name, median, p99, times.back());
}

std::vector<Camera> cameras_of(const World& world) {
  if (world.bookmarks.empty()) return {world.camera};
  Simulation simulation;
  std::vector<Camera> cameras(world.bookmarks.size());
  std::ranges::transform(world.bookmarks, cameras.begin(),
                         [&](const Bookmark& it) { return camera_at(world, simulation, it); });
  return cameras;
}

/// Times `frame(number)`, which returns the milliseconds that its tick took, and prints the
/// results.
template <class Frame>
void time_frames(const Options& options, Frame frame) {
  std::vector<double> frame_times;
  std::vector<double> tick_times;
  for (int number = 0; number < options.frames.value_or(300); ++number) {
    const Stopwatch stopwatch;
    tick_times.push_back(frame(number));
    frame_times.push_back(stopwatch.milliseconds());
  }
  fmt::print("renderer: {}\n", lightwalk::quoted(opengl_renderer_name()));
  print_spread("frame_ms", frame_times);
  print_spread("tick_ms", tick_times);
}

void bench_window(const Options& options, Playthrough& game) {
  game.keep_past();
  WindowGame window(options, game, LiveWorld(world_format()), WindowGame::Purpose::benchmark);
  if (options.with_inspector) window.carry_out(Request::inspector);
  time_frames(options, [&](int /*number*/) { return window.frame(seconds_per_tick); });
  if (options.saves.empty()) return;
  std::vector<double> times;
  for (int number = 0; number < options.frames.value_or(300); ++number) {
    const Stopwatch stopwatch;
    if (number % ticks_per_second == 0) window.carry_out(Request::save);
    window.frame(seconds_per_tick);
    times.push_back(stopwatch.milliseconds());
  }
  print_spread("saving_frame_ms", times);
}

void bench_offscreen(const Options& options, Playthrough& game) {
  const std::vector<Camera> cameras = cameras_of(game.world());
  const OffscreenContext context;
  Studio studio(world_format(), render_settings(options));
  const auto draw = [&](const Camera& camera) {
    World world = game.world();
    world.camera = camera;
    studio.draw(world, options.size);
    studio.renderer().finish();
  };
  studio.renderer().prepare(game.world());
  std::ranges::for_each(cameras, draw);
  time_frames(options, [&](int number) {
    const Stopwatch stopwatch;
    game.tick({});
    const double tick = stopwatch.milliseconds();
    draw(cameras[number % cameras.size()]);
    return tick;
  });
}

}  // namespace

void bench(const Options& options) {
  Playthrough game(open_world(options), world_format());
  const bool in_window = options.in_window || options.with_inspector || !options.saves.empty();
  (in_window ? bench_window : bench_offscreen)(options, game);
}

}  // namespace lightwalk
