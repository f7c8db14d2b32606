// Matches a written path against the folders that exist.
#include "engine/assets/named_files.hpp"

#include <algorithm>

#include "engine/core/letter_case.hpp"

namespace lightwalk {
namespace {

namespace fs = std::filesystem;

Path portable_path(std::string_view name) {
  if (name.size() >= 2 && name.front() == '"' && name.back() == '"') {
    name = name.substr(1, name.size() - 2);
  }
  std::string path;
  for (size_t i = 0; i < name.size(); ++i) {
    const bool escapes_a_space = name.substr(i).starts_with("\\ ");
    if (!escapes_a_space) path += name[i] == '\\' ? '/' : name[i];
  }
  return path;
}

/// A folder's entry with this name, or else the first in byte order that differs only in case.
std::optional<Path> entry_like(const Path& folder, const Path& name) {
  std::error_code ignored;
  if (fs::exists(folder / name, ignored)) return folder / name;
  std::optional<Path> match;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (lower_case(entry.path().filename().string()) != lower_case(name.string())) continue;
    if (!match || entry.path() < *match) match = entry.path();
  }
  return match;
}

}  // namespace

std::optional<Path> find_named_file(const Path& folder, std::string_view name) {
  const Path written = portable_path(name);
  for (auto first = written.begin(); first != written.end(); ++first) {
    std::optional<Path> found = folder;
    for (auto step = first; found && step != written.end(); ++step) {
      found = entry_like(*found, *step);
    }
    std::error_code ignored;
    if (found && fs::is_regular_file(*found, ignored)) {
      if (std::ranges::count(*found, "..") == 0) return fs::absolute(*found).lexically_normal();
      return fs::canonical(found->parent_path()) / found->filename();
    }
  }
  return std::nullopt;
}

}  // namespace lightwalk
