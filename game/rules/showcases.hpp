// The worlds that stand around a bare model or heightmap.
#pragma once

#include "engine/serial/load.hpp"

namespace lightwalk {

/// Makes an empty loader's world a studio for a model, whatever its size and origin.
void show_model(WorldLoader& loader, const Path& file);

/// Makes it a sunny day over a terrain that has a heightmap, coloured from green to snow. The
/// colours and the fog follow those of the settings that shape the terrain.
void show_terrain(WorldLoader& loader, const Terrain& terrain, const Settings& settings,
                  const Path& data_folder);

}  // namespace lightwalk
