// The game's own state, which lives in the World beside the engine's.
#pragma once

#include "engine/scene/world.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// What the player has chosen. A part of the whole world.
struct Player {
  NodeId chosen_light;  ///< None stands for the first.
  NodeId narrowed_to;   ///< None stands for the whole selection.
  NodeId exhibit;
  bool paused = false;
  int steps_owed = 0;
  int slowdown = 1;
  int ticks_waited = 0;

  static const Type& fields();
};

/// A world's Player, or the defaults if it has none yet.
Player player_of(const World& world);

/// Gives a world the pause and slow motion of the one that it replaces.
void take_over_pace(World& world, const World& replaced);

/// The engine's format with the game's parts added.
WorldFormat game_format(const Path& data_folder);

}  // namespace lightwalk
