// Widgets for any value, built from its field table.
#pragma once

#include <span>

#include "engine/core/setting.hpp"
#include "engine/scene/part_registry.hpp"
#include "engine/scene/world.hpp"

namespace lightwalk {

struct Workbench;

/// A world on show. Widgets never change it: they add settings to `edits`, which a recording
/// can hold.
struct Editing {
  const World& world;
  const PartRegistry& parts;
  Settings& edits;
  Workbench* bench = nullptr;  ///< While the editor is open.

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

/// The YAML with which a new value of a field, or of a type that it holds, starts.
std::string starting_value(const Field& field, const Type& type);

}  // namespace lightwalk
