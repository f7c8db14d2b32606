// Keeps a few lines of a file from asking for more geometry than memory holds.
#pragma once

#include "engine/scene/scenery.hpp"

namespace lightwalk {

/// Adds up what a world's terrains, scatters, curves, rails and fireflies generate, and throws on
/// passing one of the limits for a whole world.
class GeometryBudget {
 public:
  /// Counts what the parts declare, without making any of it. Heightmaps are counted as they are
  /// read, and the scatters on one only once it has been.
  /// Each node is counted inside `for_node`, which may say where it was written.
  void count_declared(const Tree& tree, const ForNode& for_node);

  /// Counts the solids of a node's scatter, which are known only once it is planted.
  void count_solids(const Tree& tree, NodeId id);

 private:
  void add(double samples, double places, double triangles);

  double samples_ = 0;
  double places_ = 0;
  double triangles_ = 0;
};

}  // namespace lightwalk
