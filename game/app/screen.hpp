// Everything that the window shows: the world, and the panels over and beside it.
#pragma once

#include "engine/inspector/editor.hpp"
#include "engine/inspector/inspector.hpp"
#include "engine/lab/studio.hpp"
#include "engine/platform/overlay.hpp"
#include "game/app/hud.hpp"
#include "game/app/lesson_view.hpp"
#include "game/rules/preferences.hpp"

namespace lightwalk {

/// Holds nothing that a save would need. Needs the window's OpenGL context.
class Screen {
 public:
  explicit Screen(const RenderSettings& settings) { set_settings(settings); }

  /// Starts again with a new renderer.
  void set_settings(const RenderSettings& settings);

  bool shows_help = false;
  bool shows_inspector = false;
  bool shows_editor = false;
  bool is_covered = false;  ///< By a menu, which takes the place of all panels.
  bool is_away = false;     ///< Whether the world waits for the window to get the focus back.

  Editor editor;  ///< Also takes what is changed in the inspector while it does not show.

  /// Starts a frame, and takes from `input` what is meant for the panels.
  void begin(ivec2 window, const Preferences& preferences, float seconds, WindowInput& input);

  /// Finishes it. The picture is of `shown`, which gets the player's field of view, and the panels
  /// are of `current`. Returns what the player changed in them, other than edits.
  Settings draw(World& shown, const World& current, bool has_mouse);

  /// Finishes it with nothing but what `draw` puts on the overlay.
  void draw_only(const std::function<void()>& draw) {
    draw();
    overlay_.end();
  }

  /// A world with the field of view that the player has chosen, for a picture of this size.
  World framed(World world, ivec2 picture) const;

  /// Tells the panels that the player has changed something. They catch up with other changes a
  /// few times a second.
  void refresh() { seconds_to_refresh_ = 0; }

  /// Probes a pixel, and selects its node, in the next frame.
  void click(vec2 cursor) { clicked_ = cursor; }

  /// Opens the help, shows its next page, or closes it after the last. True if it has opened.
  bool turn_help();

  /// Closes the help or the menu of switches. False if neither was open.
  bool close_panel();

  void open_switch_menu() { lesson_.open_menu(); }
  void count_frame(float milliseconds) { frames_.add(milliseconds, studio_->stats()); }
  Hud& hud() { return hud_; }
  Studio& studio() { return *studio_; }

 private:
  float framed_fov(float fov, ivec2 picture) const;
  void catch_up(const World& current, ivec2 picture);
  void reload_shaders();
  void draw_world(const World& shown, ivec2 picture);
  void draw_panels(const Editing& editing, const View& view);

  std::optional<Studio> studio_;
  Overlay overlay_;
  Hud hud_;
  LessonView lesson_;
  Inspector inspector_;
  FrameGraph frames_;
  float field_of_view_ = usual_field_of_view;
  ivec2 window_{0};
  int help_page_ = 0;
  bool help_has_more_ = false;
  float seconds_to_refresh_ = 0;
  World inspected_;
  std::optional<ivec2> clicked_;
  View probed_from_;
};

}  // namespace lightwalk
