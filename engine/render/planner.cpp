// Plans a frame: lights first, then the ground, because it hides shapes, then shapes and markers.
#include "engine/render/planner.hpp"

#include <algorithm>

#include "engine/render/light_reach.hpp"
#include "engine/render/light_table.hpp"
#include "engine/scene/fireflies.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

constexpr vec3 unlit_bulb_color{0.25f};

/// Metres within which lamps light even a small shape at each pixel.
constexpr float close_distance = 32;

/// Where distant things are drawn simply, a scattered copy or a part of a model that covers fewer
/// pixels is left out unless it glows. A whole node stays, as many may make a wall.
constexpr float speck_pixels = 6;

/// A node is lit at its vertices only if its triangles cover at most this many pixels on average.
/// Larger ones would lose shadows and pools of light.
constexpr float facet_pixels = 100;

/// Metres beyond which specks and the errors of sketches may be twice as wide. Nearer, posts and
/// rails would be missed.
constexpr float rough_distance = 64;

/// In pixels. In a lower picture, sketches are finer in proportion, and so keep the same parts.
constexpr float usual_height = 720;

/// A mesh is dense if the square of its radius on screen is at most this for each triangle.
constexpr float dense_pixels = 2.5f;

/// A node's matrix, moved so that the eye is the origin, for a mesh that is scaled by `size`.
glm::mat4x3 relative_from_mesh(const mat4& matrix, float size, vec3 eye) {
  return {vec3(matrix[0]) * size, vec3(matrix[1]) * size, vec3(matrix[2]) * size,
          vec3(matrix[3]) - eye};
}

/// The radius on screen of a ball, from the cone that touches it. From inside it is very large.
float radius_in_pixels(const Frustum& frustum, float radius, float distance) {
  const float tangent_squared = std::max(distance * distance - radius * radius, 0.0f);
  return frustum.focal_length * radius / std::max(std::sqrt(tangent_squared), radius / 10);
}

bool asks_for_shadows(const World& world, NodeId light) {
  const Shadow* wish = world.nodes.find<Shadow>(light);
  return wish && *wish == Shadow::cast && world.nodes.find<Shadows>(Tree::root);
}

}  // namespace

bool is_mirroring(const mat4& matrix) {
  return determinant(glm::dmat3(matrix)) < 0;
}

bool may_be_distant(const World& world, const Batch& batch) {
  return world.nodes.find<ToneMapping>(Tree::root) &&
         batch.look.material->shading == Shading::phong && *batch.style == plain_style &&
         (!batch.ground || batch.ground->cover);
}

bool may_be_dense(const World& world, const Drawables& drawables, const Shape& shape) {
  constexpr size_t many_shapes = 256;
  constexpr size_t many_triangles = 20'000;
  if (world.nodes.find<ToneMapping>(Tree::root)) return false;
  return drawables.shapes().size() >= many_shapes || shape.triangles >= many_triangles;
}

LightKinds light_kinds_of(const World& world, const Drawables& drawables) {
  LightKinds kinds{.lamps = firefly_light_count(world.nodes)};
  for (const NodeId id : drawables.lights()) {
    const Light& light = *world.nodes.find<Light>(id);
    const bool is_directional = light.type == LightType::directional;
    if (is_directional && kinds.suns < most_sun_slots) {
      ++kinds.suns;
      continue;
    }
    const Attenuation& fading = light.attenuation;
    ++kinds.lamps;
    kinds.more_suns |= is_directional;
    kinds.spots |= light.type == LightType::spot;
    kinds.spot_shadows |= light.type == LightType::spot && asks_for_shadows(world, id);
    kinds.ambient |= light.ambient != vec3(0);
    kinds.attenuation |= fading.constant != 1 || fading.linear != 0 || fading.quadratic != 0;
  }
  return kinds;
}

const FramePlan& Planner::plan(const World& world, const Drawables& drawables, const View& view,
                               const RenderSettings& settings) {
  const Job job{world,           drawables,
                settings,        frustum_of(view),
                PixelGrid(view), std::min(float(view.size.y) / usual_height, 1.0f)};
  batcher_.clear();
  chosen_.clear();
  horizon_ground_ = nullptr;
  plan_.horizon = nullptr;
  plan_.light_indices.clear();
  plan_.suns.clear();
  // Batches point into these two, so they must not grow later.
  plan_.grounds.clear();
  plan_.grounds.reserve(drawables.grounds().size());
  bulbs_.clear();
  bulbs_.reserve(drawables.lights().size());

  plan_lights(job);
  choose_shadowed_lights(job);
  light_grid_.reset(plan_.lights);
  for (const NodeId id : drawables.grounds()) plan_ground(job, id);
  for (const ChosenPatch& patch : chosen_) add_patch(job, patch);
  add_shapes(job);
  for (const NodeId id : drawables.scatters()) add_scatter(job, id);
  for (const NodeId id : drawables.lights()) add_marker(job, id);
  batcher_.write_to(plan_);
  mark_shadowed_batches();
  return plan_;
}

void Planner::plan_lights(const Job& job) {
  plan_.light_kinds = light_kinds_of(job.world, job.drawables);
  plan_.lights.clear();
  for (const bool directional : {true, false}) {
    for (const NodeId id : job.drawables.lights()) {
      const Light& light = *job.world.nodes.find<Light>(id);
      if (!light.enabled || (light.type == LightType::directional) != directional) continue;
      const vec3 position(job.drawables.matrices()[id][3]);
      if (directional || !light.range ||
          may_see(job.frustum, bounds_around(position, vec3(*light.range)))) {
        plan_.lights.push_back(place_light(job.world.nodes, id));
      }
    }
  }
  const auto own_lights = ptrdiff_t(plan_.lights.size());
  find_nodes_with<Fireflies>(job.world.nodes, swarms_);
  for (const NodeId id : swarms_) add_firefly_lights(job.world, id, plan_.lights);
  const auto is_unseen = [&](const PlacedLight& light) {
    return !may_see(job.frustum, bounds_around(light.source.position, vec3(firefly_range)));
  };
  plan_.lights.erase(
      std::remove_if(plan_.lights.begin() + own_lights, plan_.lights.end(), is_unseen),
      plan_.lights.end());
}

Run Planner::lights_reaching(const Job& job, NodeId id, const Bounds& box) {
  const auto first = uint32_t(plan_.light_indices.size());
  const bool is_wireframe = job.drawables.styles()[id].modes.wireframe;
  const auto consider = [&](uint32_t index) {
    const PlacedLight& light = plan_.lights[index];
    if (light.affects && !job.drawables.matrices().is_within(id, light.affects)) return;
    // A wireframe's vertex shows if it faces a spot, even from outside the cone.
    if (may_reach(light.source, box) || (is_wireframe && light.source.is_spot)) {
      plan_.light_indices.push_back(index);
    }
  };
  light_grid_.for_each_near(box, consider);
  return {first, uint32_t(plan_.light_indices.size()) - first};
}

bool Planner::is_distant(const Job& job, const Batch& batch, float pixels) const {
  return pixels < job.settings.distant_radius * job.roughness && may_be_distant(job.world, batch);
}

// A lamp's pool of light may fall between the vertices, which is noticed on a shape nearby.
bool Planner::is_near_lamps(const Job& job, const DrawItem& item) const {
  return job.drawables[item.node].shape && item.distance < close_distance &&
         lamps_of(plan_, item.batch).count > 0;
}

const Shape& Planner::as_seen(const Job& job, const DrawItem& item, const Shape& shape,
                              float pixels) const {
  if (!shape.from_afar || named_material(job.world, item.node) || is_near_lamps(job, item))
    return shape;
  const Batch own{.look = {shape.pieces[0].material}, .style = item.batch.style};
  return is_distant(job, own, pixels) ? *shape.from_afar : shape;
}

void Planner::add_piece(const Job& job, DrawItem& item, const Shape::Piece& piece, float pixels,
                        bool is_stand_in) {
  Batch& batch = item.batch;
  batch.look = job.drawables.look_of(job.world, item.node, &piece);
  batch.faceted = piece.faceted;
  const bool is_small = is_distant(job, batch, pixels);
  const float roughness = job.roughness * (item.distance > rough_distance ? 2.0f : 1.0f);
  const Shape* shape = job.drawables[item.node].shape.get();
  const bool drops_specks = job.settings.distant_radius > 0 &&
                            (!shape || shape->pieces.size() > 1) &&
                            job.world.nodes.find<ToneMapping>(Tree::root);
  const float covered = piece.coverage * pixels * pixels;
  if (drops_specks && covered < speck_pixels * roughness * roughness &&
      batch.look.material->emissive == vec3(0))
    return;
  const float error = job.settings.shape_error;
  batch.mesh = is_small ? &piece.levels->sketch(pixels, error * roughness)
                        : &piece.levels->choose(pixels, error);
  // Half the triangles face the eye. Joined pieces have no shader but the distant one.
  const bool is_coarse =
      shape && !piece.material->has_vertex_colors &&
      2 * covered > facet_pixels * roughness * roughness * float(batch.mesh->mesh.triangle_count());
  batch.distant = is_small && !is_coarse && !is_near_lamps(job, item);
  // A far model is not what the shadow map holds, and would be mottled by it at each pixel.
  batch.distant |= is_stand_in && may_be_distant(job.world, batch);
  batch.dense = pixels * pixels < dense_pixels * float(batch.mesh->mesh.triangle_count()) &&
                shape && may_be_dense(job.world, job.drawables, *shape);
  if (!batch.mesh->mesh.indices.empty()) batcher_.add(item);
}

bool Planner::is_hidden(const DrawStyle& style, const Bounds& box) const {
  return horizon_ground_ && style.modes.depth == DepthMethod::z_buffer &&
         horizon_.hides(transformed(box, plan_.horizon_from_world));
}

void Planner::add_shapes(const Job& job) {
  const bool hills_hide_all = job.drawables.styles().all_use_z_buffer();
  const auto may_show = [&](const Bounds& branch) {
    // One remote shape must not round away its neighbours in the tree.
    const vec3 rounding = max(-branch.min, branch.max) * 1e-6f;
    if (std::isinf(dot(rounding, rounding))) return true;
    const Bounds box{branch.min - rounding, branch.max + rounding};
    return may_see(job.frustum, box) && !(hills_hide_all && is_hidden(plain_style, box));
  };
  job.drawables.shape_index().search(may_show, [&](NodeId id) { add_shape(job, id); });
}

void Planner::add_shape(const Job& job, NodeId id) {
  const Drawable& drawable = job.drawables[id];
  const std::vector<Shape::Piece>& pieces = drawable.shape->pieces;
  if (pieces.empty() || !pieces[0].bounds) {
    return add_pieces(job, id, pieces, drawable.bounds, drawable.shape->radius);
  }
  for (const Shape::Piece& piece : pieces) {
    add_pieces(job, id, {&piece, 1}, transformed(*piece.bounds, job.drawables.matrices()[id]),
               length(piece.bounds->size()) / 2);
  }
}

void Planner::add_pieces(const Job& job, NodeId id, std::span<const Shape::Piece> pieces,
                         const Bounds& box, float radius) {
  const DrawStyle& style = job.drawables.styles()[id];
  if (!may_see(job.frustum, box) || is_hidden(style, box)) return;
  const mat4& matrix = job.drawables.matrices()[id];
  const float size = job.drawables[id].size;
  if (job.settings.skips_hidden && job.settings.msaa < 2 && !style.modes.wireframe &&
      job.pixels.misses_every_pixel(box.center(), radius * size, matrix)) {
    return;
  }
  DrawItem item{.batch = {.style = &style,
                          .mirrored = is_mirroring(matrix),
                          .lights = lights_reaching(job, id, box)},
                .node = id,
                .rank = job.drawables.matrices().rank(id),
                .distance = distance(box.center(), job.frustum.eye),
                .instance = relative_from_mesh(matrix, size, job.frustum.eye)};
  const float scale =
      std::max({length(item.instance[0]), length(item.instance[1]), length(item.instance[2])});
  if (scale == 0) return;
  const float pixels = radius_in_pixels(job.frustum, radius * scale, item.distance);
  const Shape& shape = *job.drawables[id].shape;
  if (shape.from_afar) pieces = as_seen(job, item, shape, pixels).pieces;
  for (const Shape::Piece& piece : pieces) add_piece(job, item, piece, pixels);
}

void Planner::add_marker(const Job& job, NodeId id) {
  const Light& light = *job.world.nodes.find<Light>(id);
  if (!light.marker) return;
  if (light.type == LightType::directional) {
    if (!light.enabled) return;
    plan_.suns.push_back({-place_light(job.world.nodes, id).source.direction, light.color});
    return;
  }
  const vec3 position(job.drawables.matrices()[id][3]);
  const Bounds box = bounds_around(position, vec3(light.marker_radius));
  const Modes& modes = job.drawables.styles()[id].modes;
  const DrawStyle style{{.depth = modes.depth, .depth_picture = modes.depth_picture}};
  if (!may_see(job.frustum, box) || is_hidden(style, box)) return;

  bulbs_.emplace_back(Material{.ambient = vec3(0),
                               .diffuse = vec3(0),
                               .emissive = light.enabled ? light.color : unlit_bulb_color},
                      style);
  const float away = distance(position, job.frustum.eye);
  const float radius = radius_in_pixels(job.frustum, light.marker_radius, away);
  batcher_.add({.batch = {.look = {&bulbs_.back().first},
                          .style = &bulbs_.back().second,
                          .mesh = &job.drawables.bulb().choose(radius, job.settings.shape_error)},
                .node = id,
                .rank = job.drawables.matrices().rank(id),
                .distance = away,
                .instance = relative_from_mesh(parent_from_local({.position = position}),
                                               light.marker_radius, job.frustum.eye)});
}

}  // namespace lightwalk
