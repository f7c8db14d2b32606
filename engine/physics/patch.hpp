// A short cut for the commonest search by far: a slow ball over a few cells of terrain.
#pragma once

#include "engine/physics/solid.hpp"

namespace lightwalk {

/// The gaps from the faces that a ball is near.
struct Faces {
  std::array<Gap, 8> gaps;
  int count = 0;
};

/// Finds the faces within `margin` of a ball that is measured from `origin`, or else the nearest
/// edge between them. It returns false, and
/// the general search has to be used, unless the ball is over at most 6 × 6 inner cells of a
/// terrain that is neither turned nor scaled, and no sharp edge or corner is that near.
bool find_faces(const Solid& terrain, vec3 origin, const Ball& ball, float margin, Faces& faces);

}  // namespace lightwalk
