// The pass that lays lakes over the ground.
#pragma once

#include "engine/render/frame.hpp"
#include "engine/render/shader_library.hpp"

namespace lightwalk {

class WaterPass {
 public:
  explicit WaterPass(ShaderLibrary& shaders) : shaders_(shaders) {}

  /// Call it after the surfaces and the sky. `drawables` must have caught up with the world.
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
    size_t index_count = 0;
  };

  void catch_up(Surface& surface, const Tree& tree, const Drawables& drawables, NodeId id);

  ShaderLibrary& shaders_;
  std::vector<Surface> surfaces_;  ///< In file order.
  // Kept for their room.
  std::vector<NodeId> lakes_, lamps_;
  Basin basin_;
};

}  // namespace lightwalk
