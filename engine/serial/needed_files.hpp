// The models, pictures and heightmaps that a world is made from, and whether they have changed.
#pragma once

#include <map>
#include <set>

#include "engine/core/error.hpp"
#include "engine/scene/world.hpp"

namespace lightwalk {

/// Every file that a world's materials, models, scatters and terrains are loaded from, with those
/// that its loaded models name in turn.
std::set<Path> needed_files(const World& world);

/// A part of the root: the hash of each needed file as it was when it was loaded, in hexadecimal,
/// by its `full_path`. Saves hold them under `files`. A file that a save names without one stays
/// without.
struct FileHashes {
  std::map<Path, std::string> by_path;
};

/// The 64 bits of XXH3 for a file's bytes, as `xxhsum -H3` prints them. None if it cannot be read.
std::optional<std::string> hash_of_file(const Path& file);

}  // namespace lightwalk
