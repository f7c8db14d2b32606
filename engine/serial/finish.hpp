// Does for a world that was built in code what loading does for a file.
#pragma once

#include "engine/core/error.hpp"
#include "engine/scene/world.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// Checks every value as if a file held it, loads models and textures, generates terrain, and
/// resolves each Placement. A camera that was never placed gets a first view. Nodes keep
/// their ids. Throws an Error that names what is wrong.
World finish_world(const World& world, const WorldFormat& format, Warnings* warnings = nullptr);

}  // namespace lightwalk
