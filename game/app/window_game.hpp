// The window's loop of fixed ticks and interpolated frames.
#pragma once

#include "engine/scene/history.hpp"
#include "engine/scene/interpolation.hpp"
#include "engine/sound/speaker.hpp"
#include "game/app/launch.hpp"
#include "game/app/menu.hpp"
#include "game/app/progress_view.hpp"
#include "game/app/screen.hpp"
#include "game/app/title_scene.hpp"
#include "game/rules/edit_session.hpp"
#include "game/rules/edited_files.hpp"
#include "game/rules/live_world.hpp"

namespace lightwalk {

/// Plays a Playthrough by hand, and carries out what its ticks and the menus ask for.
class WindowGame : private MenuHost {
 public:
  /// A benchmark never waits or pauses, and leaves the player's settings and saves alone.
  enum class Purpose { play, benchmark };

  /// Opens the window, unless it is `opened`. `game` must outlive this, and `live` is what opened
  /// its world.
  WindowGame(const Options& options, Playthrough& game, LiveWorld live, Purpose purpose,
             std::optional<Window> opened = {});

  /// Runs until the player quits or `is_interrupted` says so, and then saves.
  void run(const std::function<bool()>& is_interrupted);

  /// Takes the input, runs the ticks that `seconds` call for, and draws. Returns the milliseconds
  /// that the ticks took.
  double frame(float seconds);

  void carry_out(Request request);

 private:
  // The loop, in window_game.cpp.
  bool is_away() const { return purpose_ == Purpose::play && !window_.has_focus(); }
  void show_splash();
  void take_input(float seconds);
  void lose_pad();
  void take_shortcut(const std::string& real_key);
  void steer(const WindowInput& input);
  void drag(vec2 cursor, bool goes_on);
  void hand_over_controls();
  void apply_preferences();
  float volume() const;
  void apply_quality();
  void run_ticks(float seconds);
  void tick();
  void blend_ticks();
  std::optional<World> world_with_pending_edits() const;
  void adopt_world();
  void match_keys();

  // What can be asked for, in window_game_actions.cpp.
  const World& world() const override { return game_.world(); }
  Hands hands() const override { return hands_; }
  Preset quality() const override;
  void new_game() override;
  void open_shipped(const std::string& name) override;
  void load(std::span<const SavedGame> saves) override;
  void save_as(const std::string& name) override;
  void send(const InputEvent& event) override { events_.push_back(event); }
  void tell(const Report& report) override;
  void go_to_title() override;
  void quit() override;
  /// Waits for the files, and returns a failure if there was one.
  std::optional<Report> save_before_leaving();
  World with_progress(const Load& load);
  void click();
  void autosave(const World& played);
  void switch_game(World world, const Path& origin, LiveWorld live, const Path& save = {});
  void replace_world(World world);
  void load_into_game(World world);
  void quick_load();
  std::string take_screenshot();
  Image last_picture() { return screen_.studio().renderer().picture(); }

  // Following the world's files, in window_game_reload.cpp.
  void follow_files(float seconds);
  bool holds_back_a_change() const override { return live_.holds_back_a_change(); }
  void start_again() override;
  void show_broken_file(const Error& error);

  // Editing, in editor_hooks.cpp.
  void take_editing_keys(WindowInput& input);
  bool take_editing_key(const std::string& key, bool has_control);
  void follow_editor();
  /// Takes the events of the tick that has just run, and leaves any for the next.
  void note_edits(const Outcome& outcome);
  void open_or_close_editor();
  void offer_files();
  void cross_history(bool forward);
  void save_edits(const std::optional<Path>& chosen = {});
  void keep_edits_of(const World& edited);
  bool may_leave_edits();  ///< False, with a message, if unsaved edits cannot be kept.
  /// Each writes unsaved edits to a file of their own: before a reload, and before another game.
  void keep_unsaved_edits();
  void leave_edits(const World& edited);
  void forget_edited_files(const Path& loaded = {});  ///< On turning to another game.

  Playthrough& game_;
  LiveWorld live_;
  std::optional<LiveWorld> live_before_load_;  ///< If that load was of another game.
  Purpose purpose_;
  std::optional<int> msaa_;
  SaveKeeper saves_;
  Window window_;
  bool is_software_ = is_software_renderer();
  PlayerSetup setup_;
  Screen screen_;
  Menu menu_;
  std::optional<TitleScene> title_;
  Hands hands_;
  Speaker speaker_;
  Interpolator interpolator_;
  History history_;
  EditSession editing_{history_, world_format()};
  EditedFiles edited_files_{saves_.folder(), world_format()};
  std::deque<EditorCommand> editor_commands_;
  /// What gives time and the camera back to a world that was left in the editor: this one, and the
  /// one before the last load.
  std::optional<InputEvent> closing_owed_, closing_before_load_;
  World previous_;
  World shown_;          ///< Kept for its memory.
  Tree before_advance_;  ///< Kept up only in slow motion.
  Script events_;
  std::optional<InputEvent> held_;  ///< What the sticks add to each tick of this frame.
  float seconds_owed_ = 0;
  int ticks_unsaved_ = 0;
  vec2 pressed_at_{0};
  std::optional<vec2> dragged_to_;  ///< While the mouse is orbiting.
  Preset quality_;                  ///< These three are as last applied.
  bool is_fullscreen_ = false;
  int frame_limit_ = -1;
  bool is_steering_ = false;       ///< Whether the player's input goes to the world.
  bool wants_mouse_ = false;       ///< Whether to capture it when the menus close.
  bool is_backdrop_ = false;       ///< Whether the world has only stood behind the title,
  bool follows_backdrop_ = false;  ///< and the same for the one before the last load.
  bool is_on_pad_ = false;
  bool quits_ = false;
};

}  // namespace lightwalk
