// All of Lightwalk::engine: the simulation, and drawing it in a window or off screen.
#pragma once

#include "engine/platform/offscreen_context.hpp"
#include "engine/platform/opengl_loader.hpp"
#include "engine/platform/window.hpp"
#include "engine/render/renderer.hpp"
#include "engine/runner/runner.hpp"
#include "engine/scene/interpolation.hpp"
#include "engine/sound/speaker.hpp"
#include "lightwalk/simulation.hpp"
