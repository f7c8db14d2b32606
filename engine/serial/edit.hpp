// Changes a finished world.
#pragma once

#include "engine/core/setting.hpp"
#include "engine/scene/world.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// A copy of a world with settings applied, and any files that they name loaded. Throws an Error
/// if one is refused. Files that an `earlier` result has loaded are not read again.
World edited(const World& world, const Settings& settings, const WorldFormat& format,
             const World* earlier = nullptr);

/// The same, but numbers, colours and rotations go only `share` of the way. Other values change
/// when that is 1.
World moved_towards(const World& world, const Settings& settings, float share,
                    const WorldFormat& format);

/// Whether a world already is as the settings would make it.
bool satisfies(const World& world, const Settings& settings, const WorldFormat& format);

/// The setting that gives `value`, which is of the field's type, to the field at `path`.
Setting setting_for(const World& world, std::string path, const Field& field, const void* value);

}  // namespace lightwalk
