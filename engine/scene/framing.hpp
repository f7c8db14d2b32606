// Finds a first view for a world that gives none.
#pragma once

#include "engine/scene/world.hpp"

namespace lightwalk {

/// An eye and what it looks at.
struct Viewpoint {
  vec3 eye{0, 0, 5};
  vec3 target{0};
  float subject_radius = 1;  ///< Half the diagonal of what is shown.
};

/// On a terrain, a place to stand with a clear view of what else is there, or else of the summit.
/// Without one, a place from which every shape fits the camera's field of view.
Viewpoint first_viewpoint(const World& world);

/// A flying speed that suits the size of the world, in m/s.
float fly_speed_for(const World& world);

}  // namespace lightwalk
