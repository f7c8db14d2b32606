// Draws a world. The same renderer serves the window and the commands that have none.
#pragma once

#include <memory>
#include <string>

#include "engine/core/files.hpp"
#include "engine/core/image.hpp"
#include "engine/render/settings.hpp"
#include "engine/render/view.hpp"
#include "engine/scene/world.hpp"

namespace lightwalk {

/// What the last frame took.
struct FrameStats {
  size_t triangles = 0;
  size_t draws = 0;
  size_t lights = 0;  ///< Those that are on and can reach something in view.
};

/// Needs a current OpenGL 3.3 context for all its life. It may be handed any world at any time:
/// a picture depends on the world, the view and the settings, and never on earlier frames.
class Renderer {
 public:
  Renderer(const Path& shader_folder, const RenderSettings& settings);
  Renderer(Renderer&&) noexcept;
  Renderer& operator=(Renderer&&) noexcept;
  ~Renderer();

  /// Uploads a world's meshes and textures, and compiles every shader that it can need however
  /// its lights move or are switched. Without this, `draw` does each when it first needs it.
  void prepare(const World& world);

  /// Draws into the renderer's own framebuffer. Throws if the driver cannot make one that large.
  void draw(const World& world, const View& view);

  /// Waits until the last frame is complete.
  void finish();

  /// The last frame. Every pixel is opaque.
  Image picture();

  /// Copies the last frame to the window's framebuffer, which stays bound for overlays.
  void present();

  FrameStats stats() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// The driver's name for the device behind the current context.
std::string opengl_renderer_name();

/// Whether the current context draws with the CPU.
bool is_software_renderer();

}  // namespace lightwalk
