// Compares each look at the files with the one before, and with what was last reported.
#include "engine/core/file_watch.hpp"

#include <utility>

namespace lightwalk {

/// A missing file has the same look every time.
FileWatch::Look FileWatch::look_at(const Path& file) {
  std::error_code missing;
  return {last_write_time(file, missing), file_size(file, missing)};
}

void FileWatch::add(const Path& file, Time read_at) {
  if (files_.contains(file)) return;
  const Look now = look_at(file);
  const bool is_newer = now.time > read_at && now.time <= Time::clock::now();
  files_[file] = {is_newer ? Look{} : now, now};
}

void FileWatch::keep_only(const std::set<Path>& files) {
  std::erase_if(files_, [&](const auto& it) { return !files.contains(it.first); });
}

void FileWatch::accept(const Path& file) {
  std::error_code missing;
  for (auto& [path, looks] : files_) {
    if (equivalent(path, file, missing)) looks.reported = looks.last = look_at(path);
  }
}

std::vector<Path> FileWatch::changes_after(float seconds) {
  seconds_waited_ += seconds;
  if (seconds_waited_ < seconds_to_settle) return {};
  seconds_waited_ = 0;
  bool is_settled = true;
  for (auto& [file, looks] : files_) {
    const Look now = look_at(file);
    is_settled = std::exchange(looks.last, now) == now && is_settled;
  }
  std::vector<Path> changed;
  for (auto& [file, looks] : files_) {
    if (is_settled && std::exchange(looks.reported, looks.last) != looks.last)
      changed.push_back(file);
  }
  return changed;
}

}  // namespace lightwalk
