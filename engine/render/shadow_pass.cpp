// Aims the maps, redraws as little of them as it can, and reads them as shadows.glsl does.
#include "engine/render/shadow_pass.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "engine/render/light_reach.hpp"

namespace lightwalk {
namespace {

constexpr int sun_unit = 3;
constexpr int spot_unit = 4;

/// While the sun turns in play, a software rasteriser takes this many frames over each new map.
constexpr int slices = 16;

/// Frames that are at most this many ticks apart count as play.
constexpr int64_t longest_frame = 30;

/// In metres. What is nearer to a spot, such as its own housing, throws no shadow.
constexpr float spot_near = 0.3f;
constexpr float spot_far = 1000;
constexpr float widest_half_cone = 75;

/// From OpenGL's clip space to a map's, which runs from 0 to 1.
mat4 map_from_clip() {
  return scale(translate(mat4(1), vec3(0.5f)), vec3(0.5f));
}

/// A frame whose −Z is `direction`, and whose X is level.
mat4 looking_along(vec3 direction) {
  return lookAt(vec3(0), direction,
                length(vec2(direction.x, direction.z)) > 1e-4f ? y_axis : z_axis);
}

void begin_depths() {
  glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
  glFrontFace(GL_CCW);
  glActiveTexture(GL_TEXTURE0);
  glDepthFunc(GL_LESS);
  glPolygonOffset(0, 4);
  for (const GLenum feature : {GL_DEPTH_TEST, GL_POLYGON_OFFSET_FILL, GL_CLIP_DISTANCE0}) {
    glEnable(feature);
  }
}

void end_depths() {
  for (const GLenum feature : {GL_POLYGON_OFFSET_FILL, GL_CLIP_DISTANCE0, GL_SCISSOR_TEST}) {
    glDisable(feature);
  }
}

/// The most by which a batch's mesh may lie inside the finer one that is in the maps, in metres.
float sag_of(const FramePlan& plan, const Batch& batch) {
  if (!batch.mesh || batch.mesh->error == 0) return 0;
  float scale = 0;
  for (const glm::mat4x3& matrix : batch.members.in(plan.instances)) {
    scale = std::max({scale, length(matrix[0]), length(matrix[1]), length(matrix[2])});
  }
  return scale * batch.mesh->error;
}

/// As `lifted` in shadows.glsl.
vec3 lifted(vec3 position, vec3 normal, vec3 to_light, vec3 lift) {
  const float height = lift.x + lift.y * length(to_light);
  return position + normal * (dot(normal, to_light) < 0 ? lift.z * height : height);
}

}  // namespace

void ShadowPass::update(const Frame& frame, const Drawables& drawables) {
  const auto* area = frame.world.nodes.find<Shadows>(Tree::root);
  if (!area) return;
  const Job job{frame.world, drawables, *area};
  begin_depths();
  if (!sun_map_) {
    still_.emplace(Layer{ShadowMap(settings_.shadow_size, GL_DEPTH_COMPONENT16)});
    sun_map_.emplace(settings_.shadow_size, GL_DEPTH_COMPONENT16);
    spot_map_.emplace(settings_.shadow_size.y / ivec2(4), GL_DEPTH_COMPONENT24);
  }
  const ShadowCasters::Changes& changes = casters_.update(frame.world, drawables, *area);
  const FramePlan& plan = frame.plan;
  // While no sun shines, its map is kept up to date for the last direction.
  const vec3 direction = plan.shadowed_sun ? plan.shadowed_sun->source.direction : last_direction_;
  if (direction != vec3(0)) update_sun(job, direction, changes);
  last_direction_ = direction;
  last_tick_ = frame.world.tick;
  const auto is_in_beam = [&](const Bounds& box) { return !box.empty() && may_reach(*spot_, box); };
  if (spot_ && (changes.everything || std::ranges::any_of(changes.moved, is_in_beam)))
    spot_.reset();
  if (plan.shadowed_spot && std::ranges::any_of(plan.batches, &Batch::has_spot_shadow)) {
    update_spot(job, plan.shadowed_spot->source);
  }
  end_depths();
  sun_map_->bind(sun_unit);
  spot_map_->bind(spot_unit);
}

void ShadowPass::update_sun(const Job& job, vec3 direction, const ShadowCasters::Changes& changes) {
  const int64_t ticks = job.world.tick - last_tick_;
  const bool is_playing =
      ticks == 0 ? direction == last_direction_ : ticks > 0 && ticks <= longest_frame;
  constexpr float cosine_of_a_jump = 0.996f;  // 5°, as when another sun takes over.
  const bool may_lag = is_playing && dot(direction, last_direction_) > cosine_of_a_jump &&
                       is_slow_ && settings_.shadows_may_lag;
  const Texels all = sun_map_->inside();
  if (changes.everything || (direction != still_->direction && !may_lag)) {
    slices_done_ = 0;
    aim(*still_, job.area, direction);
    draw_still(job, *still_, all);
    return draw_moving(job, {&all, 1});
  }

  const auto under = [&](const Layer& layer, const Bounds& box) {
    return layer.map.under(box, translate(layer.view.map_from_offset, -layer.view.origin));
  };
  for (const Bounds& vacated : changes.no_longer_still) {
    draw_still(job, *still_, under(*still_, vacated));
    if (slices_done_ > 0) draw_still(job, *next_, under(*next_, vacated));
  }
  if (turn_gradually(job, direction)) return draw_moving(job, {&all, 1});

  parts_.clear();
  for (const Bounds& box : changes.moved) parts_.push_back(under(*still_, box));
  std::erase_if(parts_, [](Texels part) { return part.empty(); });
  draw_moving(job, parts_);
}

/// Draws one more slice if the sun has turned, and says whether that completed a new layer.
bool ShadowPass::turn_gradually(const Job& job, vec3 direction) {
  if (direction == still_->direction) {
    slices_done_ = 0;
    return false;
  }
  if (!next_) next_.emplace(Layer{ShadowMap(settings_.shadow_size, GL_DEPTH_COMPONENT16)});
  if (slices_done_ == 0) aim(*next_, job.area, direction);
  const ivec2 size = next_->map.size();
  const Texels slice{{size.x * slices_done_ / slices, 0},
                     {size.x * (slices_done_ + 1) / slices, size.y}};
  draw_still(job, *next_, common_part(slice, next_->map.inside()));
  if (++slices_done_ < slices) return false;
  slices_done_ = 0;
  std::swap(still_, next_);
  return true;
}

void ShadowPass::aim(Layer& layer, const Shadows& area, vec3 direction) const {
  const float sine = std::abs(direction.y);
  const float cosine = length(vec2(direction.x, direction.z));
  const vec3 half(area.radius, area.radius * sine + area.height / 2 * cosine,
                  area.radius * cosine + area.height / 2 * sine);
  const vec2 texel = 2.0f * vec2(half) / vec2(layer.map.size());
  // Depth has room for what towers over the cylinder, and for what lies behind it.
  const float depth = 2 * std::max(half.z, area.radius);
  layer.direction = direction;
  layer.view = {.origin = area.center + y_axis * (area.height / 2),
                .map_from_offset = map_from_clip() *
                                   glm::ortho(-half.x, half.x, -half.y, half.y, -depth, depth) *
                                   looking_along(direction),
                .texel = std::max(texel.x, texel.y),
                .radius = area.radius};
}

void ShadowPass::draw_still(const Job& job, const Layer& layer, Texels part) {
  if (part.empty()) return;
  const mat4 map_from_world = translate(layer.view.map_from_offset, -layer.view.origin);
  layer.map.clear(part);
  const auto is_in_part = [&](const Bounds& box) {
    return !common_part(layer.map.under(box, map_from_world), part).empty();
  };
  casters_.draw(job.world, job.drawables, layer.view, Motion::still, std::cref(is_in_part));
}

void ShadowPass::draw_moving(const Job& job, std::span<const Texels> parts) {
  if (parts.empty()) return;
  for (const Texels part : parts) sun_map_->copy(still_->map, part);
  const mat4 map_from_world = translate(still_->view.map_from_offset, -still_->view.origin);
  // Drawing a thing again where it already is changes nothing, so the parts need no scissors.
  sun_map_->draw_on(sun_map_->inside());
  const auto is_in_a_part = [&](const Bounds& box) {
    const Texels covered = sun_map_->under(box, map_from_world);
    return std::ranges::any_of(parts,
                               [&](Texels part) { return !common_part(covered, part).empty(); });
  };
  casters_.draw(job.world, job.drawables, still_->view, Motion::moving, std::cref(is_in_a_part));
}

void ShadowPass::update_spot(const Job& job, const LightSource& spot) {
  const auto beam_of = [](const LightSource& it) {
    return std::tuple(it.position, it.direction, it.cos_half_cone, it.inverse_range);
  };
  if (spot_ && beam_of(*spot_) == beam_of(spot)) return;
  spot_ = spot;
  const float half_cone = std::min(std::acos(spot.cos_half_cone), glm::radians(widest_half_cone));
  const float tangent = 1.03f * std::max(std::tan(half_cone), 1e-3f);
  const float side = tangent * spot_near;
  spot_view_ = {.origin = spot.position,
                .map_from_offset = map_from_clip() *
                                   glm::frustum(-side, side, -side, side, spot_near, spot_far) *
                                   looking_along(spot.direction),
                .texel = 2 * tangent / float(spot_map_->size().x)};
  spot_map_->clear({ivec2(0), spot_map_->size()});
  spot_map_->draw_on(spot_map_->inside());
  casters_.draw(job.world, job.drawables, spot_view_, Motion::any,
                [&](const Bounds& box) { return may_reach(spot, box); });
}

ShadowPass::Lookup ShadowPass::lookup(const LightView& view, vec3 to_light, const Frame& frame,
                                      const Batch& batch) const {
  // A lift of the filter's radius keeps a surface clear of its own texels.
  const float texels = batch.ground ? 0 : settings_.soft_shadows ? 2.4f : 1.7f;
  return {
      translate(view.map_from_offset, frame.frustum.eye - view.origin),
      to_light,
      {sag_of(frame.plan, batch), texels * view.texel, batch.mesh && batch.mesh->closed ? 1 : -1}};
}

ShadowPass::Lookup ShadowPass::sun_lookup(const Frame& frame, const Batch& batch) const {
  if (!batch.has_sun_shadow) return {};
  return lookup(still_->view, -still_->direction, frame, batch);
}

ShadowPass::Lookup ShadowPass::spot_lookup(const Frame& frame, const Batch& batch) const {
  if (!batch.has_spot_shadow) return {};
  return lookup(spot_view_, spot_view_.origin - frame.frustum.eye, frame, batch);
}

void ShadowPass::apply(Program& program, const Frame& frame, const Batch& batch) const {
  const Lookup sun = sun_lookup(frame, batch);
  program.set("sun_map", sun_unit);
  program.set("sun_map_from_relative", sun.map_from_relative);
  program.set("to_sun", sun.to_light);
  program.set("sun_lift", sun.lift);
  if (!frame.plan.light_kinds.spot_shadows) return;
  const Lookup spot = spot_lookup(frame, batch);
  program.set("spot_map", spot_unit);
  program.set("spot_map_from_relative", spot.map_from_relative);
  program.set("spot_position", spot.to_light);
  program.set("spot_lift", spot.lift);
}

void ShadowPass::measure(const Frame& frame, const Batch& batch, Picked& picked) const {
  for (const bool is_spot : {false, true}) {
    if (!(is_spot ? batch.has_spot_shadow : batch.has_sun_shadow)) continue;
    const Lookup it = is_spot ? spot_lookup(frame, batch) : sun_lookup(frame, batch);
    const NodeId light = (is_spot ? frame.plan.shadowed_spot : frame.plan.shadowed_sun)->node;
    const auto note = [&](DrawnPoint& point, vec4 place) {
      const ShadowMap& map = is_spot ? *spot_map_ : *sun_map_;
      point.shadows[is_spot] = {light, map.light_at(vec3(place) / place.w, settings_.soft_shadows)};
    };
    vec4 blend(0);
    for (int i = 0; i < 3; ++i) {
      DrawnPoint& corner = picked.corners[i];
      const vec3 position = corner.position - frame.frustum.eye;
      const vec3 to_light = is_spot ? it.to_light - position : it.to_light;
      const vec4 place =
          it.map_from_relative * vec4(lifted(position, corner.normal, to_light, it.lift), 1);
      note(corner, place);
      blend += place * picked.weights[i];
    }
    note(picked.point, blend);
  }
}

}  // namespace lightwalk
