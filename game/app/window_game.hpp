// The window's loop of fixed ticks and interpolated frames.
#pragma once

#include <functional>

#include "engine/scene/interpolation.hpp"
#include "game/app/options.hpp"
#include "game/app/screen.hpp"
#include "game/rules/playthrough.hpp"
#include "game/rules/quick_slot.hpp"

namespace lightwalk {

/// Plays a Playthrough by hand, and carries out what its ticks ask for.
class WindowGame {
 public:
  /// Opens the window. `game` must outlive this.
  WindowGame(const Options& options, Playthrough& game);

  /// Runs until the player quits.
  void run();

  /// Takes the input, runs the ticks that `seconds` call for, and draws. Returns the milliseconds
  /// that the ticks took.
  double frame(float seconds);

  void carry_out(Request request);

  /// Lets frames follow each other without waiting, for timing them.
  void hurry() { window_.limit_frame_rate(0); }

 private:
  void take_input(float seconds);
  void drag(vec2 cursor, bool goes_on);
  void tick();
  World world_to_show();
  World world_with_pending_edits() const;
  void adopt_world();
  void click();
  void attempt(std::string_view if_failed, const std::function<std::string()>& action);
  std::string load();
  std::string open(const std::string& name);
  std::string take_screenshot();
  QuickSlot slot_for(const std::string& source) const;

  Playthrough& game_;
  Path saves_;
  QuickSlot slot_;
  QuickSlot slot_before_load_;
  Window window_;
  Screen screen_;
  Interpolator interpolator_;
  World previous_;
  Tree before_advance_;  ///< Differs from `previous_` only in slow motion.
  Script events_;
  float seconds_owed_ = 0;
  vec2 pressed_at_{0};
  std::optional<vec2> dragged_to_;  ///< While the mouse is orbiting.
  bool quits_ = false;
};

}  // namespace lightwalk
