// Chooses and spells out shader variants.
#include "engine/render/surface_variant.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/render/faces.hpp"

namespace lightwalk {

SurfaceVariant variant_for(const World& world, const LightKinds& kinds, const Batch& batch,
                           uint32_t lamps) {
  const Material& material = *batch.look.material;
  const auto& [modes, mistakes] = *batch.style;
  const Shading shading = shading_of(batch);
  LightKinds lights = kinds;
  // Few variants keep loading quick, and fine steps at the low end keep frames quick.
  lights.lamps = std::min(lamps <= 3 ? lamps : lamps <= 5 ? 5 : most_lamp_slots, kinds.lamps);
  return {.terrain = batch.ground != nullptr,
          .tinted = batch.ground && !batch.ground->terrain->tints.empty(),
          .gouraud = shading == Shading::gouraud,
          .flat = shading == Shading::flat,
          .specular = material.specular != vec3(0),
          .textured = batch.look.texture != nullptr,
          .cutout = batch.look.texture && batch.look.texture->has_holes,
          .fog = world.fog.has_value(),
          .more_lamps = lamps > most_lamp_slots,
          .wireframe = modes.wireframe,
          .painter = modes.depth == DepthMethod::painter,
          .inside_out = is_inside_out(batch) && !modes.wireframe,
          .model_matrix_normals = mistakes.model_matrix_normals,
          .unnormalized_normals = mistakes.unnormalized_normals,
          .unlit_highlight = mistakes.unlit_highlight && material.specular != vec3(0),
          .mixed_spaces = mistakes.mixed_spaces,
          .lights = lights};
}

SurfaceVariant unlit_variant_for(const Batch& batch, Coat coat) {
  const bool cutout = batch.look.texture && batch.look.texture->has_holes;
  return {.coat = coat,
          .terrain = batch.ground != nullptr,
          .textured = cutout || (batch.look.texture && coat == Coat::texture),
          .cutout = cutout,
          .painter = batch.style->modes.depth == DepthMethod::painter};
}

Recipe recipe_of(const SurfaceVariant& variant, bool relay) {
  const bool is_lit = variant.coat == Coat::lit;
  const bool wrong_face_normals =
      variant.flat && (variant.model_matrix_normals || variant.unnormalized_normals);
  // A geometry stage would have to pass the relay on, and a matrix leaves no room for it.
  relay = relay && is_lit && !variant.painter && !wrong_face_normals;
  const std::pair<const char*, uint32_t> macros[] = {
      {"TERRAIN", variant.terrain},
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
      {"WIREFRAME", variant.wireframe},
      {"PAINTER", variant.painter},
      {"INSIDE_OUT", variant.inside_out},
      {"DEPTH_PICTURE", variant.coat == Coat::depth},
      {"BLANK", variant.coat == Coat::blank},
      {"MODEL_MATRIX_NORMALS", variant.model_matrix_normals},
      {"UNNORMALIZED_NORMALS", variant.unnormalized_normals},
      {"WRONG_FACE_NORMALS", wrong_face_normals},
      {"UNLIT_HIGHLIGHT", variant.unlit_highlight},
      {"MIXED_SPACES", variant.mixed_spaces},
      {"RELAY", relay}};
  std::string text;
  for (const auto& [name, value] : macros) text += fmt::format("#define {} {}\n", name, value);
  return {.vertex = "surface.vert",
          .fragment = is_lit ? "surface.frag" : "unlit.frag",
          .geometry = variant.painter ? "painter.geom" : "",
          .defines = text};
}

}  // namespace lightwalk
