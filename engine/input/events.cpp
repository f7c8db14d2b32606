// The names of keys, and the field table of events.
#include "engine/input/events.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "engine/core/error.hpp"
#include "engine/core/field_table.hpp"
#include "engine/core/letter_case.hpp"

namespace lightwalk {
namespace {

constexpr auto key_words = std::to_array<std::string_view>(
    {"up",          "down",    "left",      "right",  "shift", "space",      "escape",
     "tab",         "enter",   "backspace", "delete", "home",  "end",        "control",
     "f1",          "f2",      "f3",        "f4",     "f5",    "f6",         "f7",
     "f8",          "f9",      "f10",       "f11",    "f12",   "mouse_left", "mouse_middle",
     "mouse_right", "page_up", "page_down"});

}  // namespace

void InputEvent::check() const {
  for (const auto* key : {&down, &up, &tap}) {
    if (*key) key_named(**key);
  }
}

const Type& InputEvent::fields() {
  static const Type type = record<InputEvent>(
      field<&InputEvent::tick>("tick", "When it happens, counted from the start of the run",
                               {.range = not_negative, .required = true}),
      field<&InputEvent::down>("down", "A key or button that is pressed", {.absent_word = ""}),
      field<&InputEvent::up>("up", "A key or button that is released", {.absent_word = ""}),
      field<&InputEvent::tap>("tap", "A key or button that is down for this tick alone",
                              {.absent_word = ""}),
      field<&InputEvent::mouse>("mouse", "How far the captured mouse moves right and down",
                                {.unit = "px"}),
      field<&InputEvent::stick>("stick", "Walks right and back for this tick; 1 is full speed",
                                {.range = {-1, 1}}),
      field<&InputEvent::wheel>("wheel", "Notches that the wheel turns away from you"),
      field<&InputEvent::cursor>("cursor", "Where the free cursor is, from the top left",
                                 {.unit = "px"}),
      field<&InputEvent::set>("set", "Values that change, as in the inspector",
                              {.saved_at_default = false}),
      field<&InputEvent::edit>("edit", "Operations, as the editor makes them"),
      field<&InputEvent::load>("load",
                               "The text of a save that replaces the world after the tick"));
  return type;
}

std::string key_named(std::string_view name) {
  std::string key(name);
  if (key.size() == 1 && key[0] > ' ' && key[0] <= '~') return key;
  key = lower_case(key);
  if (std::ranges::find(key_words, key) != key_words.end()) return key;
  throw Error(fmt::format("there is no key called '{}'; give one character or a key's name: {}",
                          name, suggest(key, key_words)));
}

Script script_of_taps(std::string_view keys) {
  Script script;
  std::istringstream words{std::string(keys)};
  for (std::string word; words >> word;) {
    script.push_back({.tick = int64_t(script.size()), .tap = key_named(word)});
  }
  return script;
}

}  // namespace lightwalk
