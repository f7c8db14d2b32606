// The `prepare` command.
#include "engine/lab/studio.hpp"
#include "engine/platform/offscreen_context.hpp"
#include "game/app/commands.hpp"
#include "game/app/launch.hpp"

namespace lightwalk {

void prepare(const Options& options) {
  const World world = open_world(options);
  {
    const OffscreenContext context;
    Studio(world_format(), render_settings(options)).renderer().prepare(world);
  }
  OffscreenContext::close_driver();
}

}  // namespace lightwalk
