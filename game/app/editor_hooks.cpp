// Where the window game meets the editor: its keys, its edits, undo, and keeping what is unsaved.
#include <algorithm>
#include <utility>

#include "engine/core/os.hpp"
#include "engine/inspector/panel.hpp"
#include "game/app/launch.hpp"
#include "game/app/window_game.hpp"
#include "game/rules/lesson.hpp"

namespace lightwalk {
namespace {

/// The game's other keys would change the world behind the back of undo.
bool works_in_editor(const std::string& usual_key) {
  constexpr std::array keys{"w",     "a",    "s",     "d",  "c",    "y",      "h",   "space",
                            "shift", "left", "right", "up", "down", "escape", "tab", "f1",
                            "f2",    "f3",   "f4",    "f5", "f6",   "f9",     "f11", "f12"};
  return std::ranges::count(keys, usual_key) > 0;
}

std::string label_of_step(const History::Step* step) {
  return step ? step->label : "";
}

}  // namespace

void WindowGame::take_editing_keys(WindowInput& input) {
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) editing_.end_gesture();
  if (!is_steering_) return;
  const bool holds_control = std::ranges::count(input.down, "control") > 0;
  // A chord may be over within one frame.
  bool has_control = holds_control || std::ranges::any_of(input.events, [](const auto& it) {
                       return it.up == "control";
                     });
  for (const InputEvent& event : input.events) {
    if (event.down == "control") has_control = false;
  }
  std::erase_if(input.events, [&](const InputEvent& event) {
    if (event.down == "control" || event.up == "control") has_control = event.down.has_value();
    if (event.wheel) return editing_.is_open();
    return event.down && take_editing_key(*event.down, has_control);
  });
}

/// False if the key is the game's.
bool WindowGame::take_editing_key(const std::string& key, bool has_control) {
  // A player who runs with Control is not asking for undo.
  has_control &= editing_.is_open() || hands_.usual_key("control") == "control";
  const std::string chord = has_control ? "control+" + key : key;
  const std::string usual = hands_.usual_key(key);
  const std::optional<EditorCommand> command =
      chord == "control+z"                            ? std::optional(EditorCommand::undo)
      : chord == "control+y"                          ? EditorCommand::redo
      : chord == "control+s" && editing_.is_open()    ? EditorCommand::save
      : usual == "f10" && !has_switch(world(), "f10") ? EditorCommand::open_or_close
                                                      : std::optional<EditorCommand>();
  if (command && !screen_.editor.is_busy()) editor_commands_.push_back(*command);
  if (command || !editing_.is_open()) return command.has_value();
  return screen_.editor.take_key(has_control ? chord : usual) || !works_in_editor(usual) ||
         has_switch(world(), usual);
}

/// Commands wait for the tick that takes the keys and edits before them.
void WindowGame::follow_editor() {
  EditorWishes wishes = screen_.editor.take_wishes();
  for (const Edit& edit : wishes.edits) events_.push_back(editing_.submit(edit));
  if (!wishes.edits.empty()) screen_.refresh();
  if (!ImGui::IsAnyMouseDown() && !ImGui::IsAnyItemActive()) editing_.end_gesture();
  std::ranges::move(wishes.camera, std::back_inserter(events_));
  std::ranges::move(wishes.commands, std::back_inserter(editor_commands_));
  if (!wishes.failure.empty()) screen_.hud().say(wishes.failure, true);
  if (wishes.save_as) save_edits(wishes.save_as);
  const auto changes_world = [](const InputEvent& it) {
    return it.down || !it.edit.empty() || !it.set.empty();
  };
  while (!editor_commands_.empty() && std::ranges::none_of(events_, changes_world)) {
    const EditorCommand command = editor_commands_.front();
    editor_commands_.pop_front();
    if (command == EditorCommand::open_or_close) open_or_close_editor();
    if (command == EditorCommand::save) save_edits();
    if (command == EditorCommand::undo || command == EditorCommand::redo)
      cross_history(command == EditorCommand::redo);
  }
  EditorStatus& status = screen_.editor.status;
  status.undo = label_of_step(history_.next_undo());
  status.redo = label_of_step(history_.next_redo());
  status.has_unsaved_edits = editing_.is_unsaved;
}

void WindowGame::note_edits(const Outcome& outcome) {
  const bool has_edits =
      std::ranges::any_of(events_, [](const auto& it) { return !it.edit.empty(); });
  if (has_edits) {
    live_.note_edit();
    screen_.refresh();
    if (editing_.is_open()) screen_.editor.select_new_nodes(previous_.nodes, world().nodes);
  }
  events_ = editing_.after_tick(previous_, world(), events_, outcome);
  if (std::ranges::count(outcome.requests, Request::take_back_load) == 0) return;
  if (const auto closing = std::exchange(closing_before_load_, {})) events_.push_back(*closing);
  leave_edits(previous_);
  if (live_before_load_) forget_edited_files();
}

void WindowGame::open_or_close_editor() {
  if (editing_.is_open()) {
    keep_edits_of(world());
    events_.push_back(editing_.close(world()));
    screen_.shows_editor = screen_.shows_inspector = false;
    return;
  }
  const History::Step* last_step = history_.next_undo();
  events_.push_back(editing_.open(world()));
  if (history_.next_undo() != last_step)
    screen_.hud().say("Playing has changed the world. Undo takes that back.");
  screen_.shows_editor = screen_.shows_inspector = true;
  window_.capture_mouse(false);
  offer_files();
}

void WindowGame::offer_files() {
  const Path file = edited_files_.new_file(world(), saves_.origin());
  screen_.editor.status.new_name =
      is_saved_game(file) ? file_stem_for(world().name) + ".yaml" : file.filename().string();
  const Path own = is_saved_game(file) ? os::user_folder(os::UserFolder::home).value_or(".")
                                       : file.parent_path();
  const Path& data = world_format().data_folder;
  screen_.editor.bench.chooser.places = {
      {is_saved_game(file) ? "Home" : "This world's folder", own},
      {"Lightwalk's models", data / "models"},
      {"Its textures", data / "textures"}};
}

void WindowGame::cross_history(bool forward) {
  std::optional<History::Step> step = editing_.cross(world(), forward);
  if (!step) return screen_.hud().say(forward ? "Nothing to redo" : "Nothing to undo");
  screen_.hud().say(fmt::format("{}: {}", forward ? "Redone" : "Undone", step->label));
  if (editing_.is_open()) screen_.editor.select_new_nodes(world().nodes, step->world.nodes);
  tell(attempt("Not restored", [&] {
    replace_world(std::move(step->world));
    live_.note_edit();
    return "";
  }));
}

void WindowGame::save_edits(const std::optional<Path>& chosen) {
  tell(attempt("Not saved", [&] {
    const World saved = editing_.as_played(world());
    if (chosen) edited_files_.save_as(saved, *chosen);
    const Path file = chosen ? *chosen : edited_files_.save(saved, saves_.origin());
    editing_.is_unsaved = editing_.is_unkept = false;
    live_.note_own_save(file, saved);
    screen_.hud().file_error.clear();
    offer_files();
    if (is_saved_game(file)) write_thumbnail(file, last_picture());
    return "Saved to " + file.string();
  }));
}

void WindowGame::keep_edits_of(const World& edited) {
  if (!editing_.is_unkept) return;
  tell(attempt("The edits could not be kept", [&] {
    const Path file = edited_files_.keep(editing_.as_played(edited), saves_.origin());
    editing_.is_unkept = false;
    write_thumbnail(file, last_picture());
    return "Unsaved edits are kept under Load, in " + file.string();
  }));
}

bool WindowGame::may_leave_edits() {
  keep_edits_of(world());
  if (editing_.is_unkept)
    tell({"That would lose the edits; save them in another folder first", true});
  return !editing_.is_unkept;
}

void WindowGame::keep_unsaved_edits() {
  keep_edits_of(world());
  if (live_.is_edited()) return;  // Only its models and pictures are read again.
  editing_.forget_edits();
  edited_files_.forget_kept();
  screen_.editor.let_go();
}

void WindowGame::forget_edited_files(const Path& loaded) {
  edited_files_ = {saves_.folder(), world_format()};
  edited_files_.note_load(saves_.origin(), loaded);
}

void WindowGame::leave_edits(const World& edited) {
  keep_edits_of(edited);
  if (editing_.is_open()) closing_owed_ = editing_.close(edited);
  editing_.forget_edits();
  edited_files_.note_load(saves_.origin());
  history_ = {};
  editor_commands_.clear();
  screen_.shows_editor = false;
  screen_.editor.let_go();
}

}  // namespace lightwalk
