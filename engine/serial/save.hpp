// Writes a world's entire state as a world file.
#pragma once

#include "engine/scene/world.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// The text of a save that will lie in `folder`. Equal states give equal bytes.
std::string save_text(const World& world, const Path& folder, const WorldFormat& format = {});

/// Writes a save. If this throws, a previous file at `path` is untouched.
void save_world(const World& world, const Path& path, const WorldFormat& format = {});

/// Whether a file's text is a save's, whole or not, rather than written by hand.
bool is_save(std::string_view text);

}  // namespace lightwalk
