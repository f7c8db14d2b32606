// Loads OpenGL through GLEW.
#include "engine/platform/opengl_loader.hpp"

#include <GL/glew.h>

#include "engine/core/error.hpp"

namespace lightwalk {

void load_opengl() {
  // Under EGL this reports a missing GLX display after loading everything, so the version decides.
  glewInit();
  const auto* version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
  if (version && GLEW_VERSION_3_3) return;
  throw Error(
      fmt::format("OpenGL 3.3 is needed and this system offers {}; update the graphics driver, or "
                  "install Mesa (libgl1-mesa-dri) and set LIBGL_ALWAYS_SOFTWARE=1",
                  version ? version : "none"));
}

}  // namespace lightwalk
