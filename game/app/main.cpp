// Lightwalk: walk through a lit landscape, bump into things, and play with its lights.
// Every light can be switched, a lamp can be moved, and each term of the lighting equation
// has a key. A capital means Shift and that letter. Close the window to quit.
//
// Moving
//   w a s d             Walk or fly
//   mouse               Look around, or drag to orbit a model
//   left right up down  Look around
//   shift               Run
//   space               Jump, or rise when flying
//   c                   Sink when flying
//   wheel               Zoom on a model, or set the flying speed
//   f                   Camera mode: walk, fly, lab
//   y                   Go to the next bookmark
//   e                   Use, pick up or put down
//
// Lights
//   1 2 3 4 5 6         Switch a light each
//   [ ]                 Choose a light
//   t                   Switch the chosen light
//   g                   Grab it, or leave it
//   wheel               Distance of the grabbed light
//   page_up page_down   Turn the wheel
//
// The game
//   h f1                Show or hide this help
//   click               Capture the mouse
//   escape              Release it, and open the menu
//   f5                  Save everything
//   f9                  Load that save
//   f8                  Take back the last load
//   f11                 Fill the screen, or return to a window
//   f12                 Save a screenshot
//
// The lighting equation
//   M m                 Ambient off and on
//   N n                 Diffuse off and on
//   B b                 Specular off and on
//   H                   Half vector on or off
//
// The camera in lab mode
//   up down             Pitch by ±1°
//   left right          Yaw by ±1°
//   a d                 Roll by ±1°
//   w s                 One unit forward or back
//
// The selection
//   v                   Each in turn, then all
//   + -                 Shininess ±2 (= works as +)
//   i j k l             Scale x ±0.5, y ±0.5
//   r                   Reset the scale
//   0 9                 Spot cone ±1°
//   8 7                 Spot exponent ±3
//   . ,                 Subdivision or sphere detail ±1
//
// The lab
//   tab                 The inspector; then click a pixel to probe it
//   enter backspace     A lesson's next or previous step
//   right-click         A menu of the lesson's switches
//   f2                  Wireframe
//   f3                  Depth method
//   f4                  Back-face culling
//   f6                  Bounding volumes
//   f7                  Make a classic mistake
//   p                   Pause all but the camera
//   o                   Advance by one tick
//   home                Hold to rewind; faster with Shift
//   O                   Slow motion
//
// The editor
//   f10                 Open or leave the editor
//   control+z control+y Undo and redo, there or anywhere
//   control+s control+d Save the world; duplicate
//   1 … 7               Move, turn, scale, and four brushes
//   delete g f          Delete; drop to the ground; find
//   [ ]                 A smaller or larger brush

#include <cstdio>

#include "engine/core/error_report.hpp"
#include "engine/core/os.hpp"
#include "game/app/options.hpp"
#include "game/app/progress_view.hpp"

int main(int count, char** arguments) {
  constexpr int refused_or_failed = 2;
  lightwalk::os::survive_file_size_limit();
  try {
    const std::optional<lightwalk::Options> options =
        lightwalk::parse_command_line(count, arguments);
    const std::jthread progress = lightwalk::print_progress();
    return options ? options->command(*options) : 0;
  } catch (const std::bad_alloc&) {
    std::fputs("there is not enough memory; use a smaller world or picture\n", stderr);
  } catch (const lightwalk::Error& error) {
    std::fputs(report(error).c_str(), stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
  return refused_or_failed;
}
