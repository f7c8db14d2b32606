// Reads and writes the paths of nodes. For a single one there are `find_path` and `path_of`.
#pragma once

#include <unordered_map>

#include "engine/scene/tree.hpp"

namespace lightwalk {

/// Remembers the order of children, so that a step such as `#9000` costs no more than a name. The
/// tree must keep its shape from the first call on.
class PathIndex {
 public:
  explicit PathIndex(const Tree& tree) : tree_(tree) {}

  NodeId find(std::string_view path, NodeId from = Tree::root);
  std::string path_of(NodeId id);

 private:
  const std::vector<NodeId>& children_of(NodeId parent);

  const Tree& tree_;
  std::unordered_map<uint32_t, std::vector<NodeId>> children_;  ///< By their parent's slot.
};

}  // namespace lightwalk
