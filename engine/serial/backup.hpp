// Keeps the previous good save beside each save.
#pragma once

#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// `NAME.yaml.bak` for `NAME.yaml`. It opens like any save.
Path backup_file(const Path& save);

/// Whether a file says that a later Lightwalk wrote it, even if the rest of it is damaged.
bool has_newer_format(const Path& file);

/// Writes a save's text. What it replaces becomes the backup if it reads as a world, or if it is no
/// save and there is no backup yet. Throws for a file of a newer format; then, and if the power
/// fails, the previous file is still whole.
void replace_save(const Path& save, std::string_view text, const WorldFormat& format);

/// A save's backup, if the save is damaged or gone and the backup is good.
std::optional<Path> backup_to_offer(const Path& save, const WorldFormat& format);

}  // namespace lightwalk
