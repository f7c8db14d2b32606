// Changes one value of a world by its path, as `--set` does.
#pragma once

#include "engine/serial/value_reader.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// Applies `PATH=VALUE`, such as `nodes.train/lamp.light.enabled=false`. The value is YAML. A part
/// that the path names is added if it is missing. Errors name `source`, and may leave the world
/// half changed.
void apply_setting(World& world, std::string_view setting, const std::string& source,
                   const PartRegistry& parts, ValueReader& values);

}  // namespace lightwalk
