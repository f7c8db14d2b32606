// The pass that draws a plan's batches: every lit surface, and the bulbs of lights.
#pragma once

#include <deque>

#include "engine/render/light_table.hpp"

namespace lightwalk {

class SurfacePass {
 public:
  SurfacePass(Path shader_folder, TextureFilter filter)
      : shader_folder_(std::move(shader_folder)), filter_(filter) {}

  void draw(const Frame& frame);

 private:
  Program& program_for(const SurfaceVariant& variant);
  void draw_batch(const Frame& frame, const Batch& batch);

  Path shader_folder_;
  TextureFilter filter_;
  std::deque<std::pair<SurfaceVariant, Program>> programs_;  ///< A few dozen at most.
  LightTable lights_;
};

}  // namespace lightwalk
