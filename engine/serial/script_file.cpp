// Reads and writes lists of events through their field table.
#include "engine/serial/script_file.hpp"

#include "engine/core/field_table.hpp"
#include "engine/serial/value_reader.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {

Script load_script(const Path& path) {
  const YamlDocument document(read_file(path), path);
  const World no_world;
  FileMentions no_files;
  Script script;
  ValueReader(no_world, {"", ""}, no_files)
      .read(document.root(), {.name = "input", .type = &type_of<Script>()}, &script);
  return script;
}

void save_script(std::span<const InputEvent> events, const Path& path) {
  const World no_world;
  std::string text = events.empty() ? "[]\n" : "";
  ValueWriter values(text, no_world, {"", ""});
  for (const InputEvent& event : events) {
    text += "- ";
    values.write({}, InputEvent::fields(), &event, 2);
    text += '\n';
  }
  write_file(path, text);
}

}  // namespace lightwalk
