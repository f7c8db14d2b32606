// Reads and writes the settings through their field table.
#include "game/rules/preferences.hpp"

#include "engine/core/field_table.hpp"
#include "engine/input/events.hpp"
#include "engine/serial/value_reader.hpp"
#include "engine/serial/value_writer.hpp"

namespace lightwalk {

void Rebinding::check() const {
  for (const std::string& key : {usual, now}) {
    if (key_named(key) != key || std::isupper(static_cast<unsigned char>(key[0])))
      throw Error(fmt::format("keys are bound without Shift; write '{}' in lower case", key));
    if (is_fixed_key(key))
      throw Error(fmt::format("the key '{}' cannot be rebound; choose another", key));
  }
}

const Type& Rebinding::fields() {
  static const Type type = record<Rebinding>(
      field<&Rebinding::usual>("usual", "The key that has the job by default", {.required = true}),
      field<&Rebinding::now>("now", "The key that takes it over", {.required = true}));
  return type;
}

bool is_fixed_key(std::string_view key) {
  return key == "escape" || key == "mouse_left" || key == "f11";
}

std::vector<std::string_view> choice_names(Preset) {
  return {"low", "medium", "high"};
}

const Type& Preferences::fields() {
  using It = Preferences;
  static const Type type = record<It>(
      field<&It::volume>("volume", "The loudness of all sound", {.range = {0, 1}}),
      field<&It::quality>("quality", "The preset; without one, the valley's next start measures"),
      field<&It::fullscreen>("fullscreen", "Whether the window fills the screen"),
      field<&It::field_of_view>("field_of_view",
                                "From top to bottom, for a camera of 60°; others scale with it",
                                {.range = {40, 100}, .unit = "°"}),
      field<&It::ui_scale>("ui_scale", "Scales the text and panels",
                           {.range = {smallest_ui_scale, largest_ui_scale}}),
      field<&It::mouse_sensitivity>("mouse_sensitivity", "Scales how far the mouse turns the view",
                                    {.range = {0.1, 4}}),
      field<&It::stick_sensitivity>("stick_sensitivity", "The same for a gamepad's right stick",
                                    {.range = {0.1, 4}}),
      field<&It::dead_zone>("dead_zone", "The share of a stick's travel that does nothing",
                            {.range = {0, 0.5}}),
      field<&It::invert_look>("invert_look", "Whether pushing the mouse or stick away looks down"),
      field<&It::keys>("keys", "Rebound keys, such as {usual: e, now: q}; the two trade jobs"));
  return type;
}

Preferences load_preferences(const Path& file) {
  Preferences preferences;
  std::error_code unreachable;
  if (!exists(file, unreachable)) return preferences;
  const YamlDocument document(read_file(file), {file});
  const World no_world;
  Mentions unchecked;
  ValueReader(no_world, {file.parent_path(), {}}, unchecked)
      .read(document.root(), {.name = "settings", .type = &Preferences::fields()}, &preferences);
  return preferences;
}

void save_preferences(const Preferences& preferences, const Path& file) {
  const World no_world;
  std::string text;
  ValueWriter values(text, no_world, {file.parent_path(), {}});
  for (const Field& field : Preferences::fields().fields) {
    text += fmt::format("# {}\n{}: ", field.help, field.name);
    values.write(field, *field.type, field.in(&preferences), 2);
    text += '\n';
  }
  write_file(file, text);
}

}  // namespace lightwalk
