// The parts that give a node a visible form. A node has at most one; terrain.hpp has the fifth.
#pragma once

#include <memory>

#include "engine/geometry/primitives.hpp"
#include "engine/scene/material.hpp"
#include "engine/scene/tree.hpp"

namespace lightwalk {

/// A ball around the node's origin.
struct Sphere {
  float radius = 1;
  std::optional<int> detail;  ///< Without one, the size on screen decides.

  static const Type& fields();
};

std::vector<std::string_view> choice_names(CubeNormals);

/// A recursively subdivided cube around the node's origin.
struct Cube {
  float size = 1;
  int level = 0;
  CubeNormals normals = CubeNormals::surface;

  static const Type& fields();
};

/// A square around the node's origin that faces +Y.
struct Plane {
  float size = 1;
  int level = 0;

  static const Type& fields();
};

/// What an OBJ file holds, in the file's own units: one mesh for each material that it uses.
struct ModelData {
  struct Piece {
    Mesh mesh;
    Material material;
  };

  std::vector<Piece> pieces;
  Bounds bounds;
  std::vector<Path> libraries;  ///< The MTL files that were read for it.
};

/// A shape from an OBJ file. Nodes that name the same file share its data.
struct Model {
  Path file;
  std::optional<float> height;
  std::shared_ptr<const ModelData> data;  ///< Null until loaded.

  /// The factor, about the model's origin, that gives it its `height`.
  float scale() const;

  static const Type& fields();
};

/// The number of shapes on a node.
int shape_count(const Tree& tree, NodeId id);

/// The smallest box around a node's shape after `matrix`, which defaults to the node's own frame.
/// Empty if it has none. For a model this visits every vertex, unless the matrix is left out.
Bounds shape_bounds(const Tree& tree, NodeId id, const mat4& matrix = mat4(1));

/// The box around every shape in the world.
Bounds scene_bounds(const Tree& tree);

}  // namespace lightwalk
