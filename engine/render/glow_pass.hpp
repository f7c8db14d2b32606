// The pass that draws the halos and flames of lamps, and fireflies.
#pragma once

#include "engine/render/frame.hpp"
#include "engine/render/shader_library.hpp"

namespace lightwalk {

class GlowPass {
 public:
  explicit GlowPass(ShaderLibrary& shaders);

  /// Call it after the surfaces and the sky. `drawables` must have caught up with the world.
  void draw(const Frame& frame, const Drawables& drawables);

 private:
  /// See glow.vert.
  struct Corner {
    vec3 position, place, color;
  };

  void add_halo(const Frame& frame, vec3 center, float radius, vec3 color, bool nears_ground);
  void add_flame(const Frame& frame, vec3 foot, float height, vec3 color, uint32_t rank);
  void add_swarm(const Frame& frame, NodeId id, vec3 origin);
  void flush(const Frame& frame, std::vector<Corner>& corners, const char* fragment_file);

  ShaderLibrary& shaders_;
  std::vector<Corner> halos_, flames_;
  std::vector<NodeId> swarms_;
  GlVertexArray layout_;
  GlBuffer buffer_;
};

}  // namespace lightwalk
