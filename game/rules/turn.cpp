// Wording shared by the actions.
#include "game/rules/turn.hpp"

#include "engine/scene/traversal.hpp"

namespace lightwalk {

std::string label_of(const Tree& tree, NodeId id) {
  return tree.name(id).empty() ? path_of(tree, id) : tree.name(id);
}

}  // namespace lightwalk
