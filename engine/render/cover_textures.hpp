// A terrain's ground cover, as OpenGL holds it.
#pragma once

#include "engine/render/frame_plan.hpp"
#include "engine/render/program.hpp"
#include "engine/render/uploads.hpp"
#include "engine/scene/scatter.hpp"

namespace lightwalk {

class CoverTextures {
 public:
  /// Bakes the pictures again if the cover, the ground or what is scattered on it has changed.
  void update(const Tree& tree, const GroundPlan& seen, TextureFilter filter);

  /// Binds them to texture units 0 and 5, and sets the uniforms of ground_cover.glsl.
  void apply(Program& program, const GroundPlan& seen) const;

 private:
  GroundCover cover_;
  std::shared_ptr<const Heightfield> surface_;
  std::vector<Tint> tints_;
  std::vector<std::shared_ptr<const Planting>> plantings_;
  std::vector<const Scatter*> scatters_;  ///< Only during `update`.
  std::optional<TextureObject> grain_;
  GlTexture map_;
  vec2 map_size_{0};
};

}  // namespace lightwalk
