// Finding the files that a model names, which it often does as they were on another computer.
#pragma once

#include <optional>

#include "engine/core/files.hpp"

namespace lightwalk {

/// The absolute path of the file that `name` means in a file in `folder`. The name may have quotes,
/// backslashes and the wrong letter case. Leading folders that lead nowhere are dropped.
std::optional<Path> find_named_file(const Path& folder, std::string_view name);

}  // namespace lightwalk
