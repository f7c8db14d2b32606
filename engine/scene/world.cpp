// The field tables of a world's own settings, and its list of materials.
#include "engine/scene/world.hpp"

#include "engine/core/field_table.hpp"

namespace lightwalk {

const Type& About::fields() {
  constexpr Rule if_given{.saved_at_default = false};
  static const Type type =
      record<About>(field<&About::title>("title", "The world's title", if_given),
                    field<&About::author>("author", "Who made it", if_given),
                    field<&About::course>("course", "The course that it belongs to", if_given),
                    field<&About::date>("date", "When it was made", if_given),
                    field<&About::project>("project", "The project that it belongs to", if_given),
                    field<&About::description>("description", "What to see or try", if_given));
  return type;
}

const Type& LightingSwitches::fields() {
  static const Type type = record<LightingSwitches>(
      field<&LightingSwitches::ambient>("ambient", "Whether both ambient terms count"),
      field<&LightingSwitches::diffuse>("diffuse", "Whether the diffuse term counts"),
      field<&LightingSwitches::specular>("specular", "Whether the specular term counts"),
      field<&LightingSwitches::half_vector>("half_vector", "Highlights use N·H in place of R·V"));
  return type;
}

const Type& Sky::fields() {
  static const Type type =
      record<Sky>(field<&Sky::zenith>("zenith", "The colour overhead", as_color),
                  field<&Sky::horizon>("horizon", "The colour at and below the horizon", as_color));
  return type;
}

const Type& Fog::fields() {
  static const Type type = record<Fog>(
      field<&Fog::distance>("distance", "Half of a surface's colour is left at this distance",
                            {.range = positive, .unit = "m"}));
  return type;
}

const Type& World::fields() {
  static const Type type = record<World>(
      field<&World::name>("name", "Names its quick save; the file's name if left out"),
      field<&World::about>("about", "What help says of it", {.saved_at_default = false}),
      field<&World::tick>("tick", "Its clock, in sixtieths of a second", {.range = {0, 1e15}}),
      field<&World::ambient>("ambient", "Light that reaches everything", as_color),
      field<&World::background>("background", "The colour behind everything", as_color),
      field<&World::gravity>("gravity", "Downward acceleration", {.unit = "m/s²"}),
      field<&World::lighting>("lighting", "Which terms of the equation count"),
      field<&World::sky>("sky", "A gradient in place of the background"),
      field<&World::fog>("fog", "Haze in the colour of the horizon or the background"),
      field<&World::camera>("camera", "If left out, it stands on the terrain or frames the scene"),
      field<&World::bookmarks>("bookmarks", "Named views"),
      field<&World::selection>("selection", "The nodes that the lighting keys change"),
      unsaved<&World::materials>(), unsaved<&World::nodes>());
  return type;
}

MaterialId add_material(World& world, Material material) {
  world.materials.push_back(std::move(material));
  return {uint32_t(world.materials.size() - 1)};
}

const Material* named_material(const World& world, NodeId id) {
  const MaterialId* material = world.nodes.find<MaterialId>(id);
  return material && material->slot < world.materials.size() ? &world.materials[material->slot]
                                                             : nullptr;
}

}  // namespace lightwalk
