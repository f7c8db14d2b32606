// Sorts see-through triangles by depth, across all shapes, and draws each run of one shape at once.
#include "engine/render/see_through_pass.hpp"

#include <algorithm>

namespace lightwalk {

void SeeThroughPass::draw(const Frame& frame, SurfacePass& surfaces,
                          std::optional<TriangleId> left_out) {
  members_.clear();
  faces_.clear();
  for (const Batch& batch : frame.plan.batches) {
    if (!is_see_through(batch)) continue;
    for (uint32_t i = batch.members.first; i < batch.members.end(); ++i) {
      list_faces(frame, batch, i, left_out);
    }
  }
  if (faces_.empty()) return;
  sort_faces();
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glDepthMask(GL_FALSE);
  for (size_t i = 0; i < faces_.size(); ++i) {
    const Member& member = members_[faces_[i].member];
    const uint32_t* corners = &member.batch->mesh->mesh.indices[size_t{3} * faces_[i].index];
    indices_.insert(indices_.end(), corners, corners + 3);
    if (i + 1 < faces_.size() && faces_[i + 1].member == faces_[i].member) continue;
    surfaces.draw_listed(frame, *member.batch, member.instance, indices_);
    indices_.clear();
  }
  glDepthMask(GL_TRUE);
  glDisable(GL_BLEND);
}

void SeeThroughPass::list_faces(const Frame& frame, const Batch& batch, uint32_t instance,
                                std::optional<TriangleId> left_out) {
  const Mesh& mesh = batch.mesh->mesh;
  const vec4 depth_from_local =
      world_from_camera(frame.view) * -z_axis * frame.plan.instances[instance];
  float sum = 0;
  for (uint32_t index = 0; index < mesh.triangle_count(); ++index) {
    const auto [a, b, c] = mesh.triangle(index);
    const float depth = dot(depth_from_local, vec4((a + b + c) / 3.0f, 1));
    if (!std::isfinite(depth)) continue;
    sum += depth / float(mesh.triangle_count());
    if (left_out && left_out->member == instance && left_out->index == index) continue;
    faces_.push_back({depth, uint32_t(members_.size()), index});
  }
  members_.push_back({&batch, instance, sum});
}

size_t SeeThroughPass::draws_needed() const {
  size_t draws = 1;
  for (size_t i = 1; i < faces_.size(); ++i) draws += faces_[i].member != faces_[i - 1].member;
  return draws;
}

void SeeThroughPass::sort_faces() {
  std::ranges::sort(faces_, {}, [](const Face& face) {
    return std::tuple(-face.depth, face.member, face.index);
  });
  // Fine shapes at one depth would take turns for every triangle. Then the list is cut into ever
  // thicker slices, and within a slice whole shapes follow each other from far to near.
  const size_t most_draws = 256 + 2 * members_.size();
  for (size_t slice = 64; draws_needed() > most_draws; slice *= 4) {
    for (size_t first = 0; first < faces_.size(); first += slice) {
      std::ranges::sort(std::span(faces_).subspan(first, std::min(slice, faces_.size() - first)),
                        {}, [&](const Face& face) {
                          return std::tuple(-members_[face.member].depth, face.member, -face.depth,
                                            face.index);
                        });
    }
  }
}

}  // namespace lightwalk
