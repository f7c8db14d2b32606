// Looks a name up in an included file first.
#include "engine/serial/scope.hpp"

#include <algorithm>

#include "engine/scene/traversal.hpp"

namespace lightwalk {

std::string Scope::node_path(const World& world, std::string_view path) const {
  return (!prefix.empty() && find_path(world.nodes, path, top) ? prefix : "") + std::string(path);
}

std::string Scope::material_name(const World& world, std::string_view name) const {
  if (prefix.empty()) return std::string(name);
  const std::string own = prefix + std::string(name);
  // A file's materials were added last.
  const bool exists = std::any_of(world.materials.rbegin(), world.materials.rend(),
                                  [&](const Material& it) { return it.name == own; });
  return exists ? own : std::string(name);
}

std::string Scope::setting_path(const World& world, std::string_view path) const {
  const Step step = first_step(path);
  const auto is_own = [&](std::string_view name) {
    return (step.name == "nodes" && node_path(world, name) != name) ||
           (step.name == "materials" && material_name(world, name) != name);
  };
  if (!longest_step(step.rest, is_own)) return std::string(path);
  return std::string(step.name).append(".").append(prefix).append(step.rest);
}

}  // namespace lightwalk
