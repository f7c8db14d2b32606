// Replays a game's recording as `--input` would.
#pragma once

#include "engine/serial/script_file.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {

/// The world that a game's recording makes of `start`, after a trip through `file`.
inline World replayed(const Playthrough& game, const World& start, const Path& file) {
  save_script(game.recording(), file);
  const Script recording = load_script(file);
  Playthrough replay(start, test_format());
  replay.run(recording, length_of(recording), file);
  return replay.world();
}

}  // namespace lightwalk
