// The field table of materials.
#include "engine/scene/material.hpp"

#include "engine/core/field_table.hpp"

namespace lightwalk {

std::vector<std::string_view> choice_names(Shading) {
  return {"phong", "gouraud", "flat"};
}

const Type& Material::fields() {
  static const Type type = record<Material>(
      unsaved<&Material::name>(),
      field<&Material::ambient>("ambient", "Share of ambient light that it reflects", as_color),
      field<&Material::diffuse>("diffuse", "Share of direct light that it scatters", as_color),
      field<&Material::specular>("specular", "Colour of its highlights", as_color),
      field<&Material::emissive>("emissive", "Its own glow, which lights nothing else", as_color),
      field<&Material::shininess>("shininess", "Higher gives a smaller highlight",
                                  {.range = not_negative}),
      field<&Material::shading>("shading", "Lit at each pixel, at each vertex, or as flat faces"),
      field<&Material::half_vector>("half_vector", "Always use the half vector for highlights"),
      field<&Material::texture>("texture", "A picture that multiplies ambient and diffuse"),
      unsaved<&Material::image>(),
      field<&Material::opacity>("opacity", "Below 1 a shape is see-through; a terrain never is",
                                {.range = {0, 1}, .saved_at_default = false}),
      unsaved<&Material::clamps_texture>(), unsaved<&Material::blends_texture>(),
      unsaved<&Material::has_vertex_colors>());
  return type;
}

}  // namespace lightwalk
