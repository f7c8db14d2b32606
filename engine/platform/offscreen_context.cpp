// Creates a context on EGL's surfaceless platform.
#include "engine/platform/offscreen_context.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include "engine/core/error.hpp"
#include "engine/core/os.hpp"
#include "engine/platform/opengl_loader.hpp"

namespace lightwalk {
namespace {

/// EGL gives the whole process the same display, so no context may terminate it.
EGLDisplay display() {
  return eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
}

[[noreturn]] void refuse() {
  throw Error(
      "OpenGL 3.3 is not available for drawing without a window; install Mesa's EGL driver "
      "(libegl-mesa0 and libgl1-mesa-dri)");
}

EGLContext create_context(OffscreenContext::Profile profile) {
  // Otherwise Mesa warns about each graphics device that it tries and cannot use.
  os::default_variable("EGL_LOG_LEVEL", "fatal");
  if (!eglInitialize(display(), nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API)) refuse();
  const EGLint profile_bit = profile == OffscreenContext::Profile::core
                                 ? EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT
                                 : EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT;
  const EGLint wishes[] = {EGL_CONTEXT_MAJOR_VERSION,
                           3,
                           EGL_CONTEXT_MINOR_VERSION,
                           3,
                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                           profile_bit,
                           EGL_NONE};
  EGLContext context = eglCreateContext(display(), EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wishes);
  if (context == EGL_NO_CONTEXT) refuse();
  return context;
}

void destroy_context(EGLContext context) {
  if (eglGetCurrentContext() == context) {
    eglMakeCurrent(display(), EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  }
  eglDestroyContext(display(), context);
}

}  // namespace

OffscreenContext::OffscreenContext(Profile profile)
    : context_(create_context(profile), destroy_context) {
  make_current();
  load_opengl();
}

void OffscreenContext::make_current() const {
  if (!eglMakeCurrent(display(), EGL_NO_SURFACE, EGL_NO_SURFACE, context_.get())) refuse();
}

void OffscreenContext::close_driver() {
  eglTerminate(display());
}

}  // namespace lightwalk
