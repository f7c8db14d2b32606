// The room that the camera takes up, and how it gets out of things.
#pragma once

#include "engine/physics/slide.hpp"

namespace lightwalk {

/// The camera's form. Flying, it is a ball around the eye. Walking, it is a capsule from the eye
/// down to the height of a step, on legs that only the ground holds up.
struct Figure {
  Figure(const Camera& camera, bool walks);

  float radius = 0;
  float height = 0;  ///< Of the eye above the feet. A flier's is 0.
  float step = 0;    ///< The highest ledge that the feet get onto.

  Hull hull_at(vec3 eye) const;

  /// The gap that it keeps from surfaces as it moves, so that rounding cannot take it into one.
  float skin(vec3 eye, vec3 motion = vec3(0)) const;

  /// How it slides.
  SlideRule rule(vec3 eye, vec3 motion) const;
};

/// The highest terrain at a point's x and z.
struct Ground {
  float height = 0;
  const Solid* terrain = nullptr;
};
std::optional<Ground> ground_at(const Solids& solids, vec3 point);

/// A place near `eye` where the figure is neither inside nor under anything: `eye` if it is one.
vec3 clear_place(Surroundings& around, const Figure& figure, vec3 eye);

}  // namespace lightwalk
