// What names mean inside an included file.
#pragma once

#include <optional>
#include <string>

#include "engine/scene/world.hpp"

namespace lightwalk {

/// The first name of a dotted path, and what follows its dot.
struct Step {
  std::string_view name;
  std::string_view rest;
};

/// Splits a path at one of its dots, or at its end.
inline Step step_to(std::string_view path, size_t dot) {
  return {path.substr(0, dot), dot < path.size() ? path.substr(dot + 1) : ""};
}

inline Step first_step(std::string_view path) {
  return step_to(path, path.find('.'));
}

/// Users' names may hold dots, so this takes the longest start of the path that `exists`.
template <class Exists>
std::optional<Step> longest_step(std::string_view path, Exists exists) {
  for (size_t dot = path.size(); dot != 0 && dot != std::string_view::npos;
       dot = path.rfind('.', dot - 1)) {
    if (exists(path.substr(0, dot))) return step_to(path, dot);
  }
  return std::nullopt;
}

/// The part of a world that came from one file. A name means that file's own node or material if
/// it has one, and otherwise the outermost world's. Each function gives the name for the whole
/// world.
struct Scope {
  Path folder;
  NodeId top = Tree::root;  ///< The node that included the file.
  std::string prefix;       ///< Its path and a slash, which its materials' names start with too.

  std::string node_path(const World& world, std::string_view path) const;
  std::string material_name(const World& world, std::string_view name) const;
  std::string setting_path(const World& world, std::string_view path) const;
};

}  // namespace lightwalk
