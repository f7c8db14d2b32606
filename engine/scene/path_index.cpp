// Lists a node's children the first time that a path counts them.
#include "engine/scene/path_index.hpp"

#include <algorithm>
#include <charconv>

namespace lightwalk {

NodeId PathIndex::find(std::string_view path, NodeId from) {
  const std::string_view step = path.substr(0, path.find('/'));
  NodeId id = tree_.child(from, step);
  if (!id && step.starts_with('#')) {
    size_t index = SIZE_MAX;
    const char* end = step.data() + step.size();
    const bool is_number = std::from_chars(step.data() + 1, end, index).ptr == end;
    if (is_number && index < children_of(from).size()) id = children_of(from)[index];
  }
  return id && step.size() < path.size() ? find(path.substr(step.size() + 1), id) : id;
}

std::string PathIndex::path_of(NodeId id) {
  if (id == Tree::root) return "";
  const NodeId parent = tree_.parent(id);
  const std::string above = parent == Tree::root ? "" : path_of(parent) + '/';
  if (!tree_.name(id).empty()) return above + tree_.name(id);
  const std::vector<NodeId>& siblings = children_of(parent);
  const auto found = std::ranges::lower_bound(
      siblings, id, [&](NodeId a, NodeId b) { return tree_.comes_before(a, b); });
  return above + '#' + std::to_string(found - siblings.begin());
}

const std::vector<NodeId>& PathIndex::children_of(NodeId parent) {
  const auto [entry, is_new] = children_.try_emplace(parent.slot);
  for (NodeId id = tree_.first_child(parent); is_new && id; id = tree_.next_sibling(id)) {
    entry->second.push_back(id);
  }
  return entry->second;
}

}  // namespace lightwalk
