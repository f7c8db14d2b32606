// Locks the folder itself, which leaves no file behind and ends with its process.
#include "engine/core/folder_lock.hpp"

#include <chrono>
#include <thread>
#include <utility>

namespace lightwalk {
namespace {

thread_local const FolderLock* innermost = nullptr;

bool take_turn(const os::Descriptor& folder) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 10s;
  while (!folder.try_lock()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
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
  try {
    is_held_ = take_turn(descriptor_.emplace(folder_, os::Descriptor::Use::folder));
  } catch (const std::system_error&) {
    is_held_ = false;
  }
}

FolderLock::~FolderLock() {
  innermost = outer_;
}

}  // namespace lightwalk
