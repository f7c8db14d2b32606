// The node tree as a list that folds.
#pragma once

#include <set>

#include "engine/inspector/field_widgets.hpp"

namespace lightwalk {

/// Its work in a frame follows the rows in view, however large the tree.
class TreeView {
 public:
  /// Draws `rows` rows with each node's position in the world. A click selects a node. In the
  /// editor, dragging one onto another makes it that one's child.
  void draw(const Editing& editing, int rows);

 private:
  struct Row {
    NodeId node;
    int depth = 0;
  };

  bool is_open(const Tree& tree, NodeId id) const;
  void list_rows(const Tree& tree, NodeId parent, int depth);
  void reveal(const Tree& tree, NodeId id);
  void toggle(NodeId id);
  void draw_row(const Editing& editing, const Row& row);

  std::set<NodeId> toggled_;  ///< Nodes start open in a small tree, and closed in a large one.
  std::vector<Row> rows_;
  Stamp listed_ = 0;
  NodeId revealed_;
  NodeId pressed_;  ///< A selected row, which a release without a drag selects alone.
};

/// Makes a node the whole selection.
void select(const Editing& editing, NodeId id);

/// The first node of the selection, or none.
NodeId first_selected(const Editing& editing);

}  // namespace lightwalk
