// The `compare` command.
#include "engine/platform/offscreen_context.hpp"
#include "engine/serial/value_writer.hpp"
#include "game/app/commands.hpp"
#include "game/app/launch.hpp"
#include "game/report/page.hpp"

namespace lightwalk {

void compare(const Options& options) {
  if (options.output.empty()) throw Error("-o cannot be empty; name a folder for the report");
  const Path file = options.output / "index.html";
  Method method{options.size, render_settings(options)};
  method.rounds = options.frames.value_or(method.rounds);
  const OffscreenContext context;
  write_file(file, report_page(measure(world_format(), method), world_format().data_folder));
  fmt::print("report: {}\n", lightwalk::quoted(file.string()));
}

}  // namespace lightwalk
