// Whole-file reads and durable writes on POSIX.
#include "engine/core/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <fstream>

#include "engine/core/error.hpp"
#include "engine/core/limits.hpp"

namespace lightwalk {
namespace {

namespace fs = std::filesystem;

void throw_errno_if(bool failed) {
  if (failed) throw std::system_error(errno, std::generic_category());
}

/// An open file or folder. Failures throw std::system_error.
class Descriptor {
 public:
  Descriptor(const Path& path, int flags) : number_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {
    throw_errno_if(number_ < 0);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(number_); }

  void write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t written = write(number_, bytes.data(), bytes.size());
      throw_errno_if(written < 0 && errno != EINTR);
      if (written > 0) bytes.remove_prefix(written);
    }
  }

  /// EINVAL is how a file system says that it has nothing to sync.
  void sync() const { throw_errno_if(fsync(number_) != 0 && errno != EINVAL); }

 private:
  int number_;
};

void replace_file(const Path& target, std::string_view bytes) {
  static std::atomic<int> writes = 0;
  const Path folder = target.parent_path();
  const Path draft = folder / fmt::format(".lightwalk-{}-{}.tmp", getpid(), ++writes);
  fs::create_directories(folder);
  try {
    const Descriptor file(draft, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW);
    if (fs::exists(target)) fs::permissions(draft, fs::status(target).permissions());
    file.write_all(bytes);
    file.sync();
    fs::rename(draft, target);
  } catch (const std::system_error&) {
    unlink(draft.c_str());
    throw;
  }
  Descriptor(folder, O_RDONLY | O_DIRECTORY).sync();
}

}  // namespace

std::string read_file(const Path& path) {
  const auto failure = [&](const std::error_code& cause) {
    return Error({path}, fmt::format("cannot read it: {}; check the path", cause.message()));
  };
  std::error_code cause;
  const size_t size = fs::file_size(path, cause);
  if (cause) throw failure(cause);
  if (size > limits::file_bytes) {
    throw Error({path}, fmt::format("it is over the limit of {} GiB; use a smaller file",
                                    limits::file_bytes >> 30));
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::streamsize(size))) {
    throw failure({errno, std::generic_category()});
  }
  return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
  try {
    // Renaming would destroy a device or a pipe, such as /dev/null, and a symbolic link.
    if (fs::is_other(path)) {
      Descriptor(path, O_WRONLY).write_all(bytes);
    } else {
      replace_file(fs::weakly_canonical(fs::absolute(path)), bytes);
    }
  } catch (const std::system_error& failure) {
    throw Error({path}, fmt::format("cannot write it: {}; check the folder and its free space",
                                    failure.code().message()));
  }
}

}  // namespace lightwalk
