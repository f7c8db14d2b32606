// The `render` command.
#include "engine/assets/images.hpp"
#include "engine/core/letter_case.hpp"
#include "engine/core/progress.hpp"
#include "engine/lab/studio.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "game/app/commands.hpp"
#include "game/app/launch.hpp"
#include "game/rules/camera_rules.hpp"
#include "game/rules/quick_slot.hpp"

namespace lightwalk {
namespace {

/// A picture to make.
struct Shot {
  Camera camera;
  Path file;
};

std::vector<Shot> shots_for(const Options& options, const World& world) {
  if (!options.every_bookmark && options.bookmark.empty()) return {{world.camera, options.output}};
  Simulation simulation;
  if (!options.every_bookmark) {
    return {{camera_at(world, simulation, bookmark_named(world.bookmarks, options.bookmark)),
             options.output}};
  }
  if (world.bookmarks.empty() || !options.bookmark.empty()) {
    throw Error("--every-bookmark takes a world with bookmarks, and no --bookmark; leave it out");
  }
  std::vector<Shot> shots;
  for (const Bookmark& bookmark : world.bookmarks) {
    const std::string name =
        fmt::format("{:02}-{}.png", shots.size() + 1, file_stem_for(bookmark.name));
    shots.push_back({camera_at(world, simulation, bookmark), options.output / name});
  }
  return shots;
}

}  // namespace

void render(const Options& options) {
  if (options.frame_rate) return render_frames(options);
  protect_inputs(options, options.output);
  const std::string ending = lower_case(options.output.extension().string());
  if (!options.every_bookmark && !ending.empty() && ending != ".png") {
    throw Error({options.output}, "pictures are written as PNG; end the name with .png");
  }
  const ScriptedStart start(options);
  Playthrough game(open_world(options), world_format());
  start.run(game);
  const std::vector<Shot> shots = shots_for(options, game.world());
  Progress progress("Drawing", shots.size() > 1 ? shots.size() : 0);
  const OffscreenContext context;
  Studio studio(world_format(), render_settings(options));
  World world = game.world();
  for (const Shot& shot : shots) {
    world.camera = shot.camera;
    studio.draw(world, options.size);
    write_png(shot.file, studio.renderer().picture());
    progress.add(1);
    if (options.every_bookmark) fmt::print("{}\n", shot.file.string());
  }
}

}  // namespace lightwalk
