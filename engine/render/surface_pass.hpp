// The pass that draws a plan's batches: every lit surface, and the bulbs of lights.
#pragma once

#include "engine/render/faces.hpp"
#include "engine/render/light_table.hpp"
#include "engine/render/shader_library.hpp"
#include "engine/render/shadow_pass.hpp"
#include "engine/scene/sky_color.hpp"

namespace lightwalk {

/// One triangle of a batch.
struct TriangleId {
  uint32_t member = 0;  ///< In the plan's instances or blocks.
  uint32_t index = 0;   ///< Among that member's triangles.
};

class SurfacePass {
 public:
  SurfacePass(ShaderLibrary& shaders, const RenderSettings& settings)
      : shaders_(shaders), settings_(settings), shadows_(shaders, settings) {}

  /// Uploads the plan's ground and lights, and updates the shadows. Call it before the frame
  /// begins.
  void upload(const Frame& frame, const Drawables& drawables);

  const ShadowPass& shadows() const { return shadows_; }

  /// Draws every batch that is not see-through.
  void draw(const Frame& frame);

  /// Draws one batch in its style.
  void draw(const Frame& frame, const Batch& batch);

  /// Draws some triangles of one of a batch's instances, in the order of `indices`.
  void draw_listed(const Frame& frame, const Batch& batch, uint32_t instance,
                   std::span<const uint32_t> indices);

  /// Fills one triangle with just its texture, or white, under its batch's culling and depth test.
  void draw_texture_of(const Frame& frame, const Batch& batch, Side side, TriangleId triangle);

  /// The program that gives a batch its colours.
  Program& program_of(const Frame& frame, const Batch& batch);

 private:
  Program& program_for(const SurfaceVariant& variant);
  Program& begin(const Frame& frame, const Batch& batch, Coat coat);
  void draw_coat(const Frame& frame, const Batch& batch, Coat coat);

  ShaderLibrary& shaders_;
  RenderSettings settings_;
  bool is_software_ = is_software_renderer();
  ShadowPass shadows_;
  std::vector<std::pair<SurfaceVariant, Program*>> programs_;  ///< A few dozen at most.
  LightTable lights_;
  SkyColors sky_{};
};

}  // namespace lightwalk
