// Lists the kinds of surface in a world, and pairs each with every number of lights.
#include "engine/render/rehearsal.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "engine/render/planner.hpp"
#include "engine/render/surface_variant.hpp"
#include "engine/scene/fireflies.hpp"
#include "engine/scene/light.hpp"

namespace lightwalk {
namespace {

/// How many lamps can ever light a node, wherever they move, counted up to one more than fit in
/// uniforms.
uint32_t most_lamps_on(const World& world, const Drawables& drawables, NodeId id) {
  uint32_t lamps = std::min(firefly_light_count(world.nodes), most_lamp_slots);
  uint32_t suns = 0;
  for (const NodeId node : drawables.lights()) {
    const Light& light = *world.nodes.find<Light>(node);
    const bool is_confined = world.nodes.contains(light.affects) && light.affects != Tree::root;
    if (is_confined && !drawables.matrices().is_within(id, light.affects)) continue;
    if (light.type == LightType::directional && suns < most_sun_slots) {
      ++suns;
    } else if (++lamps > most_lamp_slots) {
      break;
    }
  }
  return lamps;
}

}  // namespace

FramePlan plan_rehearsal(const World& world, const Drawables& drawables) {
  FramePlan plan{.light_kinds = light_kinds_of(world, drawables),
                 .lights = std::vector<PlacedLight>(most_lamp_slots + 1),
                 .light_indices = std::vector<uint32_t>(most_lamp_slots + 1),
                 .instances = {glm::mat4x3(0)}};
  std::iota(plan.light_indices.begin(), plan.light_indices.end(), 0);

  // Drivers also specialise a shader for its texture's size.
  std::map<Texture*, std::vector<SurfaceVariant>> listed;
  const auto add_lit = [&](Batch batch, uint32_t most_lamps) {
    std::vector<SurfaceVariant>& variants = listed[batch.look.texture];
    for (uint32_t lamps = batch.has_spot_shadow ? 1 : 0; lamps <= most_lamps; ++lamps) {
      const SurfaceVariant variant = variant_for(world, plan.light_kinds, batch, lamps);
      if (std::ranges::count(variants, variant) > 0) continue;
      variants.push_back(variant);
      batch.lights = {0, lamps};
      plan.batches.push_back(batch);
    }
  };
  const auto add = [&](Batch batch, uint32_t most_lamps) {
    for (int choice = 0; choice < (plan.light_kinds.spot_shadows ? 8 : 4); ++choice) {
      batch.beyond_shadows = batch.ground && (choice & 1);
      batch.beyond_grain = batch.ground && (choice & 2);
      batch.has_spot_shadow = (choice & 4) != 0;
      add_lit(batch, most_lamps);
    }
    if (!may_be_distant(world, batch)) return;
    batch.distant = true;
    batch.has_spot_shadow = false;
    add_lit(batch, batch.ground ? 0 : most_lamps);
  };

  DrawMesh* stand_in = &drawables.bulb().choose(0, 1);
  std::set<std::tuple<const Shape*, const Material*, const DrawStyle*, uint32_t>> added;
  const auto add_shape = [&](NodeId id, const Shape& shape) {
    const uint32_t most_lamps = most_lamps_on(world, drawables, id);
    const DrawStyle* style = &drawables.styles()[id];
    if (!added.insert({&shape, named_material(world, id), style, most_lamps}).second) return;
    for (const Shape::Piece& piece : shape.pieces) {
      Batch batch{.look = drawables.look_of(world, id, &piece),
                  .style = style,
                  .mesh = stand_in,
                  .faceted = piece.faceted,
                  .members = {0, 1}};
      add(batch, most_lamps);
      batch.dense = may_be_dense(world, drawables, shape);
      if (batch.dense) add(batch, most_lamps);
    }
    if (!shape.from_afar || named_material(world, id)) return;
    const Batch joined{.look = {shape.from_afar->pieces.back().material},
                       .style = style,
                       .mesh = stand_in,
                       .distant = true,
                       .members = {0, 1}};
    if (may_be_distant(world, joined)) add_lit(joined, most_lamps);
  };
  for (const NodeId id : drawables.shapes()) add_shape(id, *drawables[id].shape);
  for (const NodeId id : drawables.scatters()) {
    for (const auto& shape : drawables[id].scattered) add_shape(id, *shape);
  }
  plan.grounds.reserve(drawables.grounds().size());
  for (const NodeId id : drawables.grounds()) {
    plan.grounds.push_back({.node = id,
                            .ground = drawables[id].ground.get(),
                            .terrain = world.nodes.find<Terrain>(id),
                            .cover = world.nodes.find<GroundCover>(id),
                            .relative_from_offset = glm::mat4x3(0)});
    plan.blocks.push_back({drawables[id].ground->tree->root()});
    add({.look = drawables.look_of(world, id),
         .style = &drawables.styles()[id],
         .ground = &plan.grounds.back(),
         .members = {uint32_t(plan.blocks.size() - 1), 1}},
        most_lamps_on(world, drawables, id));
  }
  for (const NodeId id : drawables.lights()) {
    static const Material bulb;
    const Light& light = *world.nodes.find<Light>(id);
    if (!light.marker) continue;
    if (light.type == LightType::directional) {
      plan.suns.push_back({.to_sun = y_axis});
    } else {
      add({.look = {&bulb}, .mesh = stand_in, .members = {0, 1}}, 0);
    }
  }
  // A frame begins with shapes, so a process that draws and one that rehearses share the work.
  std::ranges::reverse(plan.batches);
  return plan;
}

}  // namespace lightwalk
