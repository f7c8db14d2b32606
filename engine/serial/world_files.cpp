// Walks each file once, and counts it again for each further inclusion.
#include "engine/serial/world_files.hpp"

#include <algorithm>

#include "engine/serial/save.hpp"
#include "engine/serial/scalars.hpp"

namespace lightwalk {
namespace {

constexpr std::string_view cut_short =
    "this save was cut short, as it does not close with 'end: true'; load an earlier one";

void check_header(YamlValue document) {
  const std::string start = fmt::format("start it with 'format: {}'", format_version);
  if (document.is_null()) document.fail("the file is empty; " + start);
  if (!document.is_map()) document.fail("this is not a world file; " + start);
  const std::optional<YamlValue> format = document.find("format");
  const int64_t version = format && format->is_scalar()
                              ? read_whole_number(*format, {.name = "format", .rule = {{1}}})
                              : 0;
  if (version > format_version) {
    format->fail(fmt::format("format {} is newer than this program's {}; use a newer Lightwalk",
                             version, format_version));
  }
  const std::optional<YamlValue> end = document.find("end");
  if (document.find("saved_by") && !(end && as_flag(*end) == true)) document.fail(cut_short);
  if (version == 0) document.fail("the world has no 'format'; " + start);
}

/// A damaged save may also be bad YAML, but that would be the wrong advice.
std::unique_ptr<YamlDocument> parse(std::string_view text, const Path& path, Problems& problems) {
  const auto line_at = [&](size_t end) -> Location {
    return {path, int(std::ranges::count(text.substr(0, end), '\n')) + 1, 1};
  };
  // Zeros are what a failing disk leaves, and inside quotes they would pass for text.
  if (is_save(text) && text.find('\0') != std::string_view::npos) {
    throw Error(line_at(text.find('\0')), "this save is damaged from here; load an earlier one");
  }
  try {
    return std::make_unique<YamlDocument>(text, Location{path}, true, &problems);
  } catch (const Error&) {
    if (!is_save(text) || text.find("\nend: true") != std::string_view::npos) throw;
    throw Error(line_at(text.size()), cut_short);
  }
}

/// How much a file adds to a world, with all that it includes.
struct Size {
  size_t nodes = 0;
  YamlWeight weight;
  int depth = 0;
};

class Survey {
 public:
  Survey(const FileNames& names, Problems& problems) : names_(names), problems_(problems) {}

  WorldFiles read(std::string_view text, const Path& path) && {
    add_file(text, path, full_path(path).parent_path(), 0);
    return std::move(files_);
  }

 private:
  const WorldFile& add_file(std::string_view text, const Path& path, const Path& folder,
                            int depth) {
    WorldFile& file = *files_.emplace_back(std::make_unique<WorldFile>(WorldFile{path, folder}));
    files_by_path_[full_path(path)] = &file;
    file.document = parse(text, path, problems_);
    check_header(file.document->root());
    const size_t nodes_before = nodes_;
    YamlWeight weight = file.document->weight();
    const int deepest = walk(file.document->root().find("nodes"), depth, file, weight);
    sizes_[&file] = {nodes_ - nodes_before, weight, deepest - depth};
    return file;
  }

  /// Returns the depth of the deepest node in a list whose parent is at `depth`.
  int walk(std::optional<YamlValue> list, int depth, WorldFile& file, YamlWeight& weight) {
    int deepest = depth;
    for (size_t i = 0; list && list->is_list() && i < list->size(); ++i) {
      const YamlValue node = list->item(i);
      count(node, 1, depth + 1);
      deepest = std::max(deepest, walk(node.find("children"), depth + 1, file, weight));
      if (const std::optional<YamlValue> name = node.find("include")) {
        const Size size = include(*name, depth + 1, file);
        weight += size.weight;
        deepest = std::max(deepest, depth + 1 + size.depth);
      }
    }
    return deepest;
  }

  Size include(YamlValue name, int depth, WorldFile& from) {
    const WorldFile*& file = from.includes[read_file_name(name, {.name = "include"})];
    if (!file) {
      const Path path = names_.in(from.folder).path_of(name.text());
      const auto found = files_by_path_.find(full_path(path));
      if (found == files_by_path_.end()) {
        std::string text;
        if (!problems_.attempt([&] { name.blaming([&] { text = read_file(path); }); })) return {};
        file = &add_file(text, path, path.parent_path(), depth);
        return sizes_.at(file);
      }
      file = found->second;
    }
    const auto size = sizes_.find(file);
    if (size == sizes_.end()) name.fail("this file would include itself; remove the 'include'");
    count(name, size->second.nodes, depth + size->second.depth);
    repeated_ += size->second.weight;
    name.blaming([&] { repeated_.check("includes"); });
    return size->second;
  }

  void count(YamlValue source, size_t nodes, int depth) {
    nodes_ += nodes;
    if (nodes_ > limits::nodes) {
      source.fail(fmt::format("a world holds at most {} nodes; use fewer", limits::nodes));
    }
    if (depth > limits::tree_depth) {
      source.fail(fmt::format("nodes nest at most {} deep; flatten the tree", limits::tree_depth));
    }
  }

  const FileNames& names_;
  Problems& problems_;
  WorldFiles files_;
  std::map<Path, const WorldFile*> files_by_path_;
  std::map<const WorldFile*, Size> sizes_;  ///< Only of the files that have been walked to the end.
  size_t nodes_ = 0;
  YamlWeight repeated_;
};

}  // namespace

WorldFiles read_world_files(std::string_view text, const Path& path, const FileNames& names,
                            Problems& problems) {
  return Survey(names, problems).read(text, path);
}

}  // namespace lightwalk
