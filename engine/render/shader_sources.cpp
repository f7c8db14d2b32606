// Reads shader files and expands their includes.
#include "engine/render/shader_sources.hpp"

#include <algorithm>
#include <array>
#include <sstream>

namespace lightwalk {
namespace {

/// Editors keep backups and locks beside a file, with another ending or a leading dot.
bool is_shader(const Path& file) {
  constexpr std::array endings{".glsl", ".vert", ".geom", ".frag"};
  return !file.filename().string().starts_with('.') &&
         std::ranges::count(endings, file.extension().string()) > 0;
}

/// `open` holds the files whose includes led here.
void append_file(ExpandedSource& source, const ShaderSources& sources, const std::string& name,
                 const Location& asked_from, std::vector<std::string> open) {
  const std::string file = sources.folder / name;
  if (std::ranges::count(open, name) > 0)
    throw Error(asked_from, "this file includes itself; remove the line");
  const auto found = sources.texts.find(name);
  if (found == sources.texts.end()) {
    throw Error(asked_from, fmt::format("the shader {} is missing or empty; restore it", file));
  }
  open.push_back(name);
  std::istringstream lines(found->second);
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    source.origins.push_back({file, ++number});
    constexpr std::string_view directive = "#include \"";
    if (!line.starts_with(directive)) {
      source.text += line + '\n';
      continue;
    }
    source.text += '\n';
    append_file(source, sources, line.substr(directive.size(), line.rfind('"') - directive.size()),
                {file, number}, open);
  }
}

}  // namespace

ShaderSources read_shader_sources(const Path& folder) {
  ShaderSources sources{folder};
  std::error_code no_folder;
  for (const Path& file : std::filesystem::directory_iterator(folder, no_folder)) {
    if (!is_shader(file)) continue;
    try {
      std::string text = read_file(file);
      if (!text.empty()) sources.texts[file.filename()] = std::move(text);
    } catch (const Error&) {
      continue;
    }
  }
  return sources;
}

ExpandedSource expand(const ShaderSources& sources, const std::string& name) {
  ExpandedSource source;
  append_file(source, sources, name, {}, {});
  return source;
}

}  // namespace lightwalk
