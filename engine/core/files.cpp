// Whole-file reads and durable writes.
#include "engine/core/files.hpp"

#include <fstream>
#include <random>

#include "engine/core/error.hpp"
#include "engine/core/folder_lock.hpp"
#include "engine/core/limits.hpp"
#include "engine/core/os.hpp"

namespace lightwalk {
namespace {

namespace fs = std::filesystem;
using Use = os::Descriptor::Use;

constexpr std::string_view draft_prefix = ".lightwalk-";

/// The new file gets the permissions of `model`, and its time if that is another file.
void replace_file(const Path& target, std::string_view bytes, const Path& model) {
  const Path folder = target.parent_path();
  std::random_device random;
  const Path draft = folder / fmt::format("{}{:08x}{:08x}.tmp", draft_prefix, random(), random());
  fs::create_directories(folder);
  const FolderLock lock(folder);
  try {
    const bool has_model = fs::exists(model);
    const os::Descriptor file(draft, has_model ? Use::new_private_file : Use::new_file);
    std::error_code unsupported;  // As on FAT, where all files have the same.
    if (has_model) fs::permissions(draft, fs::status(model).permissions(), unsupported);
    file.write_all(bytes);
    if (model != target) fs::last_write_time(draft, fs::last_write_time(model), unsupported);
    file.sync();
    fs::rename(draft, target);
  } catch (const std::system_error&) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
  os::Descriptor(folder, Use::folder).sync();
}

void write_like(const Path& model, const Path& path, std::string_view bytes) {
  try {
    // Renaming would destroy a device or a pipe, such as /dev/null, and a symbolic link.
    if (fs::is_other(path)) return os::Descriptor(path, Use::old_file).write_all(bytes);
    const Path target = fs::weakly_canonical(fs::absolute(path));
    replace_file(target, bytes, model == path ? target : model);
  } catch (const std::system_error& failure) {
    throw Error({path}, fmt::format("cannot write it: {}; check the folder and its free space",
                                    failure.code().message()));
  }
}

}  // namespace

Error unreadable(const Path& path, const std::error_code& cause) {
  const bool has_backslash = path.string().find('\\') != std::string::npos;
  return {{path},
          fmt::format("cannot read it: {}; {}", cause.message(),
                      has_backslash ? "write / between folders" : "check the path")};
}

std::string read_file(const Path& path) {
  std::error_code cause;
  const size_t size = fs::file_size(path, cause);
  if (cause) throw unreadable(path, cause);
  if (size > limits::file_bytes) {
    throw Error({path}, fmt::format("it is over the limit of {} GiB; use a smaller file",
                                    limits::file_bytes >> 30));
  }
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::streamsize(size))) {
    throw unreadable(path, {errno, std::generic_category()});
  }
  return bytes;
}

void write_file(const Path& path, std::string_view bytes) {
  write_like(path, path, bytes);
}

void write_copy(const Path& from, const Path& to, std::string_view bytes) {
  write_like(from, to, bytes);
}

void remove_drafts(const Path& folder) {
  const FolderLock lock(folder);
  if (!lock.is_held()) return;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
    const Path& file = entry.path();
    if (file.extension() == ".tmp" && file.filename().string().starts_with(draft_prefix)) {
      fs::remove(file, ignored);
    }
  }
}

}  // namespace lightwalk
