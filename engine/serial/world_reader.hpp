// Reads the structure of a world file into a World, without loading the files that it names.
#pragma once

#include "engine/serial/value_reader.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// Refuses a document that is no world, is a save that was cut short, or has another format
/// version.
void check_header(YamlValue document);

/// Where a world's nodes were written.
struct WorldSources {
  std::vector<YamlValue> nodes;  ///< Indexed by slot.
  std::map<Path, YamlDocument> included;
};

/// Adds the settings, materials and nodes of a document that lies at `file` to an empty world, with
/// those of the files that it includes.
WorldSources read_world_document(YamlValue document, const Path& file, World& world,
                                 const PartRegistry& parts, ValueReader& values);

/// The key with that name, or null.
const PartKey* find_key(std::span<const PartKey> keys, std::string_view name);

/// Every key that a node or a world may have.
std::vector<std::string_view> node_key_names(const PartRegistry& parts);
std::vector<std::string_view> world_key_names(const PartRegistry& parts);

/// Whether a value asks for a whole part to be absent, as in `carryable: false`.
bool removes_part(const PartKey& key, YamlValue value);

/// The message for a save without its last line.
constexpr std::string_view cut_short =
    "this save was cut short, as it does not close with 'end: true'; load an earlier one";

}  // namespace lightwalk
