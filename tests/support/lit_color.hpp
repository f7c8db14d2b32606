// The colour of a point by the lighting equation, without a renderer.
#pragma once

#include "engine/scene/lighting.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {

/// A point on a node's surface, and where it is seen from, in the world.
struct SeenPoint {
  NodeId node;
  vec3 position{0};
  vec3 normal = y_axis;
  vec3 eye{0};
  vec3 texture{1};  ///< The texture's colour there, times any tint.
};

/// The whole equation, clamped to 0–1, under those of `lights` that affect the point's node.
inline vec3 lit_color(const World& world, std::span<const PlacedLight> lights,
                      const Material& material, const SeenPoint& seen) {
  const Reflectance reflects = reflectance_of(material, world.lighting);
  const SurfacePoint point{.position = seen.position,
                           .normal = unit_or(seen.normal, y_axis),
                           .to_eye = unit_or(seen.eye - seen.position, vec3(0)),
                           .shininess = material.shininess,
                           .half_vector = reflects.half_vector};
  vec3 matte = world.ambient * reflects.ambient;
  vec3 gloss = material.emissive;
  for (const PlacedLight& light : lights) {
    if (light.affects && !is_within(world.nodes, seen.node, light.affects)) continue;
    const LightTerms terms = light_terms(light.source, point);
    matte += terms.ambient * reflects.ambient + terms.diffuse * reflects.diffuse;
    gloss += terms.specular * reflects.specular;
  }
  return clamp(matte * seen.texture + gloss, 0.0f, 1.0f);
}

}  // namespace lightwalk
