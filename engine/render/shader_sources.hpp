// The text of the shaders, and the way back from a compiler's line numbers to their files.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"

namespace lightwalk {

/// The shader files of a folder, as they were at one moment.
struct ShaderSources {
  Path folder;
  std::map<std::string, std::string> texts;  ///< By file name.

  bool operator==(const ShaderSources&) const = default;
};

/// Leaves out files that are empty or cannot be read, as happens while an editor saves them.
ShaderSources read_shader_sources(const Path& folder);

/// A file with all that it includes, and where each of its lines came from.
struct ExpandedSource {
  std::string text;
  std::vector<Location> origins;
};

/// Replaces each `#include "NAME"` by that file. Throws if one is missing or includes itself.
ExpandedSource expand(const ShaderSources& sources, const std::string& name);

}  // namespace lightwalk
