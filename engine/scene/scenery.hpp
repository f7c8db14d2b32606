// Makes what routes, rails and scatters derive from their fields and from the ground.
#pragma once

#include <functional>

#include "engine/scene/tree.hpp"

namespace lightwalk {

/// Carries out some work for a node, so that the caller can say where an error comes from.
using ForNode = std::function<void(NodeId, const std::function<void()>& work)>;

/// Puts routes on their lines, lays rails and plants scatters, once assets are loaded and nodes are
/// placed. It keeps what `before`, the tree before an edit, made of the same things.
void lay_scenery(Tree& tree, const Tree& before, const ForNode& for_node);

}  // namespace lightwalk
