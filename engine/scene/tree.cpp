// Keeps the tree's links and its index of names consistent.
#include "engine/scene/tree.hpp"

#include <unordered_map>

#include "engine/core/error.hpp"

namespace lightwalk {
namespace {

/// The levels from a node down to its deepest descendant, itself included.
int height_of(const Tree& tree, NodeId id) {
  int below = 0;
  for (NodeId child = tree.first_child(id); child; child = tree.next_sibling(child)) {
    below = std::max(below, height_of(tree, child));
  }
  return below + 1;
}

/// The root's is 0.
int depth_of(const Tree& tree, NodeId id) {
  int depth = 0;
  for (; id != Tree::root; id = tree.parent(id)) ++depth;
  return depth;
}

std::string name_key(NodeId parent, std::string_view name) {
  return fmt::format("{}/{}", parent.slot, name);
}

void check_name(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    throw Error(
        fmt::format("the name '{}' holds a '/', which separates names in a path; "
                    "choose another",
                    name));
  }
  if (name.starts_with('#') && name.find_first_not_of("0123456789", 1) == std::string::npos) {
    throw Error(
        fmt::format("the name '{}' is how a path counts unnamed nodes; choose another", name));
  }
}

}  // namespace

/// Finds a child by name in constant time. Copies of a tree share it until one changes shape.
struct Tree::NameIndex {
  std::unordered_map<std::string, NodeId> ids;
};

Tree::Tree() : names_(std::make_shared<NameIndex>()) {
  links_.edit(root);
  set(root, Transform{});
}

NodeId Tree::add(NodeId parent, const std::string& name, const Transform& transform) {
  check_name(name);
  if (size_ >= limits::nodes) {
    throw Error(fmt::format("a world holds at most {} nodes; use fewer", limits::nodes));
  }
  require_room(parent, name, 1);
  const NodeId id{slot_count_++};
  ++size_;
  links_.edit(id).name = name;
  attach(id, parent);
  set(id, transform);
  return id;
}

void Tree::remove(NodeId id) {
  if (id == root) throw Error("the root cannot be removed; remove its children");
  while (const NodeId below = first_child(id)) remove(below);
  detach(id);
  links_.erase(id);
  for (const PartColumn& part : parts_) {
    if (part.values) part.values->erase(id);
  }
  --size_;
}

void Tree::reparent(NodeId id, NodeId parent) {
  for (NodeId above = parent; above; above = links(above).parent) {
    if (above == id) throw Error("a node cannot be moved below itself; choose another parent");
  }
  if (parent != links(id).parent) require_room(parent, name(id), height_of(*this, id));
  detach(id);
  attach(id, parent);
}

void Tree::rename(NodeId id, const std::string& name) {
  if (id == root) throw Error("the root has no name; rename one of its children");
  const Links own = links(id);
  if (name == own.name) return;
  check_name(name);
  require_room(own.parent, name, 1);
  own_names().ids.erase(name_key(own.parent, own.name));
  if (!name.empty()) own_names().ids[name_key(own.parent, name)] = id;
  links_.edit(id).name = name;
}

const std::string& Tree::name(NodeId id) const {
  return links(id).name;
}

NodeId Tree::child(NodeId parent, std::string_view name) const {
  const auto found = names_->ids.find(name_key(parent, name));
  return found == names_->ids.end() ? NodeId{} : found->second;
}

bool Tree::comes_before(NodeId a, NodeId b) const {
  const int lead = depth_of(*this, b) - depth_of(*this, a);
  for (int level = lead; level > 0; --level) b = parent(b);
  for (int level = lead; level < 0; ++level) a = parent(a);
  if (a == b) return lead > 0;
  while (parent(a) != parent(b)) {
    a = parent(a);
    b = parent(b);
  }
  return links(a).serial < links(b).serial;
}

void Tree::refuse_missing_node() {
  throw Error("there is no such node in this tree");
}

size_t Tree::next_part_index() {
  static std::atomic<size_t> next = 0;
  return next++;
}

Tree::NameIndex& Tree::own_names() {
  if (names_.use_count() != 1) names_ = std::make_shared<NameIndex>(*names_);
  return *names_;
}

void Tree::require_room(NodeId parent, const std::string& name, int levels) const {
  if (!name.empty() && child(parent, name)) {
    throw Error(fmt::format("a sibling is already named '{}'; give each its own name", name));
  }
  if (levels + depth_of(*this, parent) > limits::tree_depth) {
    throw Error(fmt::format("nodes nest at most {} deep; flatten the tree", limits::tree_depth));
  }
}

void Tree::attach(NodeId id, NodeId parent) {
  const NodeId previous = links(parent).last_child;
  (previous ? links_.edit(previous).next_sibling : links_.edit(parent).first_child) = id;
  links_.edit(parent).last_child = id;
  Links& own = links_.edit(id);
  own.parent = parent;
  own.previous_sibling = previous;
  own.next_sibling = {};
  own.serial = previous ? links(previous).serial + 1 : 0;
  if (!own.name.empty()) own_names().ids[name_key(parent, own.name)] = id;
}

void Tree::detach(NodeId id) {
  const Links own = links(id);
  const NodeId previous = own.previous_sibling;
  const NodeId next = own.next_sibling;
  (previous ? links_.edit(previous).next_sibling : links_.edit(own.parent).first_child) = next;
  (next ? links_.edit(next).previous_sibling : links_.edit(own.parent).last_child) = previous;
  if (!own.name.empty()) own_names().ids.erase(name_key(own.parent, own.name));
}

}  // namespace lightwalk
