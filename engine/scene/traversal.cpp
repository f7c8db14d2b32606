// Paths and frames, found by walking the tree.
#include "engine/scene/traversal.hpp"

#include <algorithm>

#include "engine/core/limits.hpp"
#include "engine/scene/path_index.hpp"

namespace lightwalk {

void sort_in_file_order(const Tree& tree, std::vector<NodeId>& nodes) {
  // Comparing two nodes climbs the tree, so many are put in order sooner by one walk.
  constexpr size_t few = 64;
  if (nodes.size() <= std::max(few, tree.size() / few)) {
    const auto is_earlier = [&](NodeId a, NodeId b) { return tree.comes_before(a, b); };
    if (!std::ranges::is_sorted(nodes, is_earlier)) std::ranges::sort(nodes, is_earlier);
    return;
  }
  std::vector<bool> is_listed(tree.slot_count());
  for (const NodeId id : nodes) is_listed[id.slot] = true;
  nodes.assign(is_listed[Tree::root.slot], Tree::root);
  for_each_below(tree, Tree::root, [&](NodeId id) {
    if (is_listed[id.slot]) nodes.push_back(id);
  });
}

bool is_within(const Tree& tree, NodeId id, NodeId top) {
  while (id && id != top) id = tree.parent(id);
  return bool(id);
}

NodeId find_path(const Tree& tree, std::string_view path, NodeId from) {
  return PathIndex(tree).find(path, from);
}

std::string path_of(const Tree& tree, NodeId id) {
  return PathIndex(tree).path_of(id);
}

mat4 world_from_local(const Tree& tree, NodeId id) {
  if (id == Tree::root) return mat4(1);
  const NodeId parent = tree.parent(id);
  const mat4 local = parent_from_local(tree.transform(id));
  return parent == Tree::root ? local : world_from_local(tree, parent) * local;
}

vec3 origin_of(const Tree& tree, NodeId id) {
  return {world_from_local(tree, id)[3]};
}

quat world_rotation(const Tree& tree, NodeId id) {
  if (id == Tree::root) return no_rotation;
  return world_rotation(tree, tree.parent(id)) * tree.transform(id).rotation;
}

vec3 position_for(const Tree& tree, NodeId id, vec3 world_point) {
  const NodeId parent = tree.parent(id);
  if (parent == Tree::root) return world_point;
  const glm::dmat4 world_from_parent = world_from_local(tree, parent);
  const glm::dvec3 position(inverse(world_from_parent) * glm::dvec4(world_point, 1));
  if (determinant(world_from_parent) == 0 || !std::isfinite(dot(position, position)))
    return tree.transform(id).position;
  return {clamp(position, -limits::magnitude, limits::magnitude)};
}

}  // namespace lightwalk
