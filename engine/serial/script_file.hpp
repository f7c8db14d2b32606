// Scripts and recordings as files.
#pragma once

#include <span>

#include "engine/core/files.hpp"
#include "engine/input/events.hpp"

namespace lightwalk {

/// A YAML list of events, in the order of the file. Throws an Error with file and line.
Script load_script(const Path& path, const Path& data_folder = {});

/// Writes events as `load_script` reads them.
void save_script(std::span<const InputEvent> events, const Path& path,
                 const Path& data_folder = {});

}  // namespace lightwalk
