// Reloads the window's world when its files change.
#include "engine/core/error_report.hpp"
#include "game/app/launch.hpp"
#include "game/app/window_game.hpp"

namespace lightwalk {

void WindowGame::follow_files(float seconds) {
  const std::optional<LiveWorld::Change> change = live_.change_after(seconds, world());
  if (!change) return;
  const std::string name = change->file.filename();
  screen_.hud().file_error.clear();
  if (change->response == LiveWorld::Response::hold_back) {
    tell({name + " has changed, and your game goes on as it was"});
    return screen_.hud().announce("Reload, in the pause menu, starts again from the new " + name);
  }
  Warnings warnings;
  try {
    World fresh = with_progress([&] { return live_.reloaded(*change, world(), warnings); });
    keep_unsaved_edits();
    history_.remember("reload " + name, editing_.as_played(world()));
    replace_world(std::move(fresh));
    for (const std::string& warning : warnings) tell({"warning: " + warning, true});
    tell({"Reloaded " + name});
  } catch (const Error& error) {
    show_broken_file(error);
  }
}

/// The game so far stays in its autosaves, since the new one gets others.
void WindowGame::start_again() {
  if (!may_leave_edits()) return;
  Warnings warnings;
  try {
    LiveWorld live = live_;
    World fresh = with_progress([&] { return live.start_again(world(), warnings); });
    switch_game(std::move(fresh), saves_.origin(), std::move(live));
    print_warnings(warnings);
    tell({fmt::format("Reloaded; {} goes back", hands_.label("f8"))});
  } catch (const Error& error) {
    show_broken_file(error);
  }
}

void WindowGame::show_broken_file(const Error& error) {
  screen_.hud().file_error = error.what();
  if (!error.further.empty()) screen_.hud().file_error += " (the terminal lists more)";
  fmt::print(stderr, "{}\n", report(error));
}

}  // namespace lightwalk
