// Writes a world's entire state as a world file.
#pragma once

#include "engine/scene/world.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// The text of a save that will lie in `folder`. Equal states give equal bytes. Throws for a
/// world that could not be loaded again.
std::string save_text(const World& world, const Path& folder, const WorldFormat& format = {});

/// Writes a save, and keeps the one that it replaces as a backup. If this throws, a previous file
/// at `path` is still whole. One of a newer format is never replaced.
void save_world(const World& world, const Path& path, const WorldFormat& format = {});

/// Whether a file's text is a save's, whole or not, rather than written by hand.
bool is_save(std::string_view text);

}  // namespace lightwalk
