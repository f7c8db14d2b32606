// What every pass of one frame is given.
#pragma once

#include "engine/render/frame_plan.hpp"
#include "engine/render/renderer.hpp"

namespace lightwalk {

struct Frame {
  const World& world;
  const FramePlan& plan;
  Frustum frustum;
  mat4 clip_from_relative;
  FrameStats& stats;  ///< Each pass adds what it draws.
};

/// The colour of empty space below the horizon, and of fog.
inline vec3 haze_color(const World& world) {
  return world.sky ? world.sky->horizon : world.background;
}

}  // namespace lightwalk
