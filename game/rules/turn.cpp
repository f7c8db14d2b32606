// Wording shared by the actions.
#include "game/rules/turn.hpp"

#include "engine/scene/traversal.hpp"

namespace lightwalk {

vec3 origin_of(const Tree& tree, NodeId id) {
  return {world_from_local(tree, id)[3]};
}

std::string label_of(const Tree& tree, NodeId id) {
  return tree.name(id).empty() ? path_of(tree, id) : tree.name(id);
}

}  // namespace lightwalk
