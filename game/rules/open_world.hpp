// Opens whatever a user may name as WORLD.
#pragma once

#include <set>

#include "engine/core/error.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/scene/world.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// A world file, a save, the name of a shipped world, a model or a heightmap, and what goes with
/// it.
struct WorldSource {
  std::string name = "valley";
  std::optional<float> cell;
  std::optional<HeightEncoding> encoding;
  std::vector<std::string> settings;
  std::optional<int> columns;
};

enum class FileKind { world, model, heightmap };

/// What a file holds, going by its ending, or the header of a grid.
FileKind kind_of(const Path& file);

/// The names of the worlds that come with the program, in alphabetical order.
std::vector<std::string> shipped_worlds(const Path& data_folder);

/// What a menu says of a shipped world.
struct ShippedWorld {
  std::string name, title, description;
};

/// The same worlds with their `about`, the one that the program starts in first.
std::vector<ShippedWorld> describe_shipped_worlds(const Path& data_folder);

/// The file of one of them.
Path shipped_world_file(const std::string& name, const Path& data_folder);

/// The file behind a name: the one at that path, the shipped world, or that folder's world.yaml.
Path locate_world(const std::string& name, const Path& data_folder);

/// Loads a world, or wraps a model or heightmap in one that frames and lights it. Throws if it
/// needs the file at `output`, which the caller means to write. The files that it names are added
/// to `files`, as far as they are known even if it fails.
World open_world(const WorldSource& source, const WorldFormat& format, Warnings& warnings,
                 const Path& output = {}, std::set<Path>* files = nullptr);

}  // namespace lightwalk
