// Widgets for any value, built from its field table.
#pragma once

#include <span>

#include "engine/core/setting.hpp"
#include "engine/scene/part_registry.hpp"
#include "engine/scene/world.hpp"

namespace lightwalk {

/// A world on show. Widgets never change it: they add settings to `edits`, which a recording
/// can hold.
struct Editing {
  const World& world;
  const PartRegistry& parts;
  Settings& edits;

  /// Asks for the value at `path` to become `value`, which is YAML.
  void set(const std::string& path, std::string value) const {
    edits.push_back({path, std::move(value), {}, {path}});
  }
};

/// A labelled widget for the field at `path`, or a fold of them for a record or a list.
void edit_field(const Editing& editing, const std::string& path, const Field& field,
                const void* value);

/// A widget for each field of the record at `path`, which is empty for the world itself.
void edit_record(const Editing& editing, const std::string& path, const Type& type,
                 const void* record);

/// The same for a part of the whole world, at its defaults if the world has none.
void edit_world_part(const Editing& editing, std::string_view name);

/// Widgets for every part that a node has, and for its material.
void edit_node(const Editing& editing, NodeId id);

}  // namespace lightwalk
