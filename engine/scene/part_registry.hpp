// The parts that files may hold, and the keys under which they hold them.
#pragma once

#include <span>

#include "engine/core/field_table.hpp"
#include "engine/scene/tree.hpp"

namespace lightwalk {

/// The keys of a node, and of a whole file, that no table describes.
constexpr std::string_view structural_node_keys[] = {"name", "children", "include"};
constexpr std::string_view structural_world_keys[] = {"saved_by",  "format", "files",
                                                      "materials", "nodes",  "end"};

/// A key of a node in a file: a whole part, or one field of a part such as the transform.
struct PartKey {
  Field field;  ///< Locates the value inside the part.
  const void* (*find)(const Tree&, NodeId) = nullptr;
  void* (*edit)(Tree&, NodeId) = nullptr;
  void (*erase)(Tree&, NodeId) = nullptr;  ///< Null for a single field.
  const void* default_value = nullptr;
};

/// Whatever is registered here is read, checked, saved and settable with no further code.
class PartRegistry {
 public:
  /// Starts with the engine's own parts.
  PartRegistry();

  /// Registers a part of nodes. The name and help must outlive the registry. Throws if the name is
  /// taken.
  template <class Part>
  void add(std::string_view name, std::string_view help) {
    add_node_key(whole<Part>(name, help));
  }

  /// Registers a part of the whole world, which sits on the root and is a top-level key.
  template <class Part>
  void add_to_world(std::string_view name, std::string_view help) {
    add_world_key(whole<Part>(name, help));
  }

  std::span<const PartKey> node_keys() const { return node_keys_; }
  std::span<const PartKey> world_keys() const { return world_keys_; }

 private:
  template <class Part>
  static PartKey key_for(const Field& field) {
    return {field, [](const Tree& tree, NodeId id) -> const void* { return tree.find<Part>(id); },
            [](Tree& tree, NodeId id) -> void* { return &tree.edit<Part>(id); }};
  }

  template <class Part>
  static PartKey whole(std::string_view name, std::string_view help) {
    PartKey key = key_for<Part>({name, help, {}, &type_of<Part>(), [](void* it) { return it; }});
    key.erase = [](Tree& tree, NodeId id) { tree.erase<Part>(id); };
    return key;
  }

  template <class Part>
  void add_fields_of();
  void add_node_key(const PartKey& key);
  void add_world_key(const PartKey& key);

  std::vector<PartKey> node_keys_;
  std::vector<PartKey> world_keys_;
};

/// The key with that name, or null.
const PartKey* find_key(std::span<const PartKey> keys, std::string_view name);

}  // namespace lightwalk
