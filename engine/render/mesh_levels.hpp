// A mesh at several levels of detail, and the choice among them by size on screen.
#pragma once

#include <memory>

#include "engine/geometry/mesh.hpp"

namespace lightwalk {

class MeshBuffers;

/// A mesh that is ready to draw.
struct DrawMesh {
  Mesh mesh;
  bool closed = false;                   ///< Its back faces need not be drawn.
  float error = 0;                       ///< How far it strays from the original, in its own units.
  std::shared_ptr<MeshBuffers> buffers;  ///< Its copy in OpenGL, once it has been drawn.
};

/// Levels are made when they are first needed, and keep their addresses.
class MeshLevels {
 public:
  virtual ~MeshLevels() = default;

  /// The coarsest level that is off by at most `error` pixels, when the ball around the mesh has
  /// a radius of `radius` pixels.
  virtual DrawMesh& choose(float radius, float error) = 0;

  /// Like `choose`, but a model may also lose whatever is narrower than about a pixel.
  virtual DrawMesh& sketch(float radius, float error) { return choose(radius, error); }

  /// Makes the levels that play is likely to need and that are quick to make, and lists them.
  virtual std::vector<DrawMesh*> make_usual_levels() = 0;
};

/// A mesh that is drawn as it is at any size.
std::unique_ptr<MeshLevels> exact_levels(Mesh mesh, bool closed);

/// A sphere of radius 1.
std::unique_ptr<MeshLevels> sphere_levels();

/// A piece of a model, simplified if it is big. `radius` is that of the ball around the model.
/// It counts as closed if it is, or if it is `part_of_closed` model.
std::unique_ptr<MeshLevels> model_levels(Mesh mesh, float radius, bool part_of_closed = false);

}  // namespace lightwalk
