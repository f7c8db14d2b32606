// Remembers the world before the first tick of each gesture, once that has succeeded.
#include "game/rules/edit_session.hpp"

#include <algorithm>
#include <utility>

#include "engine/input/keyboard.hpp"
#include "engine/serial/save.hpp"
#include "game/rules/player.hpp"

namespace lightwalk {
namespace {

Settings pause_and_mode(bool paused, CameraMode mode) {
  return {{"player.paused", paused ? "true" : "false"},
          {"camera.mode", std::string(choice_names(mode)[size_t(mode)])},
          {"camera.velocity", "[0, 0, 0]"},
          {"camera.grounded", "false"}};
}

template <class Test>
bool edits_any_path(std::span<const InputEvent> events, Test test) {
  for (const InputEvent& event : events) {
    for (const Operation& operation : event.edit) {
      if (std::ranges::any_of(operation.set, test, &Setting::path)) return true;
    }
  }
  return false;
}

/// Whether a path is one of those with which a student only looks at a world.
bool is_way_of_looking(const std::string& path) {
  return std::ranges::count(std::array{"view", "guides", "mistakes", "split", "lighting", "camera"},
                            path.substr(0, path.find('.'))) > 0;
}

/// Whether more than the clock and the player differ between two worlds.
bool differ(World a, World b, const WorldFormat& format) {
  a.tick = b.tick;
  a.camera = b.camera;
  for (World* world : {&a, &b}) {
    world->nodes.erase<Player>(Tree::root);
    world->nodes.erase<Keyboard>(Tree::root);
  }
  try {
    return save_text(a, {}, format) != save_text(b, {}, format);
  } catch (const Error&) {
    return true;
  }
}

}  // namespace

InputEvent EditSession::open(const World& world) {
  if (as_left_ && differ(*as_left_, world, format_)) history_.remember("playing", *as_left_);
  as_left_.reset();
  played_ = {player_of(world).paused, world.camera.mode};
  return {.set = pause_and_mode(true, CameraMode::fly)};
}

InputEvent EditSession::close(const World& world) {
  if (has_edited_) as_left_ = as_played(world);
  InputEvent event = closing();
  played_.reset();
  return event;
}

InputEvent EditSession::closing() const {
  return {.set = pause_and_mode(played_.value().paused, played_->mode)};
}

World EditSession::as_played(World world) const {
  if (!played_) return world;
  world.nodes.edit<Player>(Tree::root).paused = played_->paused;
  world.nodes.erase<Keyboard>(Tree::root);
  world.camera.mode = played_->mode;
  return world;
}

InputEvent EditSession::submit(const Edit& edit) {
  if (!std::exchange(is_in_gesture_, true) && !label_) label_ = edit.label;
  return {.edit = edit.operations};
}

Script EditSession::after_tick(const World& before, const World& after,
                               std::span<const InputEvent> events, const Outcome& outcome) {
  const auto edits = std::ranges::count_if(events, [](const auto& it) { return !it.edit.empty(); });
  if (edits == 0) {
    // A reloaded file may have asked for another mode.
    return played_ && after.camera.mode != CameraMode::fly ? keep_flying(after) : Script();
  }
  const std::optional<std::string> label = std::exchange(label_, {});
  if (std::ssize(outcome.failures) >= edits) {
    if (label) end_gesture();
    return {};
  }
  const bool moves_camera =
      edits_any_path(events, [](const auto& it) { return it.starts_with("camera."); });
  if (label)
    history_.remember(*label, as_played(before),
                      moves_camera ? History::View::returns : History::View::stays);
  as_left_.reset();
  if (played_ || !edits_any_path(events, is_way_of_looking))
    has_edited_ = is_unsaved = is_unkept = true;
  const bool sets_mode = edits_any_path(events, [](const auto& it) { return it == "camera.mode"; });
  return played_ && sets_mode ? keep_flying(after) : Script();
}

Script EditSession::keep_flying(const World& world) {
  played_->mode = world.camera.mode;
  return {{.set = pause_and_mode(true, CameraMode::fly)}};
}

std::optional<History::Step> EditSession::cross(const World& now, bool forward) {
  auto step = forward ? history_.redo(as_played(now)) : history_.undo(as_played(now));
  if (!step) return step;
  take_over_pace(step->world, now);
  if (played_) played_->mode = std::exchange(step->world.camera.mode, CameraMode::fly);
  if (has_edited_) is_unsaved = is_unkept = true;
  as_left_.reset();
  end_gesture();
  return step;
}

void EditSession::forget_edits() {
  is_unsaved = is_unkept = is_in_gesture_ = false;
  as_left_.reset();
  label_.reset();
}

}  // namespace lightwalk
