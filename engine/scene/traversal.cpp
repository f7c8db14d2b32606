// Paths and frames, found by walking the tree.
#include "engine/scene/traversal.hpp"

#include <charconv>

namespace lightwalk {
namespace {

NodeId find_step(const Tree& tree, NodeId parent, std::string_view step) {
  if (const NodeId named = tree.child(parent, step)) return named;
  if (!step.starts_with('#')) return {};
  size_t index = 0;
  const char* end = step.data() + step.size();
  const auto [rest, failure] = std::from_chars(step.data() + 1, end, index);
  if (failure != std::errc{} || rest != end) return {};
  NodeId id = tree.first_child(parent);
  for (; id && index > 0; --index) id = tree.next_sibling(id);
  return id;
}

std::string step_to(const Tree& tree, NodeId id) {
  if (!tree.name(id).empty()) return tree.name(id);
  size_t index = 0;
  for (NodeId it = tree.first_child(tree.parent(id)); it != id; it = tree.next_sibling(it)) ++index;
  return '#' + std::to_string(index);
}

}  // namespace

bool is_within(const Tree& tree, NodeId id, NodeId top) {
  while (id && id != top) id = tree.parent(id);
  return bool(id);
}

NodeId find_path(const Tree& tree, std::string_view path, NodeId from) {
  const size_t slash = path.find('/');
  const NodeId id = find_step(tree, from, path.substr(0, slash));
  return id && slash != std::string_view::npos ? find_path(tree, path.substr(slash + 1), id) : id;
}

std::string path_of(const Tree& tree, NodeId id) {
  if (id == Tree::root) return "";
  const NodeId parent = tree.parent(id);
  return parent == Tree::root ? step_to(tree, id) : path_of(tree, parent) + '/' + step_to(tree, id);
}

mat4 world_from_local(const Tree& tree, NodeId id) {
  if (id == Tree::root) return mat4(1);
  const NodeId parent = tree.parent(id);
  const mat4 local = parent_from_local(tree.transform(id));
  return parent == Tree::root ? local : world_from_local(tree, parent) * local;
}

quat world_rotation(const Tree& tree, NodeId id) {
  if (id == Tree::root) return no_rotation;
  return world_rotation(tree, tree.parent(id)) * tree.transform(id).rotation;
}

vec3 position_for(const Tree& tree, NodeId id, vec3 world_point) {
  const NodeId parent = tree.parent(id);
  if (parent == Tree::root) return world_point;
  const glm::dmat4 world_from_parent = world_from_local(tree, parent);
  if (determinant(world_from_parent) == 0) return tree.transform(id).position;
  return {inverse(world_from_parent) * glm::dvec4(world_point, 1)};
}

}  // namespace lightwalk
