// Smooths the step from one tick to the next, for frames that fall between them.
#pragma once

#include "engine/scene/world.hpp"

namespace lightwalk {

/// Makes worlds for drawing only. Its work follows the number of nodes that moved.
class Interpolator {
 public:
  /// `after`, with its camera and transforms taken back to `share` (0–1) of the way from `before`.
  World between(const World& before, const World& after, float share);

  /// The same in place of an earlier world, whose memory it uses again.
  void between(const World& before, const World& after, float share, World& shown);

  /// For slow motion, in which the camera and what it holds keep their pace: gives all other nodes
  /// of `shown` their transforms at `share` of the way between two trees.
  void slow_down(World& shown, const Tree& before, const Tree& after, float share);

 private:
  void blend_nodes(Tree& shown, const Tree& before, const Tree& after, float share, bool held_too);

  ColumnWatch watch_;
};

}  // namespace lightwalk
