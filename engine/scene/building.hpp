// A short way to build a world in code.
#pragma once

#include "engine/scene/world.hpp"

namespace lightwalk {

/// Adds a last child with any number of parts, such as a Transform, a Sphere and a MaterialId.
template <class... Parts>
NodeId add_node(World& world, NodeId parent, const std::string& name, Parts... parts) {
  const NodeId id = world.nodes.add(parent, name);
  (world.nodes.set(id, std::move(parts)), ...);
  return id;
}

/// The same at the top of the tree.
template <class... Parts>
NodeId add_node(World& world, const std::string& name, Parts... parts) {
  return add_node(world, Tree::root, name, std::move(parts)...);
}

}  // namespace lightwalk
