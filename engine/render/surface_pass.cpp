// Sets each batch's shader, material and lights, and draws it.
#include "engine/render/surface_pass.hpp"

#include "engine/render/patch_buffers.hpp"
#include "engine/render/uploads.hpp"

namespace lightwalk {
namespace {

/// All uploads come before the first draw, so that a GPU never waits for a buffer in use.
void upload_patches(const FramePlan& plan) {
  for (const GroundPlan& seen : plan.grounds) {
    Ground& ground = *seen.ground;
    if (!ground.buffers) ground.buffers = std::make_shared<PatchBuffers>(*ground.tree);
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

void set_world(Program& program, const Frame& frame) {
  program.set("clip_from_relative", frame.clip_from_relative);
  program.set("paint.world_ambient", frame.world.ambient);
  if (!frame.world.fog) return;
  program.set("paint.fog_color", haze_color(frame.world));
  program.set("paint.fog_density", 1 / frame.world.fog->distance);
}

void set_material(Program& program, const Material& material, const LightingSwitches& switches) {
  const Reflectance reflects = reflectance_of(material, switches);
  program.set("paint.ambient", reflects.ambient);
  program.set("paint.diffuse", reflects.diffuse);
  program.set("paint.specular", reflects.specular);
  program.set("paint.emissive", material.emissive);
  program.set("paint.shininess", material.shininess);
  program.set("paint.half_vector", float(reflects.half_vector));
}

/// Chooses the faces to draw: GL_FRONT, GL_BACK or GL_FRONT_AND_BACK.
void show_faces(Program& program, const Batch& batch, GLenum faces) {
  // Clip y points down, so a front face is clockwise. Mirroring reverses that, and the sign of the
  // cofactor matrix.
  glFrontFace(batch.mirrored ? GL_CCW : GL_CW);
  program.set("normal_sign", batch.mirrored != (faces == GL_BACK) ? -1.0f : 1.0f);
  glCullFace(faces == GL_BACK ? GL_FRONT : GL_BACK);
  (faces == GL_FRONT_AND_BACK ? glDisable : glEnable)(GL_CULL_FACE);
}

void draw_blocks(const Frame& frame, const Batch& batch, Program& program) {
  const GroundPlan& seen = *batch.ground;
  const double repeat = seen.terrain->texture_size;
  const glm::dvec2 uv_at_eye = fract(glm::dvec2(seen.local_eye.x, seen.local_eye.z) / repeat);
  program.set("local_eye", seen.local_eye);
  program.set("relative_from_offset", seen.relative_from_offset);
  program.set("detail_metric", seen.detail_metric);
  program.set("slide_span", slide_span);
  program.set("texture_map", vec3(uv_at_eye, 1 / repeat));
  show_faces(program, batch, GL_FRONT);
  const std::span<const PatchBlock> blocks = batch.members.in(frame.plan.blocks);
  seen.ground->buffers->draw(*seen.ground->tree, blocks);
  for (const PatchBlock& block : blocks) frame.stats.triangles += triangle_count(block);
  ++frame.stats.draws;
}

void draw_instances(const Frame& frame, const Batch& batch, Program& program) {
  const auto draw_faces = [&](GLenum faces) {
    show_faces(program, batch, faces);
    uploaded(*batch.mesh).draw(batch.members.in(frame.plan.instances));
    ++frame.stats.draws;
  };
  const bool has_holes = batch.look.texture && batch.look.texture->has_holes;
  if (batch.mesh->closed && !has_holes) {
    draw_faces(GL_FRONT);
  } else if (batch.look.material->shading == Shading::gouraud) {
    // A vertex cannot tell which side is seen, so each side is lit and drawn by itself.
    draw_faces(GL_FRONT);
    draw_faces(GL_BACK);
  } else {
    draw_faces(GL_FRONT_AND_BACK);
  }
  frame.stats.triangles += batch.mesh->mesh.triangle_count() * batch.members.count;
}

}  // namespace

void SurfacePass::draw(const Frame& frame) {
  upload_patches(frame.plan);
  lights_.upload(frame);
  glDepthFunc(GL_GREATER);
  for (size_t i = 0; i < frame.plan.batches.size(); ++i) {
    // Near things are many pixels and far things many vertices. A software rasteriser can shade
    // the former on its own threads while this one works through the latter.
    if (i > 0 && i == frame.plan.near_batches) glFlush();
    draw_batch(frame, frame.plan.batches[i]);
  }
}

Program& SurfacePass::program_for(const SurfaceVariant& variant) {
  for (auto& [known, program] : programs_) {
    if (known == variant) return program;
  }
  Program program(shader_folder_ / "surface.vert", shader_folder_ / "surface.frag",
                  defines_of(variant, is_software_renderer()));
  return programs_.emplace_back(variant, std::move(program)).second;
}

void SurfacePass::draw_batch(const Frame& frame, const Batch& batch) {
  const SurfaceVariant variant =
      variant_for(frame.world, frame.plan.light_kinds, batch, lamps_of(frame.plan, batch).count);
  Program& program = program_for(variant);
  program.use();
  set_world(program, frame);
  set_material(program, *batch.look.material, frame.world.lighting);
  lights_.apply(program, variant, frame.plan, batch);
  if (batch.look.texture) uploaded(*batch.look.texture, filter_).bind();
  if (batch.ground) {
    draw_blocks(frame, batch, program);
  } else {
    draw_instances(frame, batch, program);
  }
}

}  // namespace lightwalk
