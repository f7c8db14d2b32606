// The `new` and `schema` commands, which help to write a world by hand.
#include "engine/core/folder_lock.hpp"
#include "engine/serial/schema.hpp"
#include "engine/serial/value_writer.hpp"
#include "game/app/commands.hpp"
#include "game/app/folders.hpp"
#include "game/app/launch.hpp"
#include "game/rules/edited_files.hpp"

namespace lightwalk {

void new_world(const Options& options) {
  constexpr std::string_view starter_name = "name: starter";
  const Path world = options.output / "world.yaml";
  const Path schema = options.output / "world.schema.json";
  const FolderLock lock(options.output);
  if (is_taken(world))
    throw Error({world}, "it is there already, and is kept; name another folder");
  std::string text = read_file(shipped_data_folder() / "starter.yaml");
  const std::string name = full_path(world).parent_path().filename();
  text.replace(text.find(starter_name), starter_name.size(), "name: " + lightwalk::quoted(name));
  write_file(world, text);
  if (!is_taken(schema)) write_file(schema, world_schema(world_format()));
  fmt::print("world: {}\n", lightwalk::quoted(world.string()));
}

void print_schema(const Options& /*options*/) {
  fmt::print("{}", world_schema(world_format()));
}

}  // namespace lightwalk
