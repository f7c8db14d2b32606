// The panel beside the picture, in which everything can be seen and changed.
#pragma once

#include <functional>

#include "engine/inspector/plots.hpp"
#include "engine/inspector/probe_view.hpp"
#include "engine/inspector/tree_view.hpp"

namespace lightwalk {

/// Holds only what is folded and chosen. It changes a world through settings and edits alone.
class Inspector {
 public:
  /// Its width in pixels, in a window of that size and with text of that height.
  static int width_in(ivec2 window, float text_height);

  /// Fills the window to the right of `left`. `header` draws the program's own controls.
  void draw(const Editing& editing, ivec2 window, int left, const FrameGraph& frames,
            const Renderer& renderer, const std::function<void()>& header);

  /// Shows a probe of a pixel that was clicked, and selects its node.
  void show_click(const Editing& editing, Probe probe);

  ProbeView& probe_view() { return probe_view_; }

 private:
  void draw_nodes(const Editing& editing);

  TreeView tree_;
  ProbeView probe_view_;
  NodeId being_edited_;
  bool was_clicked_ = false;
  bool shows_nodes_ = false;
};

}  // namespace lightwalk
