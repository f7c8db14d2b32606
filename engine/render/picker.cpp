// The CPU lists the few triangles near a pixel. The rasteriser then draws them one at a time, so
// that it settles edges, depth, culling, cut-outs and the texture's colour just as in the picture.
#include "engine/render/picker.hpp"

#include <algorithm>

#include "engine/render/terrain_patch.hpp"

namespace lightwalk {
namespace {

using glm::dvec3;

/// A triangle near the pixel. Its corners are relative to the eye, and their normals are still in
/// the frame that `world_from_local` starts from.
struct Candidate {
  TriangleId id;
  NodeId node;
  mat3 world_from_local;
  std::array<DrawnPoint, 3> corners;
};

/// A thin pyramid around the line of sight through the centre of a pixel.
class Beam {
 public:
  Beam(const Frame& frame, ivec2 pixel) {
    constexpr float half_width = 0.1f;  // In pixels; more than any rasteriser rounds a vertex by.
    const vec2 center = vec2(pixel) + 0.5f;
    const auto ray = [&](float x, float y) {
      return ray_through(frame.view, center + vec2(x, y) * half_width);
    };
    axis_ = ray(0, 0);
    const std::array edges{ray(-1, -1), ray(1, -1), ray(1, 1), ray(-1, 1)};
    for (size_t i = 0; i < 4; ++i) frustum_.inward[i] = cross(edges[i], edges[(i + 1) % 4]);
    frustum_.inward[4] = axis_;
  }

  dvec3 axis() const { return axis_; }

  bool may_touch(const Bounds& box, const glm::mat4x3& relative_from_box) const {
    return may_see(frustum_, transformed(box, mat4(relative_from_box)));
  }

  bool may_touch(const std::array<DrawnPoint, 3>& corners) const {
    return std::ranges::all_of(frustum_.inward, [&](vec3 inward) {
      return std::ranges::any_of(corners, [&](auto& it) { return dot(it.position, inward) >= 0; });
    });
  }

 private:
  dvec3 axis_;
  Frustum frustum_;
};

/// As terrain_corner.glsl places it.
DrawnPoint place_corner(const GroundPlan& seen, const PatchVertex& vertex) {
  const auto& [fine, coarse, split_distance] = vertex;
  const float share =
      length((fine.position - seen.local_eye) * seen.detail_metric) / split_distance;
  const float slide =
      std::clamp((share - slide_span.x) / (slide_span.y - slide_span.x), 0.0f, 1.0f);
  const vec3 offset = mix(fine.position, coarse.position, slide) - seen.local_eye;
  return {seen.relative_from_offset * vec4(offset, 1), mix(fine.normal, coarse.normal, slide),
          seen.cover ? vec3(1) : mix(fine.tint, coarse.tint, slide)};
}

/// Adds those of a member's triangles that are near the beam. `corner(i)` places its i-th index.
template <class Corner>
void add_near(std::vector<Candidate>& found, const Beam& beam, Candidate next, size_t triangles,
              Corner corner) {
  for (uint32_t& index = next.id.index; index < triangles; ++index) {
    next.corners = {corner(3 * index), corner(3 * index + 1), corner(3 * index + 2)};
    if (beam.may_touch(next.corners)) found.push_back(next);
  }
}

std::vector<Candidate> near_in_ground(const FramePlan& plan, const Batch& batch, const Beam& beam) {
  static const std::vector<uint16_t> indices = patch_indices();
  const GroundPlan& seen = *batch.ground;
  const TerrainTree& tree = *seen.ground->tree;
  std::vector<Candidate> found;
  for (uint32_t i = batch.members.first; i < batch.members.end(); ++i) {
    const PatchBlock& block = plan.blocks[i];
    const Bounds box = tree.bounds(block);
    const Bounds offsets{box.min - seen.local_eye, box.max - seen.local_eye};
    if (!beam.may_touch(offsets, seen.relative_from_offset)) continue;
    const PatchVertices vertices = patch_vertices(tree, block.patch, seen.terrain->tints);
    add_near(found, beam, {{i}, seen.node, mat3(seen.relative_from_offset)}, triangle_count(block),
             [&](size_t at) {
               return place_corner(seen, vertices[indices[first_index_of(block) + at]]);
             });
  }
  return found;
}

std::vector<Candidate> near_in_meshes(const FramePlan& plan, const Batch& batch, const Beam& beam) {
  const Mesh& mesh = batch.mesh->mesh;
  const Bounds box = bounds_of(mesh);
  std::vector<Candidate> found;
  for (uint32_t i = batch.members.first; i < batch.members.end(); ++i) {
    const glm::mat4x3& matrix = plan.instances[i];
    if (!beam.may_touch(box, matrix)) continue;
    add_near(found, beam, {{i}, plan.instance_nodes[i], mat3(matrix)}, mesh.triangle_count(),
             [&](size_t at) {
               const Vertex& vertex = mesh.vertices[mesh.indices[at]];
               return DrawnPoint{
                   matrix * vec4(vertex.position, 1), vertex.normal,
                   batch.look.material->has_vertex_colors ? vec3(vertex.color) / 255.0f : vec3(1)};
             });
  }
  return found;
}

/// Each corner's share is the volume that the ray spans with the other two.
vec3 weights_along(dvec3 ray, dvec3 a, dvec3 b, dvec3 c) {
  const dvec3 volumes(dot(ray, cross(b, c)), dot(ray, cross(c, a)), dot(ray, cross(a, b)));
  const double sum = volumes.x + volumes.y + volumes.z;
  return sum != 0 ? vec3(volumes / sum) : vec3(1 / 3.0f);
}

Picked describe(const Frame& frame, const Batch& batch, const Candidate& hit, dvec3 ray) {
  Picked picked{.node = hit.node,
                .material = *batch.look.material,
                .corners = hit.corners,
                .member = hit.id.member,
                .triangle = hit.id.index};
  picked.material.shading = shading_of(batch);
  const dvec3 a = hit.corners[0].position, b = hit.corners[1].position, c = hit.corners[2].position;
  picked.weights = weights_along(ray, a, b, c);
  const dvec3 face = cross(b - a, c - a);
  const bool keeps_normals = batch.style->modes.wireframe || is_inside_out(batch);
  const bool is_reversed = keeps_normals ? batch.mirrored : dot(face, ray) > 0;
  const vec3 face_normal = unit_or(vec3(normalize(is_reversed ? -face : face)), -vec3(ray));

  // The cofactor matrix is the inverse transpose times the determinant. A mirror reverses both
  // that and the winding, so it points the same way as `face`.
  const mat3& m = hit.world_from_local;
  const mat3 cofactors(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]));
  DrawnPoint& point = picked.point = {vec3(0), vec3(0), vec3(0)};
  for (int i = 0; i < 3; ++i) {
    DrawnPoint& corner = picked.corners[i];
    corner.normal =
        unit_or(cofactors * (is_reversed ? -corner.normal : corner.normal), face_normal);
    if (turns_normals_to_eye(batch) && dot(corner.normal, corner.position) > 0) {
      corner.normal = -corner.normal;
    }
    corner.tint = as_light(frame.world, corner.tint);
    point.position += corner.position * picked.weights[i];
    point.normal += corner.normal * picked.weights[i];
    point.tint += corner.tint * picked.weights[i];
    corner.position += frame.frustum.eye;
  }
  point.position += frame.frustum.eye;
  point.normal =
      picked.material.shading == Shading::flat ? face_normal : unit_or(point.normal, face_normal);
  return picked;
}

}  // namespace

std::optional<Picked> pick_surface(const Frame& frame, SurfacePass& surfaces, ivec2 pixel) {
  const Beam beam(frame, pixel);
  const GlQuery query;
  std::optional<Picked> picked;
  const Batch* picked_batch = nullptr;
  for (const Batch& batch : frame.plan.batches) {
    const std::vector<Candidate> candidates =
        (batch.ground ? near_in_ground : near_in_meshes)(frame.plan, batch, beam);
    for (const Side side : sides_of(batch)) {
      for (const Candidate& candidate : candidates) {
        glBeginQuery(GL_SAMPLES_PASSED, query);
        surfaces.draw_texture_of(frame, batch, side, candidate.id);
        glEndQuery(GL_SAMPLES_PASSED);
        GLuint passed = 0;
        glGetQueryObjectuiv(query, GL_QUERY_RESULT, &passed);
        if (passed == 0) continue;
        picked = describe(frame, batch, candidate, beam.axis());
        picked_batch = &batch;
      }
    }
  }
  if (picked) surfaces.shadows().measure(frame, *picked_batch, *picked);
  return picked;
}

}  // namespace lightwalk
