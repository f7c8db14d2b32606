// Probes the X server. Its headers define common words as macros, so they stay in this file.
#include "engine/platform/display.hpp"

#include <memory>

#include "engine/core/error.hpp"

#include <GL/glx.h>

namespace lightwalk {

void require_display() {
  const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(nullptr), XCloseDisplay);
  if (!display) {
    throw Error(
        "there is no display to open a window on; run it on a desktop, or draw a picture "
        "with 'lightwalk render WORLD -o OUT.png'");
  }
  int attributes[] = {GLX_RGBA, GLX_DOUBLEBUFFER, None};
  const std::unique_ptr<XVisualInfo, int (*)(void*)> visual(
      glXChooseVisual(display.get(), DefaultScreen(display.get()), attributes), XFree);
  if (!visual) {
    throw Error(
        "this display has no OpenGL, and Lightwalk needs OpenGL 3.3; install Mesa or your "
        "graphics card's driver");
  }
}

}  // namespace lightwalk
