// Reads and writes lists of events through their field table.
#include "engine/serial/script_file.hpp"

#include "engine/core/field_table.hpp"
#include "engine/serial/value_reader.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {

Script load_script(const Path& path, const Path& data_folder) {
  const YamlDocument document(read_file(path), {path});
  const World no_world;
  Mentions unchecked;
  Script script;
  ValueReader(no_world, {path.parent_path(), data_folder}, unchecked)
      .read(document.root(), {.name = "input", .type = &type_of<Script>()}, &script);
  return script;
}

void save_script(std::span<const InputEvent> events, const Path& path, const Path& data_folder) {
  const World no_world;
  std::string text = events.empty() ? "[]\n" : "";
  ValueWriter values(text, no_world, {path.parent_path(), data_folder});
  for (const InputEvent& event : events) {
    text += "- ";
    values.write({}, InputEvent::fields(), &event, 2);
    text += '\n';
  }
  write_file(path, text);
}

}  // namespace lightwalk
