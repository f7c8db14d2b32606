// Reading whole files, and writing them so that a failure loses nothing.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace lightwalk {

using Path = std::filesystem::path;

/// A file's bytes. Throws an Error that names the file and the cause.
std::string read_file(const Path& path);

/// Replaces a file in one step, making its folder if need be. If this throws, or the power
/// fails, the previous file is still whole.
void write_file(const Path& path, std::string_view bytes);

}  // namespace lightwalk
