// The pass that draws unlit lines into the finished scene.
#pragma once

#include "engine/render/frame.hpp"
#include "engine/render/lines.hpp"
#include "engine/render/shader_library.hpp"

namespace lightwalk {

class LinePass {
 public:
  explicit LinePass(ShaderLibrary& shaders);

  /// Call it last, since it needs the surfaces' depths.
  void draw(const Frame& frame, std::span<const Line> lines);

 private:
  struct End {
    vec3 position;  ///< Relative to the eye.
    vec3 color;
  };

  ShaderLibrary& shaders_;
  std::vector<End> ends_;
  GlVertexArray layout_;
  GlBuffer buffer_;
};

}  // namespace lightwalk
