// Makes threads and running copies of a program take turns in a folder.
#pragma once

#include "engine/core/os.hpp"

namespace lightwalk {

/// While this lives, `write_file` in that folder waits on every other thread and in every other
/// process. A thread may nest them. After ten seconds the waiting ends without the lock, so that a
/// stopped process cannot keep others from saving; each file is still replaced in one step.
class FolderLock {
 public:
  /// Makes the folder if need be. What fails here is left for the first write to report.
  explicit FolderLock(const Path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  /// Whether no one else can be writing there.
  bool is_held() const { return is_held_; }

 private:
  Path folder_;
  const FolderLock* outer_;  ///< The one that this thread made before.
  std::optional<os::Descriptor> descriptor_;
  bool is_held_ = false;
};

}  // namespace lightwalk
