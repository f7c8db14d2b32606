// The field tables of the look, and the shaders' tone curve compiled as C++.
#include "engine/scene/look.hpp"

#include "engine/core/field_table.hpp"
#include "engine/scene/light.hpp"

namespace lightwalk {
namespace glsl {

using glm::fract;

#include "data/shaders/tone.glsl"

}  // namespace glsl

const Type& ToneMapping::fields() {
  static const Type type = record<ToneMapping>(field<&ToneMapping::exposure>(
      "exposure", "Multiplies the light before the curve", {.range = {0, 1000}}));
  return type;
}

const Type& Shadows::fields() {
  static const Type type = record<Shadows>(
      field<&Shadows::center>("center", "The foot of a cylinder that holds what shades the sun",
                              {.unit = "m"}),
      field<&Shadows::radius>("radius", "Its radius; a smaller one gives sharper shadows",
                              {.range = {0.01, 100000}, .unit = "m"}),
      field<&Shadows::height>("height", "Its height", {.range = {0.01, 100000}, .unit = "m"}));
  return type;
}

std::vector<std::string_view> choice_names(Shadow) {
  return {"cast", "none"};
}

const Type& GroundCover::fields() {
  constexpr Rule as_share{.range = {0, 1}};
  static const Type type = record<GroundCover>(
      field<&GroundCover::path_color>("path_color", "The colour of the generator's paths",
                                      as_color),
      field<&GroundCover::rock_slope>("rock_slope", "Steeper ground has the grain of rock",
                                      {.range = {0, 90}, .unit = "°"}),
      field<&GroundCover::patches>(
          "patches", "How patchy the tints are, and how ragged their edges", as_share),
      field<&GroundCover::grain>("grain", "The contrast of grass, rock and gravel", as_share),
      field<&GroundCover::occlusion>("occlusion", "How much it darkens under what is scattered",
                                     as_share));
  return type;
}

vec3 as_light(const World& world, vec3 color) {
  return world.nodes.find<ToneMapping>(Tree::root) ? glsl::linear_from_screen(color) : color;
}

PlacedLight as_light(const World& world, PlacedLight light) {
  if (!world.nodes.find<ToneMapping>(Tree::root)) return light;
  const Light* part = world.nodes.find<Light>(light.node);
  const float intensity = part && part->intensity > 0 ? part->intensity : 1;
  for (vec3* color : {&light.source.ambient, &light.source.diffuse, &light.source.specular}) {
    *color = glsl::linear_from_screen(*color / intensity) * intensity;
  }
  return light;
}

Reflectance as_light(const World& world, Reflectance reflectance) {
  for (vec3* color : {&reflectance.ambient, &reflectance.diffuse, &reflectance.specular}) {
    *color = as_light(world, *color);
  }
  return reflectance;
}

vec3 as_shown(const World& world, vec3 light) {
  const auto* tone = world.nodes.find<ToneMapping>(Tree::root);
  return tone ? glsl::screen_from_linear(light * tone->exposure) : min(light, 1.0f);
}

bool throws_shadow(const Tree& tree, NodeId id) {
  for (; id != Tree::root; id = tree.parent(id)) {
    if (const Shadow* shadow = tree.find<Shadow>(id)) return *shadow == Shadow::cast;
  }
  return true;
}

}  // namespace lightwalk
