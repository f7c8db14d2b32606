// Draws a world. The same renderer serves the window and the commands that have none.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "engine/core/files.hpp"
#include "engine/core/image.hpp"
#include "engine/render/lines.hpp"
#include "engine/render/picked.hpp"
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
/// a picture depends on the world, the view and the settings, and never on earlier frames. The
/// one exception is that shadows may lag a sun that turns from tick to tick; see ShadowPass.
class Renderer {
 public:
  Renderer(const Path& shader_folder, const RenderSettings& settings);
  Renderer(Renderer&&) noexcept;
  Renderer& operator=(Renderer&&) noexcept;
  ~Renderer();

  /// Another renderer with the same settings, which shares this one's shaders and their reloads.
  Renderer twin() const;

  /// Uploads a world's meshes and textures, and compiles every shader that it can need however
  /// its lights move or are switched. Without this, `draw` does each when it first needs it.
  void prepare(const World& world);

  /// Draws into the renderer's own framebuffer. Throws if the driver cannot make one that large.
  void draw(const World& world, const View& view, std::span<const Line> lines = {});

  /// Waits until the last frame is complete.
  void finish();

  /// The last frame. Every pixel is opaque.
  Image picture();

  /// Copies the last frame to the window's framebuffer, which stays bound for overlays.
  void present();

  FrameStats stats() const;

  /// A pixel of the last frame, from 0 to 1. Pixels count from the top left; throws for one that
  /// is outside the picture.
  vec3 color_at(ivec2 pixel);

  /// The surface that `draw` shows at the centre of a pixel, if any; in a wireframe, the face.
  /// The last frame is kept.
  std::optional<Picked> pick(const World& world, const View& view, ivec2 pixel);

  /// Replaces the last frame, from a column on, by another renderer's of the same size.
  void take_right_of(Renderer& other, int first_column);

  /// Turns the last frame into gain · |it − another renderer's of the same size|.
  void show_difference(Renderer& other, float gain);

  /// Recompiles the shaders if one of their files has changed, and says whether it did. For each
  /// change that does not compile it throws once, with the file and line, and the last good
  /// shaders stay in use. Cheap enough to call several times a second.
  bool reload_shaders();

  /// The attributes and uniforms of the program that drew a node in the last frame; failing that,
  /// of the one that drew the first surface.
  std::vector<ShaderVariable> shader_variables(NodeId id) const;

 private:
  struct Parts;
  explicit Renderer(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

/// The driver's name for the device behind the current context.
std::string opengl_renderer_name();

/// Whether the current context draws with the CPU.
bool is_software_renderer();

}  // namespace lightwalk
