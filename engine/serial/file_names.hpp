// How a world file names other files.
#pragma once

#include <string>
#include <string_view>

#include "engine/core/files.hpp"

namespace lightwalk {

/// Translates between the absolute paths that a World holds and the names in one file: relative
/// to that file, or `lightwalk:NAME` for what ships with the program.
class FileNames {
 public:
  /// `folder` holds the file. `data_folder` may be empty if nothing is shipped.
  FileNames(const Path& folder, const Path& data_folder);

  /// Names every file by its absolute path.
  static FileNames absolute() { return {}; }

  /// For reading a file in another folder, whose path is absolute.
  FileNames in(const Path& folder) const;

  Path path_of(std::string_view name) const;
  std::string name_of(const Path& path) const;

 private:
  FileNames() = default;

  Path folder_;
  Path data_folder_;
};

/// A path made absolute, with its folder's symbolic links resolved so that `..` is reliable.
Path full_path(const Path& path);

}  // namespace lightwalk
