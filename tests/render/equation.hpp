// The lighting equation, written out again in doubles, and a scene to try it on.
#pragma once

#include <algorithm>

#include "tests/render/stage.hpp"

namespace lightwalk {

/// A material in which every term counts.
inline const Material shiny{.ambient = {0.3f, 0.2f, 0.1f},
                            .diffuse = {0.7f, 0.5f, 0.3f},
                            .specular = {0.4f, 0.5f, 0.6f},
                            .emissive = {0.02f, 0.04f, 0.06f},
                            .shininess = 12};

/// Lights are children of the root, and turned by their rotation or by `from`.
class Equation : public Stage {
 protected:
  Equation() { look({0, 6, 4}, vec3(0)); }

  Material& material() { return world.materials.at(0); }
  NodeId add_floor() { return paint(world, add(world, Plane{.size = 100}), shiny); }

  void add_one_of_each() {
    add(world, Light{.type = LightType::directional,
                     .intensity = 0.3f,
                     .ambient = vec3(0.2f),
                     .from = vec3(1, 2, -3)});
    add(world,
        Light{.color = {1, 0.6f, 0.2f},
              .ambient = {0, 0.3f, 0.1f},
              .attenuation = {0.5f, 0.2f, 0.1f}},
        {.position = {-2, 2, -2}});
    add(world, Light{.color = {0.2f, 0.5f, 1}, .specular = vec3(1, 0, 0), .range = 3},
        {.position = {2, 1, 1}});
    add(world, Light{.type = LightType::spot, .ambient = vec3(0.5f), .cone = 50, .exponent = 4},
        {.position = {1, 4, 0}, .rotation = turn_towards({-1, -4, 1})});
  }

  /// Nothing where the point is on the very edge of a spot or of a light's shadowed side.
  std::optional<dvec3> expected(dvec3 point, dvec3 n, dvec3 texture = dvec3(1)) {
    const Material& m = material();
    const LightingSwitches& on = world.lighting;
    const dvec3 v = normalize(dvec3(world.camera.position) - point);
    dvec3 color =
        dvec3(m.emissive) + dvec3(world.ambient * m.ambient) * texture * double(on.ambient);
    bool on_edge = false;
    world.nodes.column<Light>().for_each([&](NodeId id, const Light& light) {
      if (!light.enabled) return;
      const Transform& place = world.nodes.transform(id);
      const double d = distance(dvec3(place.position), point);
      const dvec3 l = normalize(light.from ? dvec3(*light.from) : dvec3(place.position) - point);
      const Attenuation& a = light.attenuation;
      double factor = light.intensity;
      if (!light.from) factor /= a.constant + a.linear * d + a.quadratic * d * d;
      if (light.range)
        factor *= std::pow(std::clamp(1 - std::pow(d / *light.range, 4), 0.0, 1.0), 2);
      if (light.type == LightType::spot) {
        const double delta = std::acos(dot(-l, dvec3(place.rotation * vec3(0, 0, -1))));
        const double beyond = glm::degrees(delta) - light.cone / 2;
        on_edge |= std::abs(beyond) < 0.02;
        factor *= beyond <= 0 ? std::pow(std::cos(delta), light.exponent) : 0;
      }
      const double cosine =
          on.half_vector || m.half_vector ? dot(n, normalize(l + v)) : dot(reflect(-l, n), v);
      const double highlight =
          dot(n, l) > 0 || highlights_unlit_side ? std::pow(std::max(cosine, 0.0), m.shininess) : 0;
      on_edge |= std::abs(dot(n, l)) < edge_margin;
      const dvec3 matte =
          dvec3(light.ambient * m.ambient) * double(on.ambient) +
          dvec3(light.color * m.diffuse) * std::max(dot(n, l), 0.0) * double(on.diffuse);
      color +=
          factor * (matte * texture + dvec3(light.specular.value_or(light.color) * m.specular) *
                                          highlight * double(on.specular));
    });
    return on_edge ? std::nullopt : std::optional(color);
  }

  testing::AssertionResult floor_is_right(dvec3 normal = y_axis, dvec3 texture = dvec3(1)) {
    return shows(draw(), [&](int x, int y) { return expected(floor_at(x, y), normal, texture); });
  }

  /// For a sphere of radius 1 at the origin, after a matrix. `normal_at` takes a point of the
  /// sphere.
  testing::AssertionResult ellipsoid_is_right(const glm::dmat3& matrix,
                                              const std::function<dvec3(dvec3)>& normal_at = {}) {
    edge_margin = 0.02;
    const glm::dmat3 back = inverse(matrix);
    const auto color = [&](int x, int y) -> std::optional<dvec3> {
      const dvec3 origin = back * dvec3(world.camera.position);
      const dvec3 ray = normalize(back * ray_through(x, y));
      const dvec3 nearest = origin - dot(origin, ray) * ray;
      if (length(nearest) > 0.9) return std::nullopt;
      const dvec3 hit = nearest - std::sqrt(1 - dot(nearest, nearest)) * ray;
      return expected(matrix * hit, normal_at ? normal_at(hit) : normalize(transpose(back) * hit));
    };
    return shows(draw(), color, 2);
  }

  double edge_margin = 1e-4;
  bool highlights_unlit_side = false;
};

}  // namespace lightwalk
