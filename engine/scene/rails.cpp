// Sweeps the rails along a curve and lays sleepers across it, in as few triangles as will do.
#include "engine/scene/rails.hpp"

#include <algorithm>

#include "engine/core/field_table.hpp"

namespace lightwalk {
namespace {

// Metres. Sleepers reach below the course, so that uneven ground leaves no gap under them.
constexpr float rail_width = 0.08f;
constexpr float sleeper_top = 0.09f;
constexpr float sleeper_bottom = -0.15f;
constexpr float sleeper_width = 0.26f;
constexpr float sleeper_overhang = 0.32f;
constexpr double sleeper_spacing = 0.9;
constexpr double most_sleepers = 100000;

/// The corners of a beam's cross-section: bottom left, top left, top right, bottom right.
using Section = std::array<vec3, 4>;

Section section_at(const Curve& curve, double distance, vec2 across, vec2 up) {
  const vec3 origin = curve.at(distance);
  const quat turn = curve.turn_at(distance);
  const auto corner = [&](float x, float y) { return origin + turn * vec3(x, y, 0); };
  return {corner(across.x, up.x), corner(across.x, up.y), corner(across.y, up.y),
          corner(across.y, up.x)};
}

/// The corners run counter-clockwise, seen from the front.
void add_quad(Mesh& mesh, const Section& corners) {
  const auto first = uint32_t(mesh.vertices.size());
  const vec3 normal = unit_or(cross(corners[2] - corners[0], corners[3] - corners[1]), y_axis);
  for (const vec3 corner : corners) mesh.vertices.push_back({corner, normal});
  for (const uint32_t i : {0, 1, 2, 0, 2, 3}) mesh.indices.push_back(first + i);
}

/// The top and the sides of a beam. `to` is ahead of `from`.
void add_beam(Mesh& mesh, const Section& from, const Section& to) {
  for (size_t i = 0; i < 3; ++i) add_quad(mesh, {from[i], from[i + 1], to[i + 1], to[i]});
}

/// Each spans two sleepers.
int lengths_of_rail(double length) {
  return int(std::clamp(length / sleeper_spacing, 2.0, most_sleepers) / 2);
}

Material painted(vec3 color) {
  return {.ambient = color, .diffuse = color};
}

}  // namespace

const Type& Rails::fields() {
  static const Type type = record<Rails>(
      inlined<&Rails::course>(),
      field<&Rails::gauge>("gauge", "Distance between the middles of the rails",
                           {.range = positive, .unit = "m"}),
      field<&Rails::color>("color", "Of the rails, unless the node names a material", as_color),
      field<&Rails::sleeper_color>("sleeper_color", "Likewise, of the sleepers", as_color),
      unsaved<&Rails::laid>(), unsaved<&Rails::data>());
  return type;
}

int track_triangles(double length) {
  constexpr int quads = 2 * 3 + 2 * 5;  // Two rails of three, and two sleepers of five.
  return lengths_of_rail(length) * 2 * quads;
}

ModelData make_track(const Rails& rails, const Curve& curve) {
  const int lengths = lengths_of_rail(curve.length());
  const double span = curve.length() / lengths;
  Mesh steel, wood;
  for (int i = 0; i < lengths; ++i) {
    for (const float side : {-0.5f, 0.5f}) {
      const vec2 across = side * rails.gauge + vec2(-rail_width, rail_width) / 2.0f;
      const vec2 up(sleeper_top, rail_height);
      add_beam(steel, section_at(curve, i * span, across, up),
               section_at(curve, (i + 1) * span, across, up));
    }
    for (const double share : {0.25, 0.75}) {
      const vec2 across = vec2(-1, 1) * (rails.gauge / 2 + sleeper_overhang);
      const vec2 up(sleeper_bottom, sleeper_top);
      const double middle = (i + share) * span;
      const Section back = section_at(curve, middle - sleeper_width / 2, across, up);
      const Section front = section_at(curve, middle + sleeper_width / 2, across, up);
      add_beam(wood, back, front);
      add_quad(wood, front);
      add_quad(wood, {back[3], back[2], back[1], back[0]});
    }
  }
  Bounds bounds = bounds_of(steel);
  bounds.include(bounds_of(wood));
  return {
      {{std::move(steel), painted(rails.color)}, {std::move(wood), painted(rails.sleeper_color)}},
      bounds};
}

}  // namespace lightwalk
