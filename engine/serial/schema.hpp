// Describes world files to text editors and validators.
#pragma once

#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// A JSON Schema (draft 7) with every key's description, range and default, registered parts
/// included. It cannot tell whether names and files exist, or whether values contradict each other.
std::string world_schema(const WorldFormat& format = {});

}  // namespace lightwalk
