// Chooses and spells out shader variants.
#include "engine/render/surface_variant.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/render/faces.hpp"
#include "engine/scene/day.hpp"

namespace lightwalk {
namespace {

/// How a shader takes its lamps.
struct LampRoom {
  uint32_t slots = 0;
  bool has_loop = false;
  bool has_spot_shadow = false;
};

/// Few variants keep loading quick, and fine steps at the low end keep frames quick.
LampRoom fine_room(const Batch& batch, uint32_t lamps) {
  const uint32_t slots = lamps <= 3 ? lamps : lamps <= 5 ? 5 : most_lamp_slots;
  return {slots, lamps > slots, batch.has_spot_shadow};
}

/// A world with tone mapping has longer shaders and more kinds of them. So only what covers many
/// pixels has builds for a few lamps, and each kind has one build that takes any.
LampRoom coarse_room(const LightKinds& kinds, const Batch& batch, uint32_t lamps) {
  if (batch.distant) return {0, lamps > 0};
  if (batch.mesh && shading_of(batch) != Shading::phong)
    return {uint32_t(kinds.spot_shadows), true, kinds.spot_shadows};
  if (lamps > 2 || batch.has_spot_shadow) return {2, true, kinds.spot_shadows};
  return {lamps == 1 && batch.mesh ? 2 : lamps};
}

/// A sun gives a matte facet one colour all over, and covered ground one that changes slowly. So
/// suns are summed at the vertices, which leaves only their shadow and the lamps to each pixel.
bool has_early_suns(const Batch& batch) {
  return shading_of(batch) == Shading::phong && batch.look.material->specular == vec3(0) &&
         *batch.style == plain_style &&
         (batch.ground ? batch.ground->cover != nullptr : batch.faceted && !batch.look.texture);
}

/// Under tone mapping, a rarer kind of surface shares the shader of its shiny twin.
bool is_common(const Batch& batch, uint32_t lamps) {
  return batch.ground || (batch.distant && !batch.look.texture && lamps == 0);
}

bool is_cut_out(const Batch& batch) {
  return batch.look.texture && batch.look.texture->has_holes &&
         !(batch.look.material->blends_texture && is_see_through(batch));
}

}  // namespace

SurfaceVariant variant_for(const World& world, const LightKinds& kinds, const Batch& batch,
                           uint32_t lamps) {
  const Material& material = *batch.look.material;
  const auto& [modes, mistakes] = *batch.style;
  const Shading shading = shading_of(batch);
  LightKinds lights = kinds;
  const bool tone = world.nodes.find<ToneMapping>(Tree::root) != nullptr;
  const bool has_shadows = world.nodes.find<Shadows>(Tree::root) && kinds.suns > 0;
  const bool cover = batch.ground && batch.ground->cover;
  const bool is_shiny = material.specular != vec3(0);
  // What is distant and shiny or textured is too rare to have a build without lamps.
  if (batch.distant && batch.mesh && (is_shiny || batch.look.texture)) lamps = std::max(lamps, 1U);
  const LampRoom room = tone ? coarse_room(kinds, batch, lamps) : fine_room(batch, lamps);
  const bool early_suns = tone && has_early_suns(batch);
  lights.lamps = std::min(room.slots, kinds.lamps);
  return {
      .terrain = batch.ground != nullptr,
      .tinted = batch.ground ? !cover && !batch.ground->terrain->tints.empty()
                             : material.has_vertex_colors || batch.distant,
      .gouraud = shading == Shading::gouraud,
      .dense = batch.dense,
      .distant = batch.distant,
      .early_suns = early_suns,
      .flat = shading == Shading::flat,
      .specular = is_shiny || (tone && !early_suns && !is_common(batch, lamps)),
      .textured = batch.look.texture || cover,
      .cutout = !cover && is_cut_out(batch),
      .see_through = is_see_through(batch),
      .fog = world.fog.has_value(),
      .haze = world.fog && world.nodes.find<Day>(Tree::root),
      .tone = tone,
      .sun_shadow = has_shadows && !(batch.beyond_shadows && (tone ? batch.distant : lamps == 0)),
      .spot_shadow = room.has_spot_shadow,
      .cover = cover,
      .grain = cover && !(batch.beyond_grain && lamps == 0),
      .more_lamps = room.has_loop && kinds.lamps > room.slots,
      .wireframe = modes.wireframe,
      .painter = modes.depth == DepthMethod::painter,
      .inside_out = is_inside_out(batch) && !modes.wireframe,
      .model_matrix_normals = mistakes.model_matrix_normals,
      .unnormalized_normals = mistakes.unnormalized_normals,
      .unlit_highlight = mistakes.unlit_highlight && is_shiny,
      .mixed_spaces = mistakes.mixed_spaces,
      .lights = lights};
}

SurfaceVariant unlit_variant_for(const Batch& batch, Coat coat) {
  const bool cover = batch.ground && batch.ground->cover;
  const bool cutout = !cover && is_cut_out(batch);
  return {.coat = coat,
          .terrain = batch.ground != nullptr,
          .textured = cutout || (batch.look.texture && coat == Coat::texture),
          .cutout = cutout,
          .see_through = is_see_through(batch),
          .cover = cover && coat == Coat::texture,
          .grain = cover && coat == Coat::texture,
          .painter = batch.style->modes.depth == DepthMethod::painter};
}

Recipe recipe_of(const SurfaceVariant& variant, bool relay, bool soft_shadows) {
  const bool is_lit = variant.coat == Coat::lit;
  const bool wrong_face_normals =
      variant.flat && (variant.model_matrix_normals || variant.unnormalized_normals);
  // A geometry stage would have to pass the relay on, and a matrix leaves no room for it.
  relay = relay && is_lit && !variant.dense && !variant.distant && !variant.painter &&
          !wrong_face_normals;
  const std::pair<const char*, uint32_t> macros[] = {
      {"TERRAIN", variant.terrain},
      {"TINTED", variant.tinted},
      {"GOURAUD", variant.gouraud},
      {"DISTANT", variant.distant},
      {"EARLY_SUNS", variant.early_suns},
      {"FLAT", variant.flat},
      {"SPECULAR", variant.specular},
      {"TEXTURED", variant.textured},
      {"CUTOUT", variant.cutout},
      {"SEE_THROUGH", variant.see_through},
      {"FOG", variant.fog},
      {"HAZE", variant.haze},
      {"TONE", variant.tone},
      {"SUN_SHADOW", variant.sun_shadow},
      {"SPOT_SHADOW", variant.spot_shadow},
      {"SOFT_SHADOWS", soft_shadows && (variant.sun_shadow || variant.spot_shadow)},
      {"COVER", variant.cover},
      {"GRAIN", variant.grain},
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
