// Chooses and spells out shader variants.
#include "engine/render/surface_variant.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace lightwalk {

SurfaceVariant variant_for(const World& world, const LightKinds& kinds, const Batch& batch,
                           uint32_t lamps) {
  const Material& material = *batch.look.material;
  LightKinds lights = kinds;
  // Few variants keep loading quick, and fine steps at the low end keep frames quick.
  lights.lamps = std::min(lamps <= 3 ? lamps : lamps <= 5 ? 5 : most_lamp_slots, kinds.lamps);
  return {.terrain = batch.ground != nullptr,
          .tinted = batch.ground && !batch.ground->terrain->tints.empty(),
          .gouraud = material.shading == Shading::gouraud,
          .flat = material.shading == Shading::flat,
          .specular = material.specular != vec3(0),
          .textured = batch.look.texture != nullptr,
          .cutout = batch.look.texture && batch.look.texture->has_holes,
          .fog = world.fog.has_value(),
          .more_lamps = lamps > most_lamp_slots,
          .lights = lights};
}

std::string defines_of(const SurfaceVariant& variant, bool relay) {
  const std::pair<const char*, uint32_t> macros[] = {{"TERRAIN", variant.terrain},
                                                     {"TINTED", variant.tinted},
                                                     {"GOURAUD", variant.gouraud},
                                                     {"FLAT", variant.flat},
                                                     {"SPECULAR", variant.specular},
                                                     {"TEXTURED", variant.textured},
                                                     {"CUTOUT", variant.cutout},
                                                     {"FOG", variant.fog},
                                                     {"SUNS", variant.lights.suns},
                                                     {"MORE_SUNS", variant.lights.more_suns},
                                                     {"SPOTS", variant.lights.spots},
                                                     {"LAMP_AMBIENT", variant.lights.ambient},
                                                     {"ATTENUATION", variant.lights.attenuation},
                                                     {"LAMPS", variant.lights.lamps},
                                                     {"MORE_LAMPS", variant.more_lamps},
                                                     {"RELAY", relay}};
  std::string text;
  for (const auto& [name, value] : macros) text += fmt::format("#define {} {}\n", name, value);
  return text;
}

}  // namespace lightwalk
