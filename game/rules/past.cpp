// Plays stretches of the past forwards, to hand their worlds out backwards.
#include "game/rules/past.hpp"

#include <algorithm>
#include <utility>

#include "game/rules/step.hpp"

namespace lightwalk {

void Past::Stretch::make_worlds(size_t count, Simulation& simulation, const WorldFormat& format) {
  while (worlds.size() < std::min(count, inputs.size())) {
    World next = worlds.back();
    step(next, simulation, inputs[worlds.size() - 1], format);
    worlds.push_back(std::move(next));
  }
}

void Past::note(const World& before, std::span<const InputEvent> events) {
  const bool is_broken_off = std::exchange(is_broken_off_, false);
  if (is_broken_off) {
    for (Stretch& stretch : stretches_) stretch.worlds.resize(1);
  }
  if (is_broken_off || stretches_.empty() ||
      stretches_.back().inputs.size() == ticks_between_copies) {
    stretches_.emplace_back().worlds.push_back(before);
    stretches_.back().inputs.reserve(ticks_between_copies);
  }
  for (InputEvent& event : stretches_.back().inputs.emplace_back(events.begin(), events.end()))
    event.load.reset();
  ++ticks_;
  // The newest tick does not count yet, since it may be taken back.
  while (ticks_ - stretches_.front().inputs.size() > ticks_kept ||
         stretches_.size() > most_copies) {
    ticks_ -= stretches_.front().inputs.size();
    stretches_.pop_front();
  }
}

void Past::take_back_note() {
  stretches_.back().inputs.pop_back();
  if (stretches_.back().inputs.empty()) stretches_.pop_back();
  --ticks_;
  is_broken_off_ = true;
}

std::optional<World> Past::step_back(Simulation& simulation, const WorldFormat& format) {
  if (stretches_.empty()) return std::nullopt;
  Stretch& last = stretches_.back();
  const size_t left = last.inputs.size();
  last.make_worlds(left, simulation, format);
  World world = std::move(last.worlds.back());
  last.worlds.pop_back();
  // The stretch before is made bit by bit, so that it is ready when this one runs out.
  if (stretches_.size() > 1) {
    stretches_[stretches_.size() - 2].make_worlds(ticks_between_copies + 1 - left, simulation,
                                                  format);
  }
  take_back_note();
  return world;
}

size_t Past::copies() const {
  size_t count = 0;
  for (const Stretch& stretch : stretches_) count += stretch.worlds.size();
  return count;
}

}  // namespace lightwalk
