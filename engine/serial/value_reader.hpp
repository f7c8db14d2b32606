// Fills any value from YAML, by its field table.
#pragma once

#include <map>
#include <unordered_map>

#include "engine/core/setting.hpp"
#include "engine/scene/world.hpp"
#include "engine/serial/file_names.hpp"
#include "engine/serial/scope.hpp"
#include "engine/serial/yaml_document.hpp"

namespace lightwalk {

/// What was read and cannot be checked until later.
struct Mentions {
  std::map<Path, Location> files;  ///< Where each was first named, for a failure to point at.
  std::vector<Settings> settings;
};

/// A field of a record and its address.
struct Member {
  const Field* field = nullptr;
  void* address = nullptr;
};

/// The member with that name, or one without a field.
Member find_member(const Type& record, void* address, std::string_view name);

/// The names of a record's fields, after `others`.
std::vector<std::string_view> key_names(const Type& record,
                                        std::vector<std::string_view> others = {});

/// The message for a key that is not among `known`.
std::string unknown_key(std::string_view key, std::string_view owner,
                        std::span<const std::string_view> known);

/// The messages for a reference that leads nowhere, with the nearest that would.
std::string no_such_node(const Tree& tree, std::string_view path);
std::string no_such_material(const World& world, std::string_view name);

/// Throws, pointing at `source`, if a record that was filled from it is incomplete or
/// contradictory.
void check_record(YamlValue source, const Field& field, const Type& type, const void* record);

/// Reads values that may refer to a world's nodes and materials, which must all exist by then.
class ValueReader {
 public:
  ValueReader(const World& world, FileNames files, Mentions& mentions)
      : world_(world), files_(std::move(files)), names_(world), mentions_(mentions) {}

  /// Reads the values that follow as part of that file. `scope` must last while they are read.
  void enter(const Scope& scope);

  /// Reads a value of the field's type. A record keeps what the YAML leaves out. The Error
  /// for a wrong value carries those for any others in it.
  void read(YamlValue value, const Field& field, void* target) {
    read(value, field, *field.type, target);
  }

  /// The same for a type that the field's own holds, such as a list's element.
  void read(YamlValue value, const Field& field, const Type& type, void* target);

  /// Reads one pair of a map, after making sure that the map has no key that excludes it.
  void read_pair_of(YamlValue map, size_t index, const Field& field, void* target);

  /// Notes settings that were put together by other means, for checking later.
  void mention(const Settings& settings) { mentions_.settings.push_back(settings); }

  /// Keeps a value for the path, to be applied some other time.
  Setting read_setting(std::string_view path, YamlValue value);

 private:
  void read_settings(YamlValue map, const Field& field, Settings& settings);
  void spell(std::string_view key, YamlValue value, Setting& setting, int depth = 0);
  void read_record(YamlValue map, const Field& field, const Type& type, void* target);
  void read_list(YamlValue list, const Field& field, const Type& type, void* target);
  void read_optional(YamlValue value, const Field& field, const Type& type, void* target);
  Path read_path(YamlValue value, const Field& field);
  NodeId read_node(YamlValue value, const Field& field);
  MaterialId read_material(YamlValue value, const Field& field);

  const World& world_;
  FileNames files_;
  Names names_;
  Mentions& mentions_;
  std::unordered_map<std::string, Path> paths_;
};

}  // namespace lightwalk
