// Judges a file by reading it as a world, short of loading the files that it names.
#include "engine/serial/backup.hpp"

#include <xxhash.h>

#include <charconv>
#include <fstream>
#include <mutex>

#include "engine/core/folder_lock.hpp"
#include "engine/serial/load.hpp"
#include "engine/serial/save.hpp"

namespace lightwalk {
namespace {

/// Reading a save takes far longer than writing it, so one that this process wrote is known by its
/// hash.
class OwnSaves {
 public:
  void note(const Path& file, std::string_view text) {
    const std::scoped_lock lock(mutex_);
    hashes_[file] = XXH3_64bits(text.data(), text.size());
  }

  bool has(const Path& file, std::string_view text) {
    const std::scoped_lock lock(mutex_);
    return hashes_.contains(file) && hashes_[file] == XXH3_64bits(text.data(), text.size());
  }

 private:
  std::mutex mutex_;
  std::map<Path, uint64_t> hashes_;
};

OwnSaves own_saves;

bool is_plain_file(const Path& file) {
  std::error_code unreachable;
  return is_regular_file(file, unreachable);
}

bool reads_as_world(std::string_view text, const Path& file, const WorldFormat& format) {
  if (own_saves.has(file, text)) return true;
  try {
    Warnings ignored;
    WorldLoader(format, ignored).read(text, file);
    return true;
  } catch (const Error&) {
    return false;
  }
}

/// None for a file that is gone or cannot be read.
std::optional<std::string> text_of(const Path& file) {
  try {
    return read_file(file);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

Path backup_file(const Path& save) {
  return Path(save) += ".bak";
}

bool has_newer_format(const Path& file) {
  constexpr std::string_view key = "format:";
  if (!is_plain_file(file)) return false;
  std::ifstream lines(file);
  for (std::string line; std::getline(lines, line);) {
    std::erase_if(line, [](char it) { return it == ' ' || it == '"' || it == '\'' || it & 0x80; });
    if (!line.starts_with(key)) continue;
    double version = 0;
    std::from_chars(line.data() + key.size(), line.data() + line.size(), version);
    return version > format_version;
  }
  return false;
}

void replace_save(const Path& save, std::string_view text, const WorldFormat& format) {
  const FolderLock lock(save.parent_path());
  remove_drafts(save.parent_path());
  if (has_newer_format(save)) {
    throw Error({save}, "a newer Lightwalk wrote this file, so it is kept; save to another name");
  }
  if (is_plain_file(save) && !has_newer_format(backup_file(save))) {
    const std::string previous = read_file(save);
    const bool takes_free_place =
        !previous.empty() && !is_save(previous) && !is_plain_file(backup_file(save));
    if (previous != text && (takes_free_place || reads_as_world(previous, save, format))) {
      write_copy(save, backup_file(save), previous);
    }
  }
  write_file(save, text);
  own_saves.note(save, text);
}

std::optional<Path> backup_to_offer(const Path& save, const WorldFormat& format) {
  const Path backup = backup_file(save);
  const std::optional<std::string> earlier = text_of(backup);
  if (!earlier || !is_save(*earlier) || has_newer_format(save)) return std::nullopt;
  const std::optional<std::string> text = text_of(save);
  if (text && reads_as_world(*text, save, format)) return std::nullopt;
  return reads_as_world(*earlier, backup, format) ? std::optional(backup) : std::nullopt;
}

}  // namespace lightwalk
