// Sets each batch's shader, material and lights, and draws it.
#include "engine/render/surface_pass.hpp"

#include "engine/render/cover_textures.hpp"
#include "engine/render/patch_buffers.hpp"
#include "engine/render/sky_dome.hpp"
#include "engine/render/uploads.hpp"

namespace lightwalk {
namespace {

/// All uploads come before the first draw, so that a GPU never waits for a buffer in use.
void upload_patches(const FramePlan& plan) {
  for (const GroundPlan& seen : plan.grounds) {
    Ground& ground = *seen.ground;
    if (!ground.buffers) ground.buffers = std::make_shared<PatchBuffers>();
    ground.buffers->catch_up(ground.tree, seen.terrain->tints);
    ground.buffers->begin_frame(plan.blocks.size());
  }
  for (const Batch& batch : plan.batches) {
    if (!batch.ground) continue;
    const Ground& ground = *batch.ground->ground;
    for (const PatchBlock& block : batch.members.in(plan.blocks)) {
      ground.buffers->require(*ground.tree, block.patch, batch.ground->terrain->tints);
    }
  }
}

void upload_covers(const Frame& frame, TextureFilter filter) {
  for (const GroundPlan& seen : frame.plan.grounds) {
    if (!seen.cover) continue;
    if (!seen.ground->cover) seen.ground->cover = std::make_shared<CoverTextures>();
    seen.ground->cover->update(frame.world.nodes, seen, filter);
  }
}

void set_world(Program& program, const Frame& frame, const SurfaceVariant& variant) {
  program.set("clip_from_relative", frame.clip_from_relative);
  program.set("paint.world_ambient", as_light(frame.world, frame.world.ambient));
  if (variant.fog) {
    program.set("paint.fog_color", frame.background);
    program.set("paint.fog_density", 1 / frame.world.fog->distance);
  }
  if (variant.wireframe) program.set("background", as_light(frame.world, frame.background));
  if (variant.coat == Coat::blank) program.set("background", frame.background);
  if (variant.coat == Coat::depth) program.set("depth_span", frame.depth_span);
  if (variant.mixed_spaces) {
    program.set("camera_from_world", transpose(world_from_camera(frame.view)));
  }
}

/// Every term holds one of the material's colours, so these take the exposure at no cost.
void set_material(Program& program, const Material& material, const World& world) {
  const Reflectance reflects = as_light(world, reflectance_of(material, world.lighting));
  const auto* tone = world.nodes.find<ToneMapping>(Tree::root);
  const float exposure = tone ? tone->exposure : 1;
  program.set("paint.ambient", reflects.ambient * exposure);
  program.set("paint.diffuse", reflects.diffuse * exposure);
  program.set("paint.specular", reflects.specular * exposure);
  program.set("paint.emissive", as_light(world, material.emissive) * exposure);
  program.set("paint.shininess", material.shininess);
  program.set("paint.half_vector", float(reflects.half_vector));
}

void set_ground(Program& program, const GroundPlan& seen) {
  const double repeat = seen.terrain->texture_size;
  const glm::dvec2 uv_at_eye = fract(glm::dvec2(seen.local_eye.x, seen.local_eye.z) / repeat);
  program.set("local_eye", seen.local_eye);
  program.set("relative_from_offset", seen.relative_from_offset);
  program.set("detail_metric", seen.detail_metric);
  program.set("slide_span", slide_span);
  program.set("texture_map", vec3(uv_at_eye, 1 / repeat));
}

void show_side(Program& program, const Batch& batch, Side side) {
  // Clip y points down, so the outside is clockwise. Mirroring reverses that, and the sign of the
  // cofactor matrix.
  glFrontFace(batch.mirrored ? GL_CCW : GL_CW);
  glCullFace(side == Side::inside ? GL_FRONT : GL_BACK);
  (side == Side::both ? glDisable : glEnable)(GL_CULL_FACE);
  const bool is_mirrored = batch.mirrored && !batch.style->mistakes.model_matrix_normals;
  const bool is_reversed = side == Side::inside && lights_sides_apart(batch);
  program.set("turns_to_eye", int(side == Side::both));
  program.set("normal_sign", is_mirrored != is_reversed ? -1.0f : 1.0f);
}

/// Without a test depth is still written, which keeps the sky out. Of two triangles that are
/// equally far, a painter leaves the later one.
GLenum depth_test_of(DepthMethod method) {
  if (method == DepthMethod::none) return GL_ALWAYS;
  return method == DepthMethod::painter ? GL_GEQUAL : GL_GREATER;
}

Coat coat_of(const Batch& batch) {
  return batch.style->modes.depth_picture ? Coat::depth : Coat::lit;
}

SurfaceVariant variant_in(const Frame& frame, const Batch& batch, Coat coat) {
  if (coat != Coat::lit) return unlit_variant_for(batch, coat);
  return variant_for(frame.world, frame.plan.light_kinds, batch, lamps_of(frame.plan, batch).count);
}

size_t triangles_in(const FramePlan& plan, const Batch& batch) {
  if (batch.mesh) return batch.mesh->mesh.triangle_count() * batch.members.count;
  size_t count = 0;
  for (const PatchBlock& block : batch.members.in(plan.blocks)) count += triangle_count(block);
  return count;
}

}  // namespace

void SurfacePass::upload(const Frame& frame, const Drawables& drawables) {
  glActiveTexture(GL_TEXTURE0);
  sky_ = sky_colors_of(frame.world);
  upload_covers(frame, settings_.filter);
  shadows_.update(frame, drawables);
  upload_patches(frame.plan);
  lights_.upload(frame);
}

void SurfacePass::draw(const Frame& frame) {
  constexpr size_t triangles_per_handover = 16'000;
  size_t handed_over = frame.stats.triangles;
  for (size_t i = 0; i < frame.plan.batches.size(); ++i) {
    // Near things are many pixels and far things many vertices. A software rasteriser can shade
    // the former on its own threads while this one works through the latter.
    // Covered ground has the dearest pixels, so they are handed over after each band of it.
    const GroundPlan* ended =
        i > 0 && !frame.plan.batches[i].ground ? frame.plan.batches[i - 1].ground : nullptr;
    if (is_software_ && ((i > 0 && i == frame.plan.near_batches) || (ended && ended->cover) ||
                         frame.stats.triangles > handed_over + triangles_per_handover)) {
      glFlush();
      handed_over = frame.stats.triangles;
    }
    draw(frame, frame.plan.batches[i]);
    frame.stats.triangles += triangles_in(frame.plan, frame.plan.batches[i]);
  }
}

void SurfacePass::draw(const Frame& frame, const Batch& batch) {
  if (is_see_through(batch)) return;
  const Modes& modes = batch.style->modes;
  if (!modes.wireframe) return draw_coat(frame, batch, coat_of(batch));
  if (modes.remove_hidden_lines) {
    // A line's pixel is up to one pixel from its edge, so each face steps back by more than its
    // depth changes over one pixel.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1.5f, -64);
    draw_coat(frame, batch, Coat::blank);
    glDisable(GL_POLYGON_OFFSET_FILL);
  }
  glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
  draw_coat(frame, batch, coat_of(batch));
  glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

void SurfacePass::draw_listed(const Frame& frame, const Batch& batch, uint32_t instance,
                              std::span<const uint32_t> indices) {
  Program& program = begin(frame, batch, Coat::lit);
  const std::span<const Side> sides = sides_of(batch);
  for (size_t i = sides.size(); i-- > 0; ++frame.stats.draws) {  // The inside is the farther.
    show_side(program, batch, sides[i]);
    uploaded(*batch.mesh).draw_listed(frame.plan.instances[instance], indices);
  }
}

void SurfacePass::draw_texture_of(const Frame& frame, const Batch& batch, Side side,
                                  TriangleId triangle) {
  show_side(begin(frame, batch, Coat::texture), batch, side);
  if (batch.ground) {
    const Ground& ground = *batch.ground->ground;
    ground.buffers->draw_triangle(*ground.tree, frame.plan.blocks[triangle.member], triangle.index);
  } else {
    uploaded(*batch.mesh).draw_triangle(frame.plan.instances[triangle.member], triangle.index);
  }
}

Program& SurfacePass::program_of(const Frame& frame, const Batch& batch) {
  return program_for(variant_in(frame, batch, coat_of(batch)));
}

Program& SurfacePass::program_for(const SurfaceVariant& variant) {
  for (const auto& [known, program] : programs_) {
    if (known == variant) return *program;
  }
  Program& program = shaders_.program(recipe_of(variant, is_software_, settings_.soft_shadows));
  programs_.emplace_back(variant, &program);
  return program;
}

Program& SurfacePass::begin(const Frame& frame, const Batch& batch, Coat coat) {
  const SurfaceVariant variant = variant_in(frame, batch, coat);
  Program& program = program_for(variant);
  program.use();
  glDepthFunc(depth_test_of(batch.style->modes.depth));
  set_world(program, frame, variant);
  if (coat == Coat::lit) {
    set_material(program, *batch.look.material, frame.world);
    lights_.apply(program, variant, frame.plan, batch);
  }
  if (variant.distant) program.set("is_tinted", int(batch.look.material->has_vertex_colors));
  if (variant.see_through) program.set("opacity", batch.look.material->opacity);
  if (variant.haze) set_sky_colors(program, sky_);
  if (variant.sun_shadow || variant.spot_shadow) shadows_.apply(program, frame, batch);
  if (batch.look.texture) uploaded(*batch.look.texture, settings_.filter).bind();
  if (variant.cover) batch.ground->ground->cover->apply(program, *batch.ground);
  if (batch.ground) set_ground(program, *batch.ground);
  return program;
}

void SurfacePass::draw_coat(const Frame& frame, const Batch& batch, Coat coat) {
  Program& program = begin(frame, batch, coat);
  for (const Side side : sides_of(batch)) {
    show_side(program, batch, side);
    if (batch.ground) {
      const Ground& ground = *batch.ground->ground;
      ground.buffers->draw(*ground.tree, batch.members.in(frame.plan.blocks));
    } else {
      uploaded(*batch.mesh).draw(batch.members.in(frame.plan.instances));
    }
    ++frame.stats.draws;
  }
}

}  // namespace lightwalk
