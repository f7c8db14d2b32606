// One frame: catch up with the world, plan, then run the passes.
#include "engine/render/renderer.hpp"

#include <algorithm>
#include <set>

#include "engine/core/error.hpp"
#include "engine/render/canvas.hpp"
#include "engine/render/planner.hpp"
#include "engine/render/rehearsal.hpp"
#include "engine/render/sky_pass.hpp"
#include "engine/render/surface_pass.hpp"
#include "engine/render/uploads.hpp"

namespace lightwalk {
namespace {

/// With depth from 0 to 1, a close near plane costs no precision, and small models need one.
/// With OpenGL's original −1 to 1, precision is in proportion to the near plane's distance.
float near_plane_of(const View& view) {
  return furthest_near_plane(view) * (GLEW_ARB_clip_control ? 0.02f : 1.0f);
}

TextureFilter affordable(TextureFilter filter) {
  return is_software_renderer() ? std::min(filter, TextureFilter::trilinear) : filter;
}

/// Sets all the state that the passes rely on, whatever overlays have done to it, and clears.
void begin_frame(vec3 background) {
  if (GLEW_ARB_clip_control) glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
  for (const GLenum feature : {GL_BLEND, GL_DITHER, GL_SCISSOR_TEST}) glDisable(feature);
  glEnable(GL_DEPTH_TEST);
  glDepthMask(GL_TRUE);
  glActiveTexture(GL_TEXTURE0);
  glClearColor(background.r, background.g, background.b, 1);
  glClearDepth(0);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

/// Leaves OpenGL as overlays expect it.
void end_frame() {
  if (GLEW_ARB_clip_control) glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
  glDisable(GL_DEPTH_TEST);
  glBindVertexArray(0);
}

void upload_meshes(const Drawables& drawables) {
  std::set<MeshLevels*> all;
  if (!drawables.lights().empty()) all.insert(&drawables.bulb());
  for (const NodeId id : drawables.shapes()) {
    for (const Shape::Piece& piece : drawables[id].shape->pieces) all.insert(piece.levels.get());
  }
  for (MeshLevels* levels : all) {
    for (DrawMesh* mesh : levels->make_usual_levels()) uploaded(*mesh);
  }
}

}  // namespace

struct Renderer::Parts {
  RenderSettings settings;
  SurfacePass surfaces;
  SkyPass sky;
  Drawables drawables;
  Planner planner;
  std::optional<Canvas> canvas;
  FrameStats stats;

  FrameStats run_passes(const World& world, const FramePlan& plan, const View& view,
                        const Canvas& target) {
    FrameStats counted{.lights = plan.lights.size()};
    const Frame frame{world, plan, frustum_of(view), clip_from_relative(view, near_plane_of(view)),
                      counted};
    target.bind();
    begin_frame(haze_color(world));
    surfaces.draw(frame);
    sky.draw(frame);
    end_frame();
    target.resolve();
    return counted;
  }

  const Canvas& last_frame() const {
    if (!canvas) throw Error("nothing has been drawn yet; call draw first");
    return *canvas;
  }
};

Renderer::Renderer(const Path& shader_folder, const RenderSettings& settings)
    : parts_(std::make_unique<Parts>(
          Parts{.settings = settings,
                .surfaces = SurfacePass(shader_folder, affordable(settings.filter)),
                .sky = SkyPass(shader_folder)})) {}

Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::prepare(const World& world) {
  parts_->drawables.update(world);
  upload_meshes(parts_->drawables);
  const View tiny{.size = ivec2(8)};
  parts_->run_passes(world, plan_rehearsal(world, parts_->drawables), tiny,
                     Canvas(tiny.size, parts_->settings.msaa));
  finish();
}

void Renderer::draw(const World& world, const View& view) {
  Parts& parts = *parts_;
  if (!parts.canvas || parts.canvas->size() != view.size) {
    parts.canvas.emplace(view.size, parts.settings.msaa);
  }
  parts.drawables.update(world);
  const FramePlan& plan = parts.planner.plan(world, parts.drawables, view, parts.settings);
  parts.stats = parts.run_passes(world, plan, view, *parts.canvas);
}

void Renderer::finish() {
  glFinish();
}

Image Renderer::picture() {
  return parts_->last_frame().read();
}

void Renderer::present() {
  parts_->last_frame().present();
}

FrameStats Renderer::stats() const {
  return parts_->stats;
}

std::string opengl_renderer_name() {
  const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  return name ? name : "";
}

bool is_software_renderer() {
  const std::string name = opengl_renderer_name();
  const std::array<std::string_view, 4> software{"llvmpipe", "softpipe", "SwiftShader", "Software"};
  return std::ranges::any_of(
      software, [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

}  // namespace lightwalk
