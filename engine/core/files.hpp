// Reading whole files, and writing them so that a failure loses nothing.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "engine/core/error.hpp"

namespace lightwalk {

using Path = std::filesystem::path;

/// What is thrown for a file that cannot be opened.
Error unreadable(const Path& path, const std::error_code& cause);

/// A file's bytes. Throws an Error that names the file and the cause.
std::string read_file(const Path& path);

/// Replaces a file in one step, making its folder if need be. If this throws, or the power
/// fails, the previous file is still whole.
void write_file(const Path& path, std::string_view bytes);

/// Replaces `to` in the same way by `bytes`, which were read from `from`, with its permissions and
/// its time.
void write_copy(const Path& from, const Path& to, std::string_view bytes);

/// Deletes the temporary files that killed processes have left in a folder.
void remove_drafts(const Path& folder);

}  // namespace lightwalk
