// Where the window game meets the editor: undo, redo and keeping edits.
#include <algorithm>

#include "game/app/window_game.hpp"

namespace lightwalk {

void WindowGame::keep_unsaved_edits() {
  autosave();
}

void WindowGame::take_editing_keys(WindowInput& input) {
  if (!is_steering_ || std::ranges::count(input.down, "control") == 0) return;
  std::erase_if(input.events, [&](const InputEvent& event) {
    if (event.down != "z" && event.down != "y") return false;
    cross_history(event.down == "y");
    return true;
  });
}

void WindowGame::cross_history(bool forward) {
  auto step = forward ? history_.redo(world()) : history_.undo(world());
  if (!step) return screen_.hud().say(forward ? "Nothing to redo" : "Nothing to undo");
  screen_.hud().say(fmt::format("{}: {}", forward ? "Redone" : "Undone", step->label));
  game_.load(std::move(step->world));
  adopt_world();
}

}  // namespace lightwalk
