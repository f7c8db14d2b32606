// A frame that shows nothing, but uses every shader that a world can need.
#pragma once

#include "engine/render/frame_plan.hpp"

namespace lightwalk {

/// One batch for each kind of surface in the world under each number of lights that has a shader
/// of its own. Drivers finish compiling only when something is drawn, so linking is not enough.
FramePlan plan_rehearsal(const World& world, const Drawables& drawables);

}  // namespace lightwalk
