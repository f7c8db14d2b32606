// The pass that lays lakes over the ground.
#pragma once

#include "engine/render/frame.hpp"
#include "engine/render/shader_library.hpp"

namespace lightwalk {

class WaterPass {
 public:
  explicit WaterPass(ShaderLibrary& shaders) : shaders_(shaders) {}

  /// Call it first in each frame. `drawables` must have caught up with the world.
  void update(const Tree& tree, const Drawables& drawables);

  /// Gives depth to water that is too deep to see through, which spares the surfaces its bed.
  void hide_beds(const Frame& frame);

  /// Call it after the surfaces and the sky.
  void draw(const Frame& frame, const Drawables& drawables);

 private:
  /// All that a lake's shape depends on.
  struct Basin {
    vec3 center{0};
    float radius = 0;
    std::vector<std::pair<std::shared_ptr<const Heightfield>, mat4>> grounds;

    bool operator==(const Basin&) const = default;
  };

  /// A Lake in OpenGL.
  struct Surface {
    Basin basin;
    GlVertexArray layout;
    GlBuffer corners, indices;
    GlTexture skyline;
    std::vector<float> least_depths;  ///< Of each triangle, the deepest first.
  };

  void catch_up(Surface& surface, const Tree& tree, const Drawables& drawables, NodeId id);
  static void draw_deepest(Program& program, const Frame& frame, const Surface& surface,
                           size_t triangles);

  ShaderLibrary& shaders_;
  std::vector<Surface> surfaces_;  ///< In file order.
  // Kept for their room.
  std::vector<NodeId> lakes_, lamps_;
  Basin basin_;
};

}  // namespace lightwalk
