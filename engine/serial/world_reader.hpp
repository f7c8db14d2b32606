// Reads the structure of a world file into a World, without loading the files that it names.
#pragma once

#include "engine/serial/value_reader.hpp"
#include "engine/serial/world_files.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// Adds the settings, materials and nodes of a world's files to an empty world, and notes what is
/// wrong with them in `problems`. Returns where each node was written, by slot.
std::vector<YamlValue> read_world(const WorldFile& outermost, World& world,
                                  const PartRegistry& parts, ValueReader& values,
                                  Problems& problems);

/// Every key that a node or a world may have.
std::vector<std::string_view> node_key_names(const PartRegistry& parts);
std::vector<std::string_view> world_key_names(const PartRegistry& parts);

/// Whether a value asks for a whole part to be absent, as in `carryable: false`.
bool removes_part(const PartKey& key, YamlValue value);

}  // namespace lightwalk
