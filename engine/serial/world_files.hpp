// Parses a world file and those that it includes, and measures the world before any of it is built.
#pragma once

#include <map>
#include <memory>

#include "engine/serial/file_names.hpp"
#include "engine/serial/yaml_document.hpp"

namespace lightwalk {

/// One file, however often it is included.
struct WorldFile {
  Path path;
  Path folder;  ///< Where the names in it start from.
  std::unique_ptr<YamlDocument> document;
  std::map<std::string_view, const WorldFile*> includes;  ///< By the names that it gives them.
};

/// The world's own file comes first.
using WorldFiles = std::vector<std::unique_ptr<WorldFile>>;

/// Throws for a file that is missing, is no world, is a save that was cut short, has a newer format
/// or includes itself, and for a world that would pass a limit. Lesser faults go to `problems`.
WorldFiles read_world_files(std::string_view text, const Path& path, const FileNames& names,
                            Problems& problems);

}  // namespace lightwalk
