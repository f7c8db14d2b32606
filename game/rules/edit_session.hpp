// What editing means around the world: time that stands still, steps of undo, and unsaved work.
#pragma once

#include "engine/editor/edits.hpp"
#include "engine/input/events.hpp"
#include "engine/scene/history.hpp"
#include "game/rules/turn.hpp"

namespace lightwalk {

/// It changes no world itself. It returns events, which the caller hands to the next tick.
class EditSession {
 public:
  /// Both must outlive this.
  EditSession(History& history, const WorldFormat& format) : history_(history), format_(format) {}

  bool is_unsaved = false;  ///< Whether the world has edits that were not saved,
  bool is_unkept = false;   ///< and whether those are in no file at all.

  bool is_open() const { return played_.has_value(); }

  /// Pauses time, and lets the camera fly. If playing has changed the world since it was last
  /// edited, that becomes a step of undo.
  InputEvent open(const World& world);

  /// Gives time and the camera back.
  InputEvent close(const World& world);

  /// The event that `close` would return.
  InputEvent closing() const;

  /// The world as `close` would leave it, and so as it is to be saved.
  World as_played(World world) const;

  /// The event for an edit. All those until `end_gesture` are one step of undo.
  InputEvent submit(const Edit& edit);
  void end_gesture() { is_in_gesture_ = false; }

  /// Notes what a tick did with its events. Returns any for the next tick.
  Script after_tick(const World& before, const World& after, std::span<const InputEvent> events,
                    const Outcome& outcome);

  /// Undoes or redoes a step, and returns it with the world that should replace `now`.
  std::optional<History::Step> cross(const World& now, bool forward);

  /// Says that the world has been read anew, and holds none of the edits so far.
  void forget_edits();

 private:
  /// What the editor has taken over.
  struct Played {
    bool paused = false;
    CameraMode mode = CameraMode::fly;
  };

  /// Notes the camera's new mode for playing, and returns the event that lets it fly again.
  Script keep_flying(const World& world);

  History& history_;
  const WorldFormat& format_;
  std::optional<Played> played_;
  std::optional<World> as_left_;      ///< When the editor last closed, if nothing was edited since.
  std::optional<std::string> label_;  ///< Of a step that the next tick begins.
  bool is_in_gesture_ = false;
  bool has_edited_ = false;
};

}  // namespace lightwalk
