// A lesson in the window: its text, its switches and its live panels.
#pragma once

#include "engine/inspector/plots.hpp"
#include "engine/inspector/tree_view.hpp"
#include "game/rules/lesson.hpp"

namespace lightwalk {

/// Draws nothing for a world without a lesson.
class LessonView {
 public:
  /// Works out where each switch stands, which is too slow for every frame.
  void refresh(const World& world, const WorldFormat& format);

  /// Opens the menu of switches at the cursor.
  void open_menu() { opens_menu_ = true; }

  /// Closes it, and returns whether it was open.
  bool close_menu() { return closes_menu_ = has_menu_; }

  void draw(const Editing& editing, ivec2 picture, const FrameGraph& frames,
            const Renderer& renderer);

 private:
  size_t position_of(size_t index) const;
  void draw_switches(const Editing& editing, const Lesson& lesson) const;
  void draw_menu(const Editing& editing, const Lesson& lesson);
  void draw_panel(const Editing& editing, LessonPanel panel, const FrameGraph& frames,
                  const Renderer& renderer);

  std::vector<size_t> positions_;  ///< Each switch's option, or their number if it is at none.
  TreeView tree_;
  bool opens_menu_ = false;
  bool closes_menu_ = false;
  bool has_menu_ = false;
};

}  // namespace lightwalk
