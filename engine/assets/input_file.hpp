// A file that is read a piece at a time, so that its header can refuse it before memory is spent.
#pragma once

#include <fstream>
#include <span>

#include "engine/core/files.hpp"
#include "engine/core/progress.hpp"

namespace lightwalk {

/// Reports its progress as it goes. Failures throw an Error that names the file.
class InputFile {
 public:
  explicit InputFile(const Path& path);

  const Path& path() const { return path_; }
  size_t size() const { return size_; }
  size_t bytes_left() const { return size_ - position_; }

  /// Its first few hundred bytes, whatever has been read since.
  std::string_view head() const { return head_; }

  /// Fills `bytes` with those that come next, or throws because the file is cut short.
  void read(std::span<char> bytes);

 private:
  Path path_;
  size_t size_;
  size_t position_ = 0;
  std::ifstream stream_;
  std::string head_;
  Progress progress_;
};

/// The task of reading a file, for a Progress.
std::string reading(const Path& path);

}  // namespace lightwalk
