// Resolves and shortens the paths in world files.
#include "engine/serial/file_names.hpp"

namespace lightwalk {
namespace {

constexpr std::string_view shipped_prefix = "lightwalk:";

/// A folder that cannot be resolved is left for whoever opens the file to report.
Path full_folder(const Path& folder) {
  const Path absolute = std::filesystem::absolute(folder.empty() ? "." : folder);
  std::error_code failure;
  Path resolved = weakly_canonical(absolute, failure);
  return failure ? absolute : resolved;
}

/// Resolves symbolic links only as far as `..` needs it, so that a linked folder keeps its name.
Path without_dots(const Path& path) {
  Path result;
  for (const Path& step : std::filesystem::absolute(path.empty() ? "." : path)) {
    if (step != ".") result = step == ".." ? full_folder(result / step) : result / step;
  }
  return result;
}

}  // namespace

Path full_path(const Path& path) {
  return full_folder(path.parent_path()) / path.filename();
}

FileNames::FileNames(const Path& folder, const Path& data_folder)
    : folder_(full_folder(folder)),
      data_folder_(data_folder.empty() ? "" : full_folder(data_folder)) {}

FileNames FileNames::in(const Path& folder) const {
  FileNames names = *this;
  names.folder_ = folder;
  return names;
}

Path FileNames::path_of(std::string_view name) const {
  return without_dots(name.starts_with(shipped_prefix)
                          ? data_folder_ / name.substr(shipped_prefix.size())
                          : folder_ / name);
}

std::string FileNames::name_of(const Path& path) const {
  if (path.empty()) throw Error("a path is empty; name a file");
  const Path absolute = std::filesystem::absolute(path);
  if (folder_.empty()) return absolute;
  const auto is_inside = [](const Path& way) { return !way.empty() && *way.begin() != ".."; };
  const Path resolved = full_path(path);
  const Path shipped = resolved.lexically_relative(data_folder_);
  if (is_inside(shipped)) return std::string(shipped_prefix) + shipped.generic_string();
  // A link within the folder moves with it.
  const Path linked = absolute.lexically_relative(folder_);
  const std::string name =
      (is_inside(linked) ? linked : resolved.lexically_relative(folder_)).generic_string();
  return name.starts_with(shipped_prefix) ? "./" + name : name;
}

}  // namespace lightwalk
