// Opens a file and counts what is read from it.
#include "engine/assets/input_file.hpp"

#include <algorithm>

#include "engine/core/error.hpp"

namespace lightwalk {
namespace {

constexpr size_t head_bytes = 512;

size_t size_of(const Path& path) {
  std::error_code cause;
  const size_t size = std::filesystem::file_size(path, cause);
  if (cause) throw unreadable(path, cause);
  return size;
}

}  // namespace

InputFile::InputFile(const Path& path)
    : path_(path),
      size_(size_of(path)),
      stream_(path, std::ios::binary),
      head_(std::min(size_, head_bytes), '\0'),
      progress_(reading(path), size_) {
  if (!stream_.read(head_.data(), std::streamsize(head_.size())).seekg(0)) {
    throw unreadable(path, {errno, std::generic_category()});
  }
}

void InputFile::read(std::span<char> bytes) {
  if (!stream_.read(bytes.data(), std::streamsize(bytes.size()))) {
    throw Error({path_}, "it is cut short; copy or export it again");
  }
  progress_.set(position_ += bytes.size());
}

std::string reading(const Path& path) {
  return "Reading " + path.filename().string();
}

}  // namespace lightwalk
