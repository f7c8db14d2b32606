// What every pass of one frame is given.
#pragma once

#include "engine/render/frame_plan.hpp"
#include "engine/render/renderer.hpp"

namespace lightwalk {

struct Frame {
  const World& world;
  const FramePlan& plan;
  View view;
  Frustum frustum;
  mat4 clip_from_relative;
  vec3 background;        ///< The colour of empty space below the horizon, and of fog.
  FrameStats& stats;      ///< Each pass adds what it draws.
  vec2 depth_span{1, 2};  ///< The distances that a depth picture shows lightest and darkest.
};

}  // namespace lightwalk
