// The frames of a video, for `render --fps`.
#include <future>

#include "engine/assets/images.hpp"
#include "engine/lab/studio.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "engine/scene/interpolation.hpp"
#include "game/app/commands.hpp"
#include "game/app/launch.hpp"
#include "game/rules/camera_rules.hpp"

namespace lightwalk {
namespace {

Path frame_file(const Options& options, int64_t number) {
  return options.output / fmt::format("{:06}.png", number);
}

void refuse_what_cannot_work(const Options& options, int64_t ticks, int64_t frames) {
  if (options.every_bookmark) throw Error("--fps films from one place; leave out --every-bookmark");
  if (ticks == 0) throw Error("--fps has nothing to film; give --input, --keys or --ticks");
  std::error_code unreachable;
  if (options.output.extension() == ".png" || is_regular_file(options.output, unreachable))
    throw Error({options.output}, "--fps writes many pictures; name a folder for them");
  if (exists(frame_file(options, frames), unreachable)) {
    throw Error({options.output},
                "the end of a longer run is in this folder, and would be added to the video; "
                "empty it or name another");
  }
}

}  // namespace

/// Frame n shows the time n / fps, which is blended from the ticks on either side.
void render_frames(const Options& options) {
  const ScriptedStart start(options);
  const int64_t rate = *options.frame_rate;
  const int64_t frames = start.ticks * rate / ticks_per_second + 1;
  refuse_what_cannot_work(options, start.ticks, frames);
  Playthrough game(open_world(options), world_format());
  World previous = game.world();
  std::optional<Camera> tripod;
  if (!options.bookmark.empty()) {
    Simulation simulation;
    tripod = camera_at(previous, simulation, bookmark_named(previous.bookmarks, options.bookmark));
  }
  const OffscreenContext context;
  RenderSettings settings = render_settings(options);
  settings.shadows_may_lag = false;
  Studio studio(world_format(), settings);
  Interpolator interpolator;
  std::future<void> writing;
  int64_t tick = 0;
  int64_t number = 0;
  const auto draw_due_frames = [&] {
    for (; number * ticks_per_second <= tick * rate; ++number) {
      const float ticks_early = float(tick * rate - number * ticks_per_second) / float(rate);
      World shown = ticks_early == 0
                        ? game.world()
                        : interpolator.between(previous, game.world(), 1 - ticks_early);
      shown.camera = tripod.value_or(shown.camera);
      studio.draw(shown, options.size);
      Image picture = studio.renderer().picture();
      if (writing.valid()) writing.get();
      writing = std::async(std::launch::async,
                           [file = frame_file(options, number), picture = std::move(picture)] {
                             write_png(file, picture);
                           });
    }
    previous = game.world();
    ++tick;
  };
  draw_due_frames();
  start.run(game, "# ", draw_due_frames);
  writing.get();
  fmt::print("frames: {}\n", number);
}

}  // namespace lightwalk
