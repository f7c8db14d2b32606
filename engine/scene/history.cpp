// Moves steps between the past and the future.
#include "engine/scene/history.hpp"

namespace lightwalk {

void History::remember(std::string label, const World& before, View view) {
  future_.clear();
  if (past_.size() == most_steps) past_.pop_front();
  past_.push_back({std::move(label), before, view});
}

std::optional<History::Step> History::cross(std::deque<Step>& from, std::deque<Step>& to,
                                            const World& now) {
  if (from.empty()) return std::nullopt;
  Step step = std::move(from.back());
  from.pop_back();
  to.push_back({step.label, now, step.view});
  if (step.view == View::stays) step.world.camera = now.camera;
  return step;
}

}  // namespace lightwalk
