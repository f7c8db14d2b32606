// One frame: catch up with the world, plan, then run the passes.
#include "engine/render/renderer.hpp"

#include <algorithm>
#include <set>

#include "engine/core/error.hpp"
#include "engine/core/progress.hpp"
#include "engine/render/canvas.hpp"
#include "engine/render/glow_pass.hpp"
#include "engine/render/line_pass.hpp"
#include "engine/render/picker.hpp"
#include "engine/render/planner.hpp"
#include "engine/render/rehearsal.hpp"
#include "engine/render/see_through_pass.hpp"
#include "engine/render/sky_pass.hpp"
#include "engine/render/surface_pass.hpp"
#include "engine/render/uploads.hpp"
#include "engine/render/water_pass.hpp"

namespace lightwalk {
namespace {

/// With depth from 0 to 1, a close near plane costs no precision, and small models need one.
/// With OpenGL's original −1 to 1, precision is in proportion to the near plane's distance.
float near_plane_of(const View& view) {
  return furthest_near_plane(view) * (GLEW_ARB_clip_control ? 0.02f : 1.0f);
}

RenderSettings affordable(RenderSettings settings) {
  if (is_software_renderer()) settings.filter = std::min(settings.filter, TextureFilter::trilinear);
  return settings;
}

/// Sets all the state that the passes rely on, whatever overlays have done to it, and clears.
/// Given a pixel, only that is cleared and drawn.
void begin_frame(const Canvas& target, vec3 background, std::optional<ivec2> pixel = {}) {
  target.bind();
  if (GLEW_ARB_clip_control) glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
  for (const GLenum feature : {GL_BLEND, GL_DITHER, GL_SCISSOR_TEST}) glDisable(feature);
  if (pixel) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(pixel->x, pixel->y, 1, 1);
  }
  glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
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
  for (const GLenum feature : {GL_DEPTH_TEST, GL_CULL_FACE, GL_SCISSOR_TEST}) glDisable(feature);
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

/// Lines and greys are easier to read against one colour.
bool shows_sky(const World& world) {
  const auto modes = inherited<Modes>(world.nodes);
  return !modes.wireframe && !modes.depth_picture;
}

vec3 background_of(const World& world) {
  if (inherited<Modes>(world.nodes).depth_picture) return vec3(0);
  return world.sky && shows_sky(world) ? world.sky->horizon : world.background;
}

Frame frame_of(const World& world, const FramePlan& plan, const View& view, FrameStats& stats) {
  return {world,
          plan,
          view,
          frustum_of(view),
          clip_from_relative(view, near_plane_of(view)),
          background_of(world),
          stats};
}

const Canvas& fitted(std::optional<Canvas>& canvas, ivec2 size, int samples) {
  if (!canvas || canvas->size() != size) canvas.emplace(size, samples);
  return *canvas;
}

/// The least and greatest distance in a depth buffer, at least a hundredth apart.
vec2 span_of(const std::vector<float>& depths, float near_plane) {
  vec2 extremes(0, 1);
  for (const float depth : depths) {
    if (depth > 0) extremes = {std::max(extremes.x, depth), std::min(extremes.y, depth)};
  }
  if (!GLEW_ARB_clip_control) extremes = 2.0f * extremes - 1.0f;
  const vec2 span = near_plane / max(extremes, 1e-20f);
  return {span.x, std::max(span.y, span.x * 1.01f)};
}

std::shared_ptr<ShaderLibrary> library_in_context(const Path& folder) {
  if (GLEW_VERSION_3_3 && glGetString(GL_VERSION)) return std::make_shared<ShaderLibrary>(folder);
  throw Error(
      "a Renderer needs OpenGL; first make a Window or an OffscreenContext, or call load_opengl in "
      "a context of your own");
}

void require_within(ivec2 size, ivec2 pixel) {
  if (all(greaterThanEqual(pixel, ivec2(0))) && all(lessThan(pixel, size))) return;
  throw Error(fmt::format("the pixel {},{} is outside the picture; choose one from 0,0 to {},{}",
                          pixel.x, pixel.y, size.x - 1, size.y - 1));
}

}  // namespace

struct Renderer::Parts {
  Parts(std::shared_ptr<ShaderLibrary> library, const RenderSettings& chosen)
      : settings(chosen), shaders(std::move(library)) {}

  RenderSettings settings;
  std::shared_ptr<ShaderLibrary> shaders;
  SurfacePass surfaces{*shaders, affordable(settings)};
  SkyPass sky{*shaders};
  WaterPass water{*shaders};
  SeeThroughPass see_through;
  GlowPass glows{*shaders};
  LinePass lines{*shaders};
  Drawables drawables;
  Planner planner;
  std::optional<Canvas> canvas;
  std::optional<Canvas> scratch;  ///< For what is drawn only to be read back.
  FrameStats stats;
  std::vector<std::pair<NodeId, Program*>> programs;  ///< Those of the last frame, in its order.

  /// Plans a frame and uploads what it needs.
  Frame set_up(const World& world, const View& view, FrameStats& counted) {
    drawables.update(world);
    const Frame frame =
        frame_of(world, planner.plan(world, drawables, view, settings), view, counted);
    surfaces.upload(frame, drawables);
    return frame;
  }

  /// Draws a depth picture's surfaces once beforehand, to learn how near and far they are.
  void fit_depth_span(Frame& frame) {
    const auto shows_depth = [](const Batch& batch) { return batch.style->modes.depth_picture; };
    if (std::ranges::none_of(frame.plan.batches, shows_depth)) return;
    begin_frame(fitted(scratch, frame.view.size, 0), frame.background);
    for (const Batch& batch : frame.plan.batches) {
      if (shows_depth(batch)) surfaces.draw(frame, batch);
    }
    frame.depth_span = span_of(scratch->read_depths(), near_plane_of(frame.view));
  }

  void draw_surfaces(const Frame& frame, std::optional<TriangleId> left_out = {}) {
    water.update(frame.world.nodes, drawables);
    if (shows_sky(frame.world) && settings.skips_hidden) water.hide_beds(frame);
    surfaces.draw(frame);
    if (shows_sky(frame.world)) {
      sky.draw(frame);
      water.draw(frame, drawables);
    }
    see_through.draw(frame, surfaces, left_out);
  }

  void run_passes(const Frame& frame, std::span<const Line> guides, const Canvas& target) {
    begin_frame(target, frame.background);
    draw_surfaces(frame);
    if (shows_sky(frame.world)) glows.draw(frame, drawables);
    lines.draw(frame, guides);
    end_frame();
    target.resolve();
  }

  void note_programs(const Frame& frame) {
    programs.clear();
    for (const Batch& batch : frame.plan.batches) {
      Program* program = &surfaces.program_of(frame, batch);
      const std::span<const NodeId> nodes = batch.ground
                                                ? std::span(&batch.ground->node, 1)
                                                : batch.members.in(frame.plan.instance_nodes);
      for (const NodeId id : nodes) programs.emplace_back(id, program);
    }
  }

  const Canvas& last_frame() const {
    if (!canvas) throw Error("nothing has been drawn yet; call draw first");
    return *canvas;
  }

  const Canvas& last_frame_like(const Parts& other) const {
    if (last_frame().size() == other.last_frame().size()) return *canvas;
    throw Error("the two pictures differ in size; draw both at one size");
  }
};

Renderer::Renderer(const Path& shader_folder, const RenderSettings& settings)
    : Renderer(std::make_unique<Parts>(library_in_context(shader_folder), settings)) {}

Renderer::Renderer(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

Renderer Renderer::twin() const {
  return Renderer(std::make_unique<Parts>(parts_->shaders, parts_->settings));
}

void Renderer::prepare(const World& world) {
  const Progress progress("Preparing meshes and shaders");
  parts_->drawables.update(world);
  upload_meshes(parts_->drawables);
  const FramePlan plan = plan_rehearsal(world, parts_->drawables);
  FrameStats unused;
  const Frame frame = frame_of(world, plan, {.size = ivec2(8)}, unused);
  parts_->surfaces.upload(frame, parts_->drawables);
  parts_->run_passes(frame, {}, Canvas(frame.view.size, parts_->settings.msaa));
  finish();
}

void Renderer::draw(const World& world, const View& view, std::span<const Line> lines) {
  Parts& parts = *parts_;
  const Canvas& target = fitted(parts.canvas, view.size, parts.settings.msaa);
  Frame frame = parts.set_up(world, view, parts.stats);
  parts.stats = {.lights = frame.plan.lights.size()};
  parts.fit_depth_span(frame);
  parts.run_passes(frame, lines, target);
  parts.note_programs(frame);
}

std::optional<Picked> Renderer::pick(const World& world, const View& view, ivec2 pixel) {
  require_within(view.size, pixel);
  const Canvas& target = fitted(parts_->scratch, view.size, 0);
  FrameStats unused;
  const Frame frame = parts_->set_up(world, view, unused);
  begin_frame(target, frame.background, pixel);
  std::optional<Picked> picked = pick_surface(frame, parts_->surfaces, pixel);
  if (picked) {
    const vec4 texel = target.color_at(pixel);
    picked->texture = texel;
    picked->opacity = texel.a;
  }
  if (picked && picked->opacity < 1) {
    begin_frame(target, frame.background, pixel);
    parts_->draw_surfaces(frame, TriangleId{picked->member, picked->triangle});
    picked->behind = target.color_at(pixel);
  }
  end_frame();
  return picked;
}

vec3 Renderer::color_at(ivec2 pixel) {
  require_within(parts_->last_frame().size(), pixel);
  return parts_->last_frame().color_at(pixel);
}

void Renderer::take_right_of(Renderer& other, int first_column) {
  parts_->last_frame_like(*other.parts_).take_right_of(other.parts_->last_frame(), first_column);
}

void Renderer::show_difference(Renderer& other, float gain) {
  const Canvas& canvas = parts_->last_frame_like(*other.parts_);
  std::array<uint8_t, 256> amplified{};
  for (int i = 0; i < 256; ++i)
    amplified[i] = std::lround(std::clamp(gain * float(i), 0.0f, 255.0f));
  Image ours = canvas.read();
  const Image theirs = other.picture();
  for (size_t i = 0; i < ours.rgba.size(); ++i) {
    ours.rgba[i] = i % 4 == 3 ? 255 : amplified[std::abs(ours.rgba[i] - theirs.rgba[i])];
  }
  canvas.write(ours);
}

bool Renderer::reload_shaders() {
  return parts_->shaders->reload();
}

std::vector<ShaderVariable> Renderer::shader_variables(NodeId id) const {
  const auto& programs = parts_->programs;
  if (programs.empty()) return {};
  const auto found = std::ranges::find(programs, id, [](const auto& it) { return it.first; });
  return (found != programs.end() ? *found : programs[0]).second->variables();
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
