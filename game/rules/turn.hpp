// What a key's action works on during one tick, and what it can ask of the program around it.
#pragma once

#include <string>
#include <vector>

#include "engine/physics/steering.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// A job that lies outside the world.
enum class Request {
  help,
  save,
  load,
  take_back_load,
  screenshot,
  click,
  menu,
  switch_menu,
  inspector
};

/// What a tick has to tell its caller.
struct Outcome {
  std::vector<Request> requests;
  std::vector<std::string> messages;
  std::vector<std::string> announcements;  ///< What the level says.
  std::vector<std::string> failures;       ///< Of edits that were refused.
};

/// One tick in progress.
struct Turn {
  World& world;
  Simulation& simulation;
  const WorldFormat& format;
  Steering steering;
  Outcome outcome;

  /// Shows a line to the player.
  void say(std::string message) { outcome.messages.push_back(std::move(message)); }
};

/// Runs an action. If an edit in it is refused, that is reported and the game goes on.
template <class Action>
void attempt(Turn& turn, Action action) {
  try {
    action();
  } catch (const Error& error) {
    turn.outcome.failures.emplace_back(error.what());
  }
}

/// Breaks a tie by path, since slots differ after saving and loading. `a` may be none.
NodeId earlier_of(const Tree& tree, NodeId a, NodeId b);

/// A node as the player knows it: by its name, or else as what it is, or by its path.
std::string label_of(const Tree& tree, NodeId id);

/// A number to three figures, or all its whole ones if there are more.
std::string rounded(float number);

/// "on" or "off".
inline const char* on_or_off(bool on) {
  return on ? "on" : "off";
}

}  // namespace lightwalk
