// Locks the folder itself with `flock`, which leaves no file behind and ends with its process.
#include "engine/core/folder_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <thread>
#include <utility>

namespace lightwalk {
namespace {

thread_local const FolderLock* innermost = nullptr;

bool take_turn(int descriptor) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 10s;
  while (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK || std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(2ms);
  }
  return true;
}

}  // namespace

FolderLock::FolderLock(const Path& folder)
    : folder_(folder.empty() ? "." : folder), outer_(std::exchange(innermost, this)) {
  std::error_code ignored;
  create_directories(folder_, ignored);
  for (const FolderLock* other = outer_; other; other = other->outer_) {
    if (!equivalent(other->folder_, folder_, ignored)) continue;
    is_held_ = other->is_held_;
    return;
  }
  descriptor_ = open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  is_held_ = descriptor_ >= 0 && take_turn(descriptor_);
}

FolderLock::~FolderLock() {
  innermost = outer_;
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace lightwalk
