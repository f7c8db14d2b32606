// The planner's steps for shadows: which lights have them, and which batches look them up.
#include <algorithm>

#include "engine/render/light_table.hpp"
#include "engine/render/planner.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/look.hpp"

namespace lightwalk {
namespace {

/// Metres from the eye within which a spot can have shadows.
constexpr float spot_shadow_distance = 40;

/// Ground looks for shadows out to this many times the area's radius.
constexpr float shadow_overhang = 1.25f;

/// The first directional light in the file, on or off.
NodeId first_sun(const World& world, const Drawables& drawables) {
  for (const NodeId id : drawables.lights()) {
    if (world.nodes.find<Light>(id)->type == LightType::directional) return id;
  }
  return {};
}

}  // namespace

bool is_beyond_shadows(const World& world, const Bounds& box) {
  const auto* area = world.nodes.find<Shadows>(Tree::root);
  if (!area) return false;
  const float reach = shadow_overhang * area->radius;
  return distance_squared(box, {area->center.x, box.min.y, area->center.z}) > reach * reach;
}

// Shaders look up shadows for the first of their suns and the first of their lamps.
void Planner::choose_shadowed_lights(const Job& job) {
  plan_.shadowed_sun = plan_.shadowed_spot = std::nullopt;
  if (!job.world.nodes.find<Shadows>(Tree::root)) return;
  const NodeId by_default = first_sun(job.world, job.drawables);
  const auto casts = [&](const PlacedLight& light) {
    const Shadow* wish = job.world.nodes.find<Shadow>(light.node);
    const bool shines = light.source.diffuse != vec3(0) || light.source.specular != vec3(0);
    return shines && (wish ? *wish == Shadow::cast : light.node == by_default);
  };
  std::vector<PlacedLight>& lights = plan_.lights;
  const auto lamps = std::ranges::partition_point(
      lights, [](const PlacedLight& light) { return light.source.is_directional; });
  if (const auto sun = std::find_if(lights.begin(), lamps, casts); sun != lamps) {
    plan_.shadowed_sun = *sun;
    std::rotate(lights.begin(), sun, sun + 1);
  }

  const auto remoteness = [&](const PlacedLight& light) {
    const bool asks = light.source.is_spot && casts(light);
    return asks ? distance(light.source.position, job.frustum.eye) : spot_shadow_distance;
  };
  const auto spot = std::ranges::min_element(lamps, lights.end(), {}, remoteness);
  if (spot == lights.end() || remoteness(*spot) >= spot_shadow_distance) return;
  plan_.shadowed_spot = *spot;
  const ptrdiff_t suns = std::min<ptrdiff_t>(most_sun_slots, lamps - lights.begin());
  std::rotate(lights.begin() + suns, spot, spot + 1);
}

void Planner::mark_shadowed_batches() {
  const auto begins_with = [&](Run run, const std::optional<PlacedLight>& light) {
    return light && run.count > 0 &&
           plan_.lights[plan_.light_indices[run.first]].node == light->node;
  };
  for (Batch& batch : plan_.batches) {
    batch.has_sun_shadow = !batch.beyond_shadows && begins_with(batch.lights, plan_.shadowed_sun);
    batch.has_spot_shadow =
        !batch.distant && begins_with(lamps_of(plan_, batch), plan_.shadowed_spot);
  }
}

}  // namespace lightwalk
