// Plays a world by script, without OpenGL.
#pragma once

#include "engine/serial/save.hpp"
#include "game/rules/player.hpp"
#include "game/rules/playthrough.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/worlds.hpp"

namespace lightwalk {

/// The game's format, with the checkout's data.
inline const WorldFormat& test_format() {
  static const WorldFormat format = game_format(data_folder);
  return format;
}

/// A small world with some of everything that moves.
inline World playground() {
  return load_world(LIGHTWALK_SOURCE "/tests/saves/playground.yaml", test_format());
}

/// A world's save, by which two states are compared.
inline std::string bytes_of(const World& world) {
  return save_text(world, "", test_format());
}

/// The world after a script, which runs for `ticks` or else to its end.
inline World after(const World& world, const Script& script, std::optional<int64_t> ticks = {}) {
  Playthrough game(world, test_format());
  game.run(script, ticks.value_or(length_of(script)));
  return game.world();
}

/// The world after tapping keys, as `--keys` does.
inline World after_keys(const World& world, std::string_view keys) {
  return after(world, script_of_taps(keys));
}

}  // namespace lightwalk
