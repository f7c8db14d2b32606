// The scene that drawing is timed on: textured hills, spheres, cubes, a sun and a ring of lamps.
#pragma once

#include "engine/core/files.hpp"

namespace lightwalk {

struct DrawScene {
  unsigned seed = 1;
  int samples = 513;  ///< Along each side of the terrain, 1 m apart.
  int spheres = 1000;
  int cubes = 200;
  int lamps = 7;
  int bookmarks = 30;
};

/// Writes an ordinary world file and its texture into a folder, and returns the world's path.
Path write_draw_scene(const DrawScene& scene, const Path& folder);

}  // namespace lightwalk
