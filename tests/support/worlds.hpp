// Worlds from a few lines of YAML.
#pragma once

#include "engine/scene/traversal.hpp"
#include "engine/serial/load.hpp"
#include "engine/serial/settings.hpp"

namespace lightwalk {

/// Loads a whole file's text, as `test.yaml`.
inline World world_from_file(std::string_view text, const std::vector<std::string>& settings = {},
                             const WorldFormat& format = {}) {
  Warnings warnings;
  WorldLoader loader(format, warnings);
  loader.read(text, "test.yaml");
  for (const std::string& setting : settings) loader.set(parse_setting(setting));
  return std::move(loader).finish();
}

/// Loads `text` after a line that gives the format, so that it starts on line 2.
inline World world_from(const std::string& text, const std::vector<std::string>& settings = {},
                        const WorldFormat& format = {}) {
  return world_from_file("format: 1\n" + text, settings, format);
}

/// The part of the node at a path. Throws if there is none.
template <class Part>
const Part& part(const World& world, std::string_view path) {
  const Part* found = world.nodes.find<Part>(find_path(world.nodes, path));
  if (!found) throw Error(fmt::format("'{}' has no such part", path));
  return *found;
}

/// Where the node at a path is in the world.
inline vec3 place_of(const World& world, std::string_view path) {
  return origin_of(world.nodes, find_path(world.nodes, path));
}

}  // namespace lightwalk
