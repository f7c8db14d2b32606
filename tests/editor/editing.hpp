// Edits a world as the window does: through a tick, with time standing still.
#pragma once

#include "engine/editor/edits.hpp"
#include "engine/serial/save.hpp"
#include "game/rules/step.hpp"
#include "tests/support/expect.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {

/// A paused world in the game's format, with a camera that stands clear of everything.
inline World paused_world(const std::string& text) {
  return world_from("player: {paused: true}\ncamera: {position: [0, 900, 0]}\n" + text, {},
                    test_format());
}

/// The world after some operations. Throws what the tick reports as a failure.
inline World after_edit(World world, const Operations& operations) {
  Simulation simulation;
  const Outcome outcome =
      step(world, simulation, std::array{InputEvent{.edit = operations}}, test_format());
  if (!outcome.failures.empty()) throw Error(outcome.failures.front());
  return world;
}

inline std::string text_of(const World& world) {
  return save_text(world, {}, test_format());
}

/// The world as it comes back from a save. Without the marks of a save, loading also tries the
/// settings of every switch and rule.
inline World saved_and_loaded(const World& world) {
  std::string text = text_of(world);
  text.erase(0, text.find('\n') + 1);
  return world_from_file(text, {}, test_format());
}

inline std::vector<NodeId> nodes_at(const World& world, std::initializer_list<const char*> paths) {
  std::vector<NodeId> nodes;
  for (const char* path : paths) nodes.push_back(find_path(world.nodes, path));
  return nodes;
}

}  // namespace lightwalk
