// Undo and redo, as labelled copies of the world.
#pragma once

#include <deque>

#include "engine/scene/world.hpp"

namespace lightwalk {

/// The worlds that changes have replaced. Copies share whatever did not change, so a step costs
/// little. It is no part of a save.
class History {
 public:
  /// Whether going back or forward over a step also puts the camera where it was.
  enum class View { stays, returns };

  /// One change, and the world on its far side.
  struct Step {
    std::string label;  ///< Such as "move lamp".
    World world;
    View view = View::stays;
  };

  /// Beyond this many, the oldest step is forgotten.
  static constexpr size_t most_steps = 1000;

  /// Notes the world as it is just before a change. What was undone can then no longer be redone.
  void remember(std::string label, const World& before, View view = View::stays);

  /// The last change, with the world that should replace `now`. Nothing if there is none.
  std::optional<Step> undo(const World& now) { return cross(past_, future_, now); }

  /// The same for the change that was last undone.
  std::optional<Step> redo(const World& now) { return cross(future_, past_, now); }

  /// What `undo` and `redo` would cross, or null.
  const Step* next_undo() const { return past_.empty() ? nullptr : &past_.back(); }
  const Step* next_redo() const { return future_.empty() ? nullptr : &future_.back(); }

 private:
  static std::optional<Step> cross(std::deque<Step>& from, std::deque<Step>& to, const World& now);

  std::deque<Step> past_, future_;
};

}  // namespace lightwalk
