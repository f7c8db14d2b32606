// Smooths the step from one tick to the next, for frames that fall between them.
#pragma once

#include "engine/scene/world.hpp"

namespace lightwalk {

/// Makes worlds for drawing only. Its work follows the number of nodes that moved.
class Interpolator {
 public:
  /// `after`, with its camera and transforms taken back to `share` (0–1) of the way from `before`.
  World between(const World& before, const World& after, float share);

 private:
  ColumnWatch watch_;
};

}  // namespace lightwalk
