// The planner's steps for terrain: which patches show, and how they are cut up among the lamps.
#include <algorithm>

#include "engine/render/ground_pictures.hpp"
#include "engine/render/light_table.hpp"
#include "engine/render/planner.hpp"

namespace lightwalk {
namespace {

/// Light at a vertex cannot slide as its position does, so ground that is lit there changes level
/// only when its cells are this many times smaller on screen.
constexpr float gouraud_refinement = 4;

/// 8 million triangles. Ground so vast and jagged that it asks for more is drawn coarser, at the
/// risk of cracks, in place of filling the memory.
constexpr size_t most_patches = 65536;

/// Whether a block of ground is large on screen and some of its lights may reach only part of it.
bool is_worth_quartering(const FramePlan& plan, Run lights, const Frustum& frustum,
                         const Bounds& box) {
  constexpr float large_pixels = 150;
  const float width = length(box.size());
  if (width * frustum.focal_length < large_pixels * distance(box.center(), frustum.eye))
    return false;
  return std::ranges::any_of(lights.in(plan.light_indices), [&](uint32_t index) {
    const LightSource& light = plan.lights[index].source;
    return !light.is_directional && (light.is_spot || light.inverse_range * width > 0.5f);
  });
}

bool is_above(const Heightfield& surface, vec3 point) {
  const std::optional<float> height = surface.height_at(point.x, point.z);
  return height && point.y > *height;
}

}  // namespace

void Planner::plan_ground(const Job& job, NodeId id) {
  Ground& ground = *job.drawables[id].ground;
  const TerrainTree& tree = *ground.tree;
  const Look look = job.drawables.look_of(job.world, id);
  const DrawStyle& style = job.drawables.styles()[id];
  const bool is_gouraud = style.modes.shading.value_or(look.material->shading) == Shading::gouraud;
  const auto* cover = job.world.nodes.find<GroundCover>(id);
  const float error =
      (cover ? job.settings.cover_error / cover_tolerance : job.settings.terrain_error) /
      (is_gouraud ? gouraud_refinement : 1);

  // Doubles keep the eye's place exact to a float's last bit, however far the terrain's origin is.
  glm::dmat4 world_from_terrain = job.drawables.matrices()[id];
  const bool is_flattened = determinant(world_from_terrain) == 0;
  glm::dmat4 invertible = world_from_terrain;
  if (is_flattened)
    invertible[1] = {cross(glm::dvec3(invertible[2]), glm::dvec3(invertible[0])), 0};
  if (determinant(invertible) == 0) return;
  const glm::dmat4 terrain_from_world = inverse(invertible);
  const glm::dvec4 eye(job.frustum.eye, 1);
  const vec3 local_eye(terrain_from_world * eye);
  world_from_terrain[3] = world_from_terrain * glm::dvec4(local_eye, 1) - eye;

  plan_.grounds.push_back({.node = id,
                           .ground = &ground,
                           .terrain = job.world.nodes.find<Terrain>(id),
                           .cover = cover,
                           .local_eye = local_eye,
                           .relative_from_offset = glm::mat4x3(mat4(world_from_terrain)),
                           .detail_metric = tree.detail_metric(job.frustum.focal_length, error)});
  const bool is_opaque = hides_what_is_behind(style) && !(look.texture && look.texture->has_holes);
  // From beside or below the terrain, a line of sight can pass under it.
  const bool makes_horizon = job.settings.skips_hidden && !horizon_ground_ && !is_flattened &&
                             is_opaque && is_above(tree.surface(), local_eye);
  if (makes_horizon) {
    horizon_ground_ = &plan_.grounds.back();
    plan_.horizon = &horizon_;
    plan_.horizon_from_world = terrain_from_world;
  }
  const size_t first = chosen_.size();
  for (;; plan_.grounds.back().detail_metric *= 2) {
    chosen_.resize(first);
    if (makes_horizon) horizon_.reset(tree.surface(), local_eye);
    choose_patches(job, {id, &plan_.grounds.back(), tree.root()});
    if (chosen_.size() - first <= most_patches) break;
  }
  if (makes_horizon) horizon_.complete();
}

// The quarter nearest the eye comes first and the opposite one last, so the ground is met in the
// order of any line of sight, and a hill is on the horizon before what it hides is looked at.
void Planner::choose_patches(const Job& job, const ChosenPatch& patch) {
  const TerrainTree& tree = *patch.ground->ground->tree;
  if (!tree.contains(patch.id)) return;
  const Bounds box = tree.bounds(patch.id);
  if (!may_see(job.frustum, transformed(box, job.drawables.matrices()[patch.node]))) return;

  const bool makes_horizon = patch.ground == horizon_ground_;
  if (makes_horizon && horizon_.hides_next(box)) return;

  const vec3 eye = patch.ground->local_eye;
  const vec3 gap = (clamp(eye, box.min, box.max) - eye) * patch.ground->detail_metric;
  if (length(gap) < tree.split_distance(patch.id)) {
    const vec3 middle = tree.bounds(child_of(patch.id, 0)).max;
    const int nearest = int(eye.x > middle.x) + 2 * int(eye.z > middle.z);
    for (int turn = 0; turn < 4; ++turn) {
      choose_patches(job, {patch.node, patch.ground, child_of(patch.id, nearest ^ turn)});
    }
  } else {
    chosen_.push_back(patch);
    if (makes_horizon) horizon_.add(tree, patch.id);
  }
}

void Planner::add_patch(const Job& job, const ChosenPatch& patch) {
  const mat4& matrix = job.drawables.matrices()[patch.node];
  const Bounds box = transformed(patch.ground->ground->tree->bounds(patch.id), matrix);
  const DrawStyle& style = job.drawables.styles()[patch.node];
  if (patch.ground != horizon_ground_ && is_hidden(style, box)) return;
  add_block(job, patch, {patch.id}, box);
}

void Planner::add_block(const Job& job, const ChosenPatch& patch, const PatchBlock& block,
                        const Bounds& box) {
  const mat4& matrix = job.drawables.matrices()[patch.node];
  const Run lights = lights_reaching(job, patch.node, box);
  if (block.cells == PatchBlock::fewest_cells ||
      !is_worth_quartering(plan_, lights, job.frustum, box)) {
    DrawItem item{
        .batch = {.look = job.drawables.look_of(job.world, patch.node),
                  .style = &job.drawables.styles()[patch.node],
                  .ground = patch.ground,
                  .mirrored = is_mirroring(matrix),
                  .beyond_shadows = is_beyond_shadows(job.world, box),
                  .beyond_grain = patch.ground->cover && distance_squared(box, job.frustum.eye) >
                                                             grain_fade.y * grain_fade.y,
                  .lights = lights},
        .node = patch.node,
        .rank = job.drawables.matrices().rank(patch.node),
        .distance = distance(box.center(), job.frustum.eye),
        .block = block};
    item.batch.distant = item.batch.beyond_shadows && item.batch.beyond_grain &&
                         lamps_of(plan_, item.batch).count == 0 && is_distant(job, item.batch, 0);
    batcher_.add(item);
    return;
  }
  plan_.light_indices.resize(lights.first);
  for (int quarter = 0; quarter < 4; ++quarter) {
    const PatchBlock part = quarter_of(block, quarter);
    const Bounds part_box = transformed(patch.ground->ground->tree->bounds(part), matrix);
    if (may_see(job.frustum, part_box)) add_block(job, patch, part, part_box);
  }
}

}  // namespace lightwalk
