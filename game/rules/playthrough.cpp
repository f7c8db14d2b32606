// Runs scripts, and records runs as scripts.
#include "game/rules/playthrough.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/progress.hpp"
#include "engine/input/keyboard.hpp"
#include "engine/serial/load.hpp"
#include "engine/serial/save.hpp"
#include "game/rules/controls.hpp"
#include "game/rules/help.hpp"
#include "game/rules/player.hpp"
#include "game/rules/step.hpp"

namespace lightwalk {
namespace {

World read_embedded_save(const InputEvent& event, const Path& file, const WorldFormat& format) {
  Warnings ignored;
  WorldLoader loader(format, ignored);
  loader.read(*event.load, fmt::format("{} (the save at tick {})", file.string(), event.tick));
  return std::move(loader).finish();
}

/// A recording holds the state that was loaded, which the key alone would not bring back.
bool is_load_key(const std::optional<std::string>& key) {
  return key && key_named(*key) == load_key;
}

bool presses_rewind_key(const InputEvent& event) {
  return (event.down && key_named(*event.down) == rewind_key) ||
         (event.tap && key_named(*event.tap) == rewind_key);
}

}  // namespace

Playthrough::Playthrough(World world, const WorldFormat& format)
    : world_(std::move(world)), format_(format) {
  settle_camera(world_, simulation_);
}

void Playthrough::start_recording(const Path& folder) {
  recording_folder_ = folder;
}

Script Playthrough::recording() const {
  Script script = recording_;
  if (length_of(script) < ticks_) script.push_back({.tick = ticks_ - 1});
  return script;
}

void Playthrough::keep_past() {
  if (!past_) past_.emplace();
}

std::optional<float> Playthrough::rewinding() const {
  if (!is_rewinding_) return std::nullopt;
  return past_ ? float(past_->ticks()) * seconds_per_tick : 0;
}

Outcome Playthrough::tick(std::span<const InputEvent> events) {
  for (InputEvent event : recording_folder_ ? events : events.first(0)) {
    event.tick = ticks_;
    event.load.reset();
    for (auto* key : {&event.down, &event.up, &event.tap}) {
      if (is_load_key(*key)) key->reset();
    }
    recording_.push_back(std::move(event));
  }
  ++ticks_;
  const int back = ticks_to_rewind(world_, events);
  is_rewinding_ = back > 0;
  Outcome outcome = is_rewinding_ ? go_backwards(events, back) : go_forwards(events);
  if (std::ranges::count(outcome.requests, Request::take_back_load) > 0) take_back_load(outcome);
  return outcome;
}

/// Time spent looking at a paused world is not kept, or it would push out what came before.
Outcome Playthrough::go_forwards(std::span<const InputEvent> events) {
  if (!past_) return step(world_, simulation_, events, format_);
  const auto moment = [&] {
    return std::tuple(world_.tick, world_.camera.position, world_.camera.rotation);
  };
  const auto before = moment();
  past_->note(world_, events);
  Outcome outcome = step(world_, simulation_, events, format_);
  if (events.empty() && moment() == before && player_of(world_).paused) past_->take_back_note();
  return outcome;
}

/// The player's hands do not go back in time.
Outcome Playthrough::go_backwards(std::span<const InputEvent> events, int ticks) {
  Outcome outcome = stand_still(world_, simulation_, events, format_);
  for (; ticks > 0 && past_ && past_->ticks() > 0; --ticks) {
    World earlier = *past_->step_back(simulation_, format_);
    earlier.nodes.erase<Keyboard>(Tree::root);
    if (const auto* keyboard = world_.nodes.find<Keyboard>(Tree::root))
      earlier.nodes.set(Tree::root, *keyboard);
    // That is how the editor holds a world, and no way to play on.
    if (player_of(earlier).paused && earlier.camera.mode == CameraMode::fly)
      earlier.camera.mode = world_.camera.mode;
    take_over_pace(earlier, world_);
    world_ = std::move(earlier);
  }
  return outcome;
}

void Playthrough::load(World world) {
  if (recording_folder_) {
    if (ticks_ == 0) tick({});  // A script can only load after a tick.
    recording_.push_back(
        {.tick = ticks_ - 1, .load = save_text(world, *recording_folder_, format_)});
  }
  before_load_ = std::exchange(world_, std::move(world));
  if (past_) past_.emplace();
  settle_camera(world_, simulation_);
}

Transcript Playthrough::run(Script script, int64_t ticks, const Path& file,
                            const std::function<void()>& after_tick) {
  if (std::ranges::any_of(script, presses_rewind_key)) keep_past();
  std::ranges::stable_sort(script, {}, &InputEvent::tick);
  Transcript transcript;
  auto next = script.begin();
  Progress progress("Running the ticks", ticks);
  for (int64_t now = 0; now < ticks; progress.set(++now)) {
    const auto first = next;
    while (next != script.end() && next->tick == now) ++next;
    const std::span events(first, next);
    const Outcome outcome = tick(events);
    transcript.failures.insert(transcript.failures.end(), outcome.failures.begin(),
                               outcome.failures.end());
    for (const Request request : outcome.requests) {
      if (request == Request::help) transcript.help = help_text(&world_, format_);
      if (request == Request::inspector) transcript.opened_inspector = !transcript.opened_inspector;
      if (request == Request::save) slot_ = world_;
      if (request == Request::load && slot_) load(*slot_);
    }
    for (const InputEvent& event : events) {
      if (event.load) load(read_embedded_save(event, file, format_));
    }
    if (after_tick) after_tick();
  }
  return transcript;
}

void Playthrough::take_back_load(Outcome& outcome) {
  if (before_load_) std::swap(world_, *before_load_);
  if (before_load_ && past_) past_.emplace();
  outcome.messages.emplace_back(before_load_ ? "Took back the load; `f8` again repeats it"
                                             : no_load_to_take_back);
}

int64_t length_of(const Script& script) {
  return script.empty() ? 0 : std::ranges::max(script, {}, &InputEvent::tick).tick + 1;
}

}  // namespace lightwalk
