// A dialogue in which to choose a file to import, or one to save to.
#pragma once

#include <optional>

#include "engine/scene/terrain.hpp"

namespace lightwalk {

/// What a file is chosen for, which decides the files that are listed.
enum class FileUse { model, heightmap, texture, save };

/// Remembers its folder from one use to the next.
class FileChooser {
 public:
  /// A folder that one button leads to.
  struct Place {
    const char* title;
    Path folder;
  };

  std::vector<Place> places;               ///< It starts in the first.
  std::string field;                       ///< The path of the field that asked, if one did.
  std::optional<HeightEncoding> encoding;  ///< As chosen for a new heightmap.

  /// `name` is the file name to start with.
  void open(FileUse use, std::string for_field = "", std::string name = "");
  void close() { is_open_ = false; }
  bool is_open() const { return is_open_; }
  FileUse use() const { return use_; }

  /// Returns the file in the frame in which it is chosen.
  std::optional<Path> draw(ivec2 picture);

 private:
  struct Entry {
    bool is_file = false;
    std::string name;
  };

  void enter(const Path& folder);
  void draw_places();
  bool draw_entries(float height);
  void draw_encoding();
  std::optional<Path> accept();

  bool is_open_ = false;
  FileUse use_ = FileUse::model;
  Path folder_;
  std::vector<Entry> entries_;
  std::string typed_;
  std::string complaint_;
  Path to_replace_;  ///< A file that exists, and that one more press overwrites.
  bool wants_typing_ = false;
};

}  // namespace lightwalk
