// Shows how far long jobs have come, in the terminal and in the window.
#pragma once

#include <functional>
#include <thread>

#include "engine/platform/window.hpp"
#include "engine/scene/world.hpp"

namespace lightwalk {

/// Starts a thread that prints a line to stderr for each second of work. It ends with its owner.
std::jthread print_progress();

using Load = std::function<World()>;

/// Runs `load` on another thread, and if that takes long, calls `show_frame` until it is done.
World load_patiently(const Load& load, const std::function<void()>& show_frame);

/// The same when there is no window yet. If one is needed it is opened, and left for the game.
World load_before_window(const Load& load, ivec2 size, std::optional<Window>& window);

/// Covers a window of this size with the job that is under way. Call it within an overlay's frame.
void draw_progress(ivec2 window);

}  // namespace lightwalk
