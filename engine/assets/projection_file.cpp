// Finds the units in the three ways that a .prj file is written.
#include "engine/assets/projection_file.hpp"

#include <algorithm>

#include "engine/assets/named_files.hpp"
#include "engine/assets/statements.hpp"
#include "engine/core/letter_case.hpp"

namespace lightwalk {
namespace {

using Text = std::string_view;

bool has(Text text, Text piece) {
  return text.find(piece) != Text::npos;
}

/// What follows the last `key`, up to the first of `ends`.
Text value_after(Text text, Text key, Text ends) {
  const size_t at = text.rfind(key);
  const Text rest = at == Text::npos ? "" : text.substr(at + key.size());
  return rest.substr(0, rest.find_first_of(ends));
}

/// The metres in a unit that goes by its name.
double metres_in(Text unit) {
  if (unit == "km" || has(unit, "kilomet")) return 1000;
  if (unit == "yd" || has(unit, "yard")) return 0.9144;
  if (!unit.ends_with("ft") && !has(unit, "foot") && !has(unit, "feet")) return 1;
  return has(unit, "us") ? 1200.0 / 3937 : 0.3048;
}

/// A system's own unit is the last in it, as in `unit["foot",0.3048]`.
double last_factor(Text system) {
  const Text unit = value_after(system, "unit[", "]");
  const Text rest = unit.substr(unit.find(',') + 1);
  return to_number(rest.substr(0, rest.find(','))).value_or(1);
}

MapUnits from_well_known_text(std::string text) {
  std::erase_if(text, is_blank);
  if (!has(text, "[")) {
    std::ranges::replace(text, '(', '[');
    std::ranges::replace(text, ')', ']');
  }
  const auto without_target = [](Text it) { return it.substr(0, it.find("targetcrs[")); };
  const size_t split = std::min({text.find("vertc"), text.find("vert_cs"), text.size()});
  const Text map = without_target(Text(text).substr(0, split));
  const double height = last_factor(without_target(Text(text).substr(split)));
  if (has(map, "auxiliary_sphere") || (has(map, "pseudo") && has(map, "mercator")))
    return {MapUnit::web_mercator, 1, height};
  if (!has(map, "projc") && (has(map, "geogc") || has(map, "geodc")))
    return {MapUnit::degrees, 1, height};
  return {has(map, "unit[") ? MapUnit::metres : MapUnit::unknown, last_factor(map), height};
}

/// A unit is a name, or how many of it make a metre.
MapUnits from_arcinfo_lines(const Path& file, Text text) {
  MapUnits units{MapUnit::metres};
  for (Statements line(file, text); line.next();) {
    Text rest = line.arguments();
    const Text name = take_word(rest);
    const double metres = to_number(name) > 0 ? 1 / *to_number(name) : metres_in(name);
    if (line.keyword() == "projection" && name == "geographic") units.kind = MapUnit::degrees;
    if (line.keyword() == "zunits") units.height = metres;
    if (line.keyword() != "units") continue;
    units.coordinate = name == "ds" ? 1.0 / 3600 : name == "dm" ? 1.0 / 60 : metres;
  }
  return units;
}

MapUnits from_proj_string(Text text) {
  const auto value = [&](Text key) { return value_after(text, key, " \t\r\n"); };
  const Text name = value("+proj=");
  const bool is_web = name == "webmerc" || (name == "merc" && has(text, "+b=6378137"));
  return {has(name, "lon") ? MapUnit::degrees
          : is_web         ? MapUnit::web_mercator
                           : MapUnit::metres,
          to_number(value("+to_meter=")).value_or(metres_in(value("+units="))),
          to_number(value("+vto_meter=")).value_or(metres_in(value("+vunits=")))};
}

}  // namespace

MapUnits units_of_grid(const Path& grid) {
  const std::optional<Path> file =
      find_named_file(absolute(grid).parent_path(), grid.stem().string() + ".prj");
  if (!file) return {};
  const std::string text = lower_case(read_file(*file));
  if (text.find("projection") < text.find_first_of("[(")) return from_arcinfo_lines(*file, text);
  if (text.find("+proj=") < text.find_first_of("[(")) return from_proj_string(text);
  return from_well_known_text(text);
}

}  // namespace lightwalk
