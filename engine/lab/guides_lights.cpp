// Stars, cones and arrows. What has no size of its own keeps one size on screen.
#include "engine/lab/guides_lights.hpp"

#include "engine/core/least.hpp"
#include "engine/geometry/distance.hpp"
#include "engine/lab/outlines.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/lighting.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

/// Half the height of the view, in metres, at a point's distance.
float half_view_at(const Camera& camera, vec3 point) {
  return distance(camera.position, point) * float(tan_degrees(camera.fov / 2));
}

/// The light's hue at full brightness, so that a weak light shows as well as a strong one.
vec3 color_of(const Light& light) {
  const float brightest = largest(light.color);
  return (brightest > 0 ? light.color / brightest : vec3(1)) * (light.enabled ? 1.0f : 0.35f);
}

/// A light that comes from everywhere alike has no place, so it shows at the top right of the view,
/// like a compass. One that is confined to a subtree shows at its node.
vec3 place_of(const PlacedLight& light, const Camera& camera) {
  if (!light.source.is_directional || light.affects) return light.source.position;
  const vec3 ahead(vec2(0.7f, 0.6f) * float(tan_degrees(camera.fov / 2)), -1);
  return camera.position + 2 * camera.radius * (camera.rotation * ahead);
}

/// Without a range, a cone goes as far as its `aim`, or else the first solid along its axis.
float length_of_cone(const World& world, Simulation& simulation, const Light& light,
                     const LightSource& source) {
  if (light.range) return *light.range;
  if (world.nodes.contains(light.aim)) {
    return distance(source.position, origin_of(world.nodes, light.aim));
  }
  const float half_view = half_view_at(world.camera, source.position);
  const std::optional<RayHit> hit = cast_ray(world, simulation, {source.position, source.direction},
                                             std::numeric_limits<float>::max());
  return hit ? std::max(hit->distance, half_view / 4) : std::max(half_view, 1.0f);
}

}  // namespace

void add_light_guides(const World& world, Simulation& simulation, size_t most,
                      std::vector<Line>& lines) {
  const Camera& camera = world.camera;
  const auto remoteness = [&](NodeId id) {
    return distance(place_of(place_light(world.nodes, id), camera), camera.position);
  };
  for (const NodeId id : least(nodes_with<Light>(world.nodes), most, remoteness)) {
    const Light& light = *world.nodes.find<Light>(id);
    const PlacedLight placed = place_light(world.nodes, id);
    const vec3 place = place_of(placed, camera);
    const vec3 direction = placed.source.direction;
    const float half_view = half_view_at(camera, place);
    const Pen pen{lines, camera.position, color_of(light)};
    if (light.type == LightType::directional) {
      pen.arrow(place - 0.35f * half_view * direction, place - 0.03f * half_view * direction);
      continue;
    }
    pen.star(place, std::max(0.05f * half_view, light.marker ? 2 * light.marker_radius : 0));
    if (light.type == LightType::spot) {
      const float side = length_of_cone(world, simulation, light, placed.source);
      pen.cone(place, side, direction, light.cone / 2);
    } else if (light.range) {
      pen.ball(place, *light.range);
    }
  }
}

}  // namespace lightwalk
