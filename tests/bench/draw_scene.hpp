// The scene that drawing is timed on: textured hills, spheres, cubes, a sun and a ring of lamps.
#pragma once

#include "engine/core/files.hpp"

namespace lightwalk {

struct DrawScene {
  unsigned seed = 1;
  int samples = 513;  ///< Along each side of the terrain, 1 m apart.
  int spheres = 1000;
  int cubes = 200;
  int moving_lamps = 0;     ///< Each has a range of 8 m, and circles 2 m above some place.
  float eye_height = 1.8f;  ///< Of the bookmarks, above the ground.
  float eye_pitch = 0;      ///< In degrees.
};

/// Writes an ordinary world file, with its texture and heightmap beside it.
void write_draw_scene(const DrawScene& scene, const Path& file);

}  // namespace lightwalk
