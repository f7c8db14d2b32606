// A frame's lights, in the form that surface_lights.glsl reads.
#pragma once

#include "engine/render/frame.hpp"
#include "engine/render/program.hpp"
#include "engine/render/surface_variant.hpp"

namespace lightwalk {

class LightTable {
 public:
  /// Packs the plan's lights, relative to the eye. Uses texture units 1 and 2.
  void upload(const Frame& frame);

  /// How many of a batch's lights do not go in the sun's slot.
  static uint32_t lamp_count(const FramePlan& plan, const Batch& batch);

  /// Gives a batch's lights to the program in use.
  void apply(Program& program, const SurfaceVariant& variant, const FramePlan& plan,
             const Batch& batch) const;

 private:
  static constexpr size_t light_rows = 6;
  using Rows = std::array<vec4, light_rows>;

  std::vector<Rows> lights_;
  GlBuffer light_buffer_, index_buffer_;
  GlTexture light_texture_, index_texture_;
};

}  // namespace lightwalk
