// Finds the names of units in the three ways that a .prj file is written.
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
Text name_after(Text text, Text key, Text ends) {
  const size_t at = text.rfind(key);
  const Text rest = at == Text::npos ? "" : trimmed(text.substr(at + key.size()));
  return rest.substr(0, rest.find_first_of(ends));
}

double metres_in(Text unit) {
  if (unit == "km" || has(unit, "kilomet")) return 1000;
  if (!has(unit, "foot") && !has(unit, "feet") && !unit.ends_with("ft")) return 1;
  return has(unit, "us") ? 1200.0 / 3937 : 0.3048;
}

/// A system's own unit is the last that it names, and the heights' system follows the map's.
MapUnits from_well_known_text(Text text) {
  const size_t split = std::min({text.find("vertc"), text.find("vert_cs"), text.size()});
  const Text map = text.substr(0, split);
  const double height = metres_in(name_after(text.substr(split), "unit[", ","));
  if (has(map, "auxiliary_sphere") || has(map, "pseudo")) return {MapUnit::web_mercator, 1, height};
  if (!has(map, "projc") && (has(map, "geogc") || has(map, "geodc")))
    return {MapUnit::degrees, 1, height};
  return {has(map, "projc") || has(map, "unit[") ? MapUnit::metres : MapUnit::unknown,
          metres_in(name_after(map, "unit[", ",")), height};
}

MapUnits from_arcinfo_lines(const Path& file, Text text) {
  MapUnits units{MapUnit::metres};
  for (Statements line(file, text); line.next();) {
    const Text name = line.arguments();
    if (line.keyword() == "projection" && name == "geographic") units.kind = MapUnit::degrees;
    if (line.keyword() == "zunits") units.height = metres_in(name);
    if (line.keyword() != "units") continue;
    units.coordinate = name == "ds" ? 1.0 / 3600 : name == "dm" ? 1.0 / 60 : metres_in(name);
  }
  return units;
}

MapUnits from_proj_string(Text text) {
  const auto value = [&](Text key) { return name_after(text, key, " \t\r\n"); };
  const MapUnit kind = has(value("+proj="), "lon")                        ? MapUnit::degrees
                       : has(text, "+b=6378137") || has(text, "=webmerc") ? MapUnit::web_mercator
                                                                          : MapUnit::metres;
  return {kind, metres_in(value("+units=")), metres_in(value("+vunits="))};
}

}  // namespace

MapUnits units_of_grid(const Path& grid) {
  const std::optional<Path> file =
      find_named_file(absolute(grid).parent_path(), grid.stem().string() + ".prj");
  if (!file) return {};
  const std::string text = lower_case(read_file(*file));
  if (has(text, "[")) return from_well_known_text(text);
  if (has(text, "+proj=")) return from_proj_string(text);
  return has(text, "projection") ? from_arcinfo_lines(*file, text) : MapUnits{};
}

}  // namespace lightwalk
