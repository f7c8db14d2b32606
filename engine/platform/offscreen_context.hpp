// OpenGL without a window or a display.
#pragma once

#include <memory>

namespace lightwalk {

/// An OpenGL 3.3 context that is current on the creating thread, with its functions loaded.
/// It must outlive every Renderer that uses it.
class OffscreenContext {
 public:
  /// The compatibility profile also has the fixed-function pipeline, which the engine never uses.
  enum class Profile { core, compatibility };

  /// Throws an Error if the system has no such context to give.
  explicit OffscreenContext(Profile profile = Profile::core);

  /// Makes this the current context again, after another one was.
  void make_current() const;

  /// Once every context has gone, lets the driver finish writing its cache of shaders. It drops the
  /// rest when a program just exits.
  static void close_driver();

 private:
  std::unique_ptr<void, void (*)(void*)> context_;
};

}  // namespace lightwalk
