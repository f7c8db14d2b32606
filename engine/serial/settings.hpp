// Changes one value of a world by its path, as `--set` does.
#pragma once

#include "engine/core/setting.hpp"
#include "engine/serial/condition.hpp"
#include "engine/serial/value_reader.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// The setting that `--set PATH=VALUE` stands for.
Setting parse_setting(std::string_view text);

/// Applies a setting, moving numbers `share` of the way. A part that the path names is added if it
/// is missing. An error may leave the world half changed.
void apply_setting(World& world, const Setting& setting, const PartRegistry& parts,
                   ValueReader& values, float share = 1);

/// Whether applying a setting to a finished world would change nothing. It also works out the
/// setting's `condition`.
bool has_value(const World& world, const Setting& setting, const PartRegistry& parts,
               ValueReader& values, Condition& condition);

}  // namespace lightwalk
