// Wording shared by the actions.
#include "game/rules/turn.hpp"

#include "engine/scene/light.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {

NodeId earlier_of(const Tree& tree, NodeId a, NodeId b) {
  return !a || path_of(tree, b) < path_of(tree, a) ? b : a;
}

std::string label_of(const Tree& tree, NodeId id) {
  if (!tree.name(id).empty()) return tree.name(id);
  const auto* light = tree.find<Light>(id);
  return light ? fmt::format("{} light", choice_names(light->type)[size_t(light->type)])
               : path_of(tree, id);
}

std::string rounded(float number) {
  return std::abs(number) < 100 ? fmt::format("{:.3g}", number) : fmt::format("{:.0f}", number);
}

}  // namespace lightwalk
