// What the editor shares with the inspector's panels.
#pragma once

#include "engine/editor/edits.hpp"
#include "engine/inspector/file_chooser.hpp"

namespace lightwalk {

/// Panels that are given one can also change the shape of the tree.
struct Workbench {
  /// Apart from the world's `selection`, which is a lesson's own and is saved with it.
  std::vector<NodeId> selection;
  std::vector<Edit> edits;  ///< Asked for in this frame.
  FileChooser chooser;
  std::optional<Setting> last_change;  ///< Offered to a switch or a step that is being written.

  /// Selects just this node, or with `adds` takes it into or out of the selection.
  void select(NodeId id, bool adds) {
    if (!adds) selection.clear();
    if (std::erase(selection, id) == 0 && id) selection.push_back(id);
  }
};

}  // namespace lightwalk
