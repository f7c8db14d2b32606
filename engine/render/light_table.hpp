// A frame's lights, in the form that surface_inputs.glsl reads.
#pragma once

#include "engine/render/frame.hpp"
#include "engine/render/program.hpp"
#include "engine/render/surface_variant.hpp"

namespace lightwalk {

/// Those of a batch's lights that do not go in a sun's slot. They are the end of its list.
Run lamps_of(const FramePlan& plan, const Batch& batch);

class LightTable {
 public:
  /// Packs the plan's lights, relative to the eye. Uses texture units 1 and 2.
  void upload(const Frame& frame);

  /// Gives a batch's lights to the program in use.
  void apply(Program& program, const SurfaceVariant& variant, const FramePlan& plan,
             const Batch& batch) const;

 private:
  std::vector<std::array<vec4, 3>> suns_;
  std::vector<std::array<vec4, 6>> lamps_;
  std::vector<uint32_t> indices_;
  GlTexture lamp_texture_, index_texture_;
};

}  // namespace lightwalk
