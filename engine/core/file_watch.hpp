// Notices when files have changed, however an editor saves them.
#pragma once

#include <map>
#include <set>
#include <vector>

#include "engine/core/files.hpp"

namespace lightwalk {

/// Goes by each path's time and size, so a file may be replaced, deleted or not there yet.
class FileWatch {
 public:
  using Time = std::filesystem::file_time_type;

  /// A change counts once all files have been left alone for this long.
  static constexpr float seconds_to_settle = 0.3f;

  /// Watches a file from now on, if it did not yet. One that was written after `read_at` counts as
  /// changed, since what was read may be older.
  void add(const Path& file, Time read_at = Time::max());

  /// Stops watching all others.
  void keep_only(const std::set<Path>& files);

  /// Takes a file as it is now for unchanged.
  void accept(const Path& file);

  /// Lets time pass, and looks every so often. Returns the files that have changed since they were
  /// last returned.
  std::vector<Path> changes_after(float seconds);

 private:
  struct Look {
    Time time;
    uintmax_t size = 0;

    bool operator==(const Look&) const = default;
  };
  struct Looks {
    Look reported, last;
  };

  static Look look_at(const Path& file);

  std::map<Path, Looks> files_;
  float seconds_waited_ = 0;
};

}  // namespace lightwalk
