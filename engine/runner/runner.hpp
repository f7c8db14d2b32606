// A window and a loop, for a program that wants none of its own.
#pragma once

#include <functional>
#include <string>

#include "engine/input/keyboard.hpp"
#include "engine/physics/simulation.hpp"
#include "engine/render/settings.hpp"
#include "engine/serial/world_format.hpp"

namespace lightwalk {

/// What `run` needs to know of a program. All of it may be left out.
struct App {
  std::string title = "Lightwalk";
  ivec2 size{1280, 720};
  RenderSettings settings;

  /// The program's rules. Called 60 times a second, after bodies and the camera have moved. If it
  /// throws an Error, its changes on that tick are dropped and the window shows the message.
  std::function<void(World&, Simulation&, const TickInput&)> tick;

  /// The text at the top of the window.
  std::function<std::string(const World&)> caption;
};

/// Plays a finished world until the window is closed, and returns it as it was then. W, A, S, D,
/// the arrows, shift, space and C move the camera. A click captures the mouse, escape releases
/// it, and tab opens the inspector.
World run(World world, const WorldFormat& format, const App& app = {});

}  // namespace lightwalk
