// The field tables of lights.
#include "engine/scene/light.hpp"

#include "engine/core/error.hpp"
#include "engine/core/field_table.hpp"

namespace lightwalk {

std::vector<std::string_view> choice_names(LightType) {
  return {"point", "directional", "spot"};
}

void Attenuation::check() const {
  if (constant + linear + quadratic == 0) {
    throw Error("this attenuation divides by zero; make one of its three numbers positive");
  }
}

const Type& Attenuation::fields() {
  static const Type type = record<Attenuation>(
      field<&Attenuation::constant>("constant", "Divides the light", {.range = not_negative}),
      field<&Attenuation::linear>("linear", "Is added times the distance", {.range = not_negative}),
      field<&Attenuation::quadratic>("quadratic", "Is added times the distance squared",
                                     {.range = not_negative}));
  return type;
}

void Light::check() const {
  if (from && type != LightType::directional) {
    throw Error("'from' is for a directional light; add 'type: directional', or use 'position'");
  }
}

const Type& Light::fields() {
  constexpr Rule as_size{.range = not_negative, .unit = "m", .saved_at_default = false};
  static const Type type = record<Light>(
      field<&Light::type>("type", "A bulb, a distant sun, or a cone"),
      field<&Light::enabled>("enabled", "Whether it is on"),
      field<&Light::color>("color", "Its diffuse colour", as_color),
      field<&Light::intensity>("intensity", "Multiplies all three colours",
                               {.range = not_negative}),
      field<&Light::specular>("specular", "Colour of its highlights; `color` if left out",
                              as_color),
      field<&Light::ambient>("ambient", "Ambient light that it adds within its reach", as_color),
      field<&Light::attenuation>("attenuation", "How it weakens with distance"),
      field<&Light::range>("range", "Fades it to nothing at this distance",
                           {.range = positive, .unit = "m"}),
      field<&Light::cone>("cone", "A spot's full angle", {.range = {0, 180, false}, .unit = "°"}),
      field<&Light::exponent>("exponent", "How much a spot fades away from its axis",
                              {.range = not_negative}),
      field<&Light::from>("from", "Where a directional light comes from, in the parent's frame",
                          {.style = Style::direction}),
      field<&Light::aim>("aim", "A node at which it keeps pointing"),
      field<&Light::affects>("affects", "Lights only this node and those below it"),
      field<&Light::key>("key", "The number key that switches it", {.range = {1, light_key_count}}),
      field<&Light::switchable>("switchable", "Whether the player can switch and grab it"),
      field<&Light::marker>("marker", "Shows a bulb that is not solid, or a sun in the sky"),
      field<&Light::marker_radius>("marker_radius", "The bulb's radius",
                                   {.range = positive, .unit = "m"}),
      field<&Light::glow>("glow", "The radius of a halo around a lamp that is on", as_size),
      field<&Light::flame>("flame", "The height of a flame on a lamp that is on", as_size));
  return type;
}

}  // namespace lightwalk
