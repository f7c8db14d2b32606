// Looks a name up in an included file first.
#include "engine/serial/scope.hpp"

namespace lightwalk {
namespace {

const Scope outermost;

}  // namespace

template <class Has>
const Scope& Names::owner(Has has) const {
  if (!scope || !scope->outer) return outermost;
  if (has(*scope)) return *scope;
  if (has(outermost)) return outermost;
  const Scope* between = scope->outer;
  while (between->outer && !has(*between)) between = between->outer;
  return *between;
}

const Scope& Names::owner_of_node(std::string_view path) {
  return owner([&](const Scope& it) { return bool(paths_.find(path, it.top)); });
}

NodeId Names::node(std::string_view path) {
  return paths_.find(path, owner_of_node(path).top);
}

std::string Names::node_path(std::string_view path) {
  return owner_of_node(path).prefix + std::string(path);
}

std::optional<MaterialId> Names::material_in(const Scope& file, std::string_view name) {
  for (; materials_seen_ < world_.materials.size(); ++materials_seen_) {
    materials_.emplace(world_.materials[materials_seen_].name, MaterialId{materials_seen_});
  }
  const auto found = materials_.find(file.prefix + std::string(name));
  return found == materials_.end() ? std::nullopt : std::optional(found->second);
}

const Scope& Names::owner_of_material(std::string_view name) {
  return owner([&](const Scope& it) { return material_in(it, name).has_value(); });
}

std::optional<MaterialId> Names::material(std::string_view name) {
  return material_in(owner_of_material(name), name);
}

std::string Names::material_name(std::string_view name) {
  return owner_of_material(name).prefix + std::string(name);
}

std::string Names::setting_path(std::string_view path) {
  const Step step = first_step(path);
  const Scope& file = owner([&](const Scope& it) {
    const auto exists = [&](std::string_view name) {
      return (step.name == "nodes" && paths_.find(name, it.top)) ||
             (step.name == "materials" && material_in(it, name));
    };
    return longest_step(step.rest, exists).has_value();
  });
  if (file.prefix.empty()) return std::string(path);
  return std::string(step.name).append(".").append(file.prefix).append(step.rest);
}

}  // namespace lightwalk
