// Ways to walk the tree and to name its nodes.
#pragma once

#include <string>
#include <vector>

#include "engine/scene/tree.hpp"

namespace lightwalk {

/// Calls `visit(id)` for all nodes below `top` in file order: a parent, then its children.
/// Saves keep this order, so results may depend on it.
template <class Visit>
void for_each_below(const Tree& tree, NodeId top, Visit&& visit) {
  for (NodeId id = tree.first_child(top); id; id = tree.next_sibling(id)) {
    visit(id);
    for_each_below(tree, id, visit);
  }
}

/// Puts different nodes into file order.
void sort_in_file_order(const Tree& tree, std::vector<NodeId>& nodes);

/// Lists the nodes below the root that have a `Part`, in file order. Other nodes cost no time.
template <class Part>
void find_nodes_with(const Tree& tree, std::vector<NodeId>& found) {
  found.clear();
  tree.column<Part>().for_each([&](NodeId id, const Part&) {
    if (id != Tree::root) found.push_back(id);
  });
  sort_in_file_order(tree, found);
}

/// The same as a new list.
template <class Part>
std::vector<NodeId> nodes_with(const Tree& tree) {
  std::vector<NodeId> found;
  find_nodes_with<Part>(tree, found);
  return found;
}

/// Whether `id` is `top` or lies below it.
bool is_within(const Tree& tree, NodeId id, NodeId top);

/// The node at a path such as `train/lamp`, or none. `#2` is the third child, named or not.
NodeId find_path(const Tree& tree, std::string_view path, NodeId from = Tree::root);

/// The path at which `find_path` finds a node.
std::string path_of(const Tree& tree, NodeId id);

/// The matrix that takes a node's own points to the world. WorldMatrices caches the same bits.
mat4 world_from_local(const Tree& tree, NodeId id);

/// Where a node's origin is in the world.
vec3 origin_of(const Tree& tree, NodeId id);

/// A node's rotation combined with those above it.
quat world_rotation(const Tree& tree, NodeId id);

/// A point of the world in the frame of a node's parent: the `position` that puts the node there.
/// Below a parent that is scaled flat, the node's present position.
vec3 position_for(const Tree& tree, NodeId id, vec3 world_point);

}  // namespace lightwalk
