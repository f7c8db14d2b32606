// A temporary folder for a test's files.
#pragma once

#include <cstdlib>
#include <string>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"

namespace lightwalk {

/// The checkout's data folder.
inline const Path data_folder = Path(LIGHTWALK_SOURCE) / "data";

/// A new empty folder, removed with all its content when this goes.
class Scratch {
 public:
  Scratch() {
    std::string name = std::filesystem::temp_directory_path() / "lightwalk-test-XXXXXX";
    if (!mkdtemp(name.data())) throw Error("cannot make a temporary folder");
    folder_ = std::filesystem::canonical(name);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  const Path& folder() const { return folder_; }
  Path operator/(const Path& name) const { return folder_ / name; }

  /// Writes a file and returns its path.
  Path write(const Path& name, std::string_view bytes) const {
    write_file(folder_ / name, bytes);
    return folder_ / name;
  }

 private:
  Path folder_;
};

}  // namespace lightwalk
