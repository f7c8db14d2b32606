// Runs the shaders' own lighting function once for each light, and keeps every number.
#include "engine/lab/probe.hpp"

#include "engine/scene/day.hpp"
#include "engine/scene/look.hpp"
#include "engine/scene/sky_color.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

float shadow_of(const PlacedLight& light, const DrawnPoint& point) {
  for (const ShadowFactor& factor : point.shadows) {
    if (factor.light == light.node) return factor.share;
  }
  return 1;
}

/// The sky's colour behind each corner, blended.
vec3 haze_of(const World& world, const Picked& surface, vec3 eye) {
  if (!world.nodes.find<Day>(Tree::root)) return world.sky ? world.sky->horizon : world.background;
  vec3 haze(0);
  for (int i = 0; i < 3; ++i) {
    const vec3 direction = unit_or(surface.corners[i].position - eye, vec3(0));
    haze += surface.weights[i] * sky_color(sky_colors_of(world), direction);
  }
  return haze;
}

/// On ground under a day's sky, it too is blended from the corners.
float clarity_of(const World& world, const Picked& surface, vec3 eye) {
  const auto at = [&](const DrawnPoint& point) {
    return std::exp2(-distance(point.position, eye) / world.fog->distance);
  };
  if (!world.nodes.find<Day>(Tree::root) || !world.nodes.find<Terrain>(surface.node))
    return at(surface.point);
  return dot(surface.weights,
             {at(surface.corners[0]), at(surface.corners[1]), at(surface.corners[2])});
}

Evaluation evaluate(const World& world, std::span<const PlacedLight> lights, const Explanation& of,
                    const DrawnPoint& point, vec3 eye) {
  const Material& material = of.surface.material;
  const Reflectance& reflects = of.reflectance;
  const vec3 paint = of.surface.texture * point.tint;
  Evaluation sum{.point = point,
                 .to_eye = unit_or(eye - point.position, point.normal),
                 .world_ambient = as_light(world, world.ambient) * reflects.ambient * paint};
  vec3 matte = sum.world_ambient;
  vec3 gloss = material.emissive;
  for (const PlacedLight& light : lights) {
    const LightTerms terms = light_terms(light.source, {point.position, point.normal, sum.to_eye,
                                                        material.shininess, reflects.half_vector});
    const float shadow = shadow_of(light, point);
    sum.lights.push_back({light, terms, shadow, reflect(-terms.to_light, point.normal),
                          unit_or(terms.to_light + sum.to_eye, vec3(0)),
                          terms.ambient * reflects.ambient * paint,
                          terms.diffuse * reflects.diffuse * paint * shadow,
                          terms.specular * reflects.specular * shadow});
    matte += sum.lights.back().ambient + sum.lights.back().diffuse;
    gloss += sum.lights.back().specular;
  }
  sum.color = matte + gloss;
  if (of.exposure) return sum;
  // A vertex clamps its two parts before the texture is known, and the pixel clamps their sum.
  const bool clamps_parts = material.shading == Shading::gouraud && material.image;
  sum.color =
      clamps_parts ? min(matte, of.surface.texture) + min(gloss, 1.0f) : min(matte + gloss, 1.0f);
  return sum;
}

/// Every number is the weighted mean of the corners'.
Evaluation blend(const std::vector<Evaluation>& corners, Evaluation mean) {
  const auto mix_in = [&](auto& target, auto pick) {
    target = pick(corners[0]) * corners[0].weight + pick(corners[1]) * corners[1].weight +
             pick(corners[2]) * corners[2].weight;
  };
  mix_in(mean.color, [](const Evaluation& it) { return it.color; });
  mix_in(mean.world_ambient, [](const Evaluation& it) { return it.world_ambient; });
  for (size_t i = 0; i < mean.lights.size(); ++i) {
    for (const auto term : {&LightShare::ambient, &LightShare::diffuse, &LightShare::specular}) {
      mix_in(mean.lights[i].*term, [&](const Evaluation& it) { return it.lights[i].*term; });
    }
    mix_in(mean.lights[i].shadow, [&](const Evaluation& it) { return it.lights[i].shadow; });
    for (const auto factor : {&LightTerms::distance, &LightTerms::reach, &LightTerms::spot,
                              &LightTerms::lambert, &LightTerms::highlight}) {
      mix_in(mean.lights[i].factors.*factor,
             [&](const Evaluation& it) { return it.lights[i].factors.*factor; });
    }
  }
  return mean;
}

}  // namespace

Explanation explain(const World& world, const Picked& surface, vec3 eye) {
  std::vector<PlacedLight> lights = gather_lights(world);
  std::erase_if(lights, [&](const PlacedLight& light) {
    return light.affects && !is_within(world.nodes, surface.node, light.affects);
  });
  for (PlacedLight& light : lights) light = as_light(world, light);
  Explanation it{surface, as_light(world, reflectance_of(surface.material, world.lighting))};
  it.surface.texture = as_light(world, surface.texture);
  it.surface.material.emissive = as_light(world, surface.material.emissive);
  if (const auto* tone = world.nodes.find<ToneMapping>(Tree::root)) it.exposure = tone->exposure;
  it.result = evaluate(world, lights, it, surface.point, eye);
  if (surface.material.shading == Shading::gouraud) {
    for (int i = 0; i < 3; ++i) {
      it.corners.push_back(evaluate(world, lights, it, surface.corners[i], eye));
      it.corners.back().weight = surface.weights[i];
    }
    it.result = blend(it.corners, it.result);
  }
  it.shown = as_shown(world, it.result.color);
  if (!it.exposure) it.result.color = it.shown;
  // Without a texture to wait for, each vertex applies the curve.
  if (it.exposure && !it.corners.empty() && !surface.material.image &&
      !world.nodes.find<GroundCover>(surface.node)) {
    it.shown = vec3(0);
    for (const Evaluation& corner : it.corners)
      it.shown += corner.weight * as_shown(world, corner.color);
  }
  if (world.fog) it.clarity = clarity_of(world, surface, eye);
  it.color = mix(haze_of(world, surface, eye), it.shown, it.clarity);
  it.color = mix(surface.behind, it.color, surface.opacity);
  return it;
}

}  // namespace lightwalk
