// What names mean inside an included file.
#pragma once

#include <optional>
#include <string>

#include "engine/scene/path_index.hpp"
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

/// The part of a world that came from one inclusion of a file, or from the outermost.
struct Scope {
  Path folder;
  NodeId top = Tree::root;       ///< The node that included the file.
  std::string prefix;            ///< Its path and a slash, as its materials' names start.
  const Scope* outer = nullptr;  ///< That of the file that included it.
};

/// Finds nodes and materials. A name means the file's own if it has one, otherwise the outermost
/// world's, and failing that the nearest of the files between them.
class Names {
 public:
  explicit Names(const World& world) : world_(world), paths_(world.nodes) {}

  const Scope* scope = nullptr;  ///< Where the names are written; null is the outermost.

  NodeId node(std::string_view path);
  std::optional<MaterialId> material(std::string_view name);

  /// Each gives the name that means the same in the outermost world.
  std::string node_path(std::string_view path);
  std::string material_name(std::string_view name);
  std::string setting_path(std::string_view path);

 private:
  template <class Has>
  const Scope& owner(Has has) const;
  const Scope& owner_of_node(std::string_view path);
  const Scope& owner_of_material(std::string_view name);
  std::optional<MaterialId> material_in(const Scope& file, std::string_view name);

  const World& world_;
  PathIndex paths_;
  std::unordered_map<std::string, MaterialId> materials_;
  uint32_t materials_seen_ = 0;
};

}  // namespace lightwalk
