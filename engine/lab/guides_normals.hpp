// The guide that shows vertex normals.
#pragma once

#include <map>

#include "engine/lab/outlines.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/world.hpp"
#include "engine/scene/world_matrices.hpp"

namespace lightwalk {

/// A cache of the vertices whose normals show: all of a coarse mesh, and some of a fine one.
class NormalGuides {
 public:
  NormalGuides();

  /// Draws those of the selection and all below it, or without one of every shape. The nearest
  /// shapes come first, and no further one is begun once `most` normals are drawn.
  void draw(const World& world, const WorldMatrices& matrices, size_t most, const Pen& pen);

 private:
  using Vertices = std::vector<Vertex>;
  /// A finer primitive has all the vertices of the last of these, and shows only those.
  using Levels = std::array<Vertices, 4>;

  void draw_shape(const Tree& tree, NodeId id, const mat4& matrix, const Pen& pen);
  const Vertices& of_model(const std::shared_ptr<const ModelData>& model);

  Levels spheres_, planes_;
  std::map<CubeNormals, Levels> cubes_;
  std::map<std::weak_ptr<const ModelData>, Vertices, std::owner_less<>> models_;
};

}  // namespace lightwalk
