// Lights, colours and scales for files that bring none of their own.
#include "game/rules/showcases.hpp"

#include <algorithm>

#include "engine/core/limits.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/placement.hpp"

namespace lightwalk {
namespace {

void add_sun(World& world, const std::string& name, vec3 from, vec3 color, bool marker = false) {
  world.nodes.set(
      world.nodes.add(Tree::root, name),
      Light{.type = LightType::directional, .color = color, .from = from, .marker = marker});
}

/// Meadow, forest, bare rock and snow, over whatever heights the terrain spans.
std::vector<Tint> natural_tints(const Bounds& bounds) {
  const auto band = [&](float low, float high) {
    return bounds.min.y + vec2(low, high) * bounds.size().y;
  };
  std::vector<Tint> tints{{.color = {0.47f, 0.60f, 0.29f}}};
  if (bounds.size().y == 0) return tints;
  tints.push_back({.color = {0.27f, 0.43f, 0.24f}, .height = band(0.34f, 1), .blend = 0.15f});
  tints.push_back({.color = {0.47f, 0.39f, 0.35f}, .height = band(0.58f, 1), .blend = 0.3f});
  tints.push_back({.color = {0.46f, 0.43f, 0.41f}, .slope = vec2(42, 90), .blend = 0.25f});
  tints.push_back({.color = {1, 1, 1}, .height = band(0.76f, 1), .blend = 0.3f});
  return tints;
}

}  // namespace

void show_model(WorldLoader& loader, const Path& file) {
  World& world = loader.world();
  world.name = file.stem();
  world.background = {0.13f, 0.15f, 0.19f};
  world.ambient = vec3(0.35f);
  const NodeId id = world.nodes.add(Tree::root, "model");
  world.nodes.set(id, Model{.file = full_path(file)});
  world.nodes.set(id, Centered{});
  world.selection = {id};
  world.camera.pivot = vec3(0);
  add_sun(world, "key light", {-0.5f, 0.8f, 0.8f}, {0.9f, 0.85f, 0.76f});
  add_sun(world, "fill light", {1, -0.1f, 0.35f}, {0.2f, 0.25f, 0.34f});
  add_sun(world, "back light", {0.3f, 0.5f, -1}, vec3(0.45f));
  loader.load_assets();

  // Two metres, at the origin, suits the camera's radius and the keys' steps.
  const ModelData& model = *world.nodes.find<Model>(id)->data;
  const vec3 size = model.bounds.size();
  const float longest = std::max({size.x, size.y, size.z});
  if (size.y > 0) {
    world.nodes.edit<Model>(id).height = 2 * size.y / longest;
  } else if (longest > 0) {
    world.nodes.edit<Transform>(id).scale = vec3(std::min(2 / longest, float(limits::magnitude)));
  }

  if (std::ranges::all_of(model.pieces, [](const auto& it) {
        return it.material.name.empty() && !it.material.has_vertex_colors;
      })) {
    const vec3 clay(0.82f, 0.72f, 0.6f);
    world.nodes.set(id, add_material(world, {"clay", clay * 0.6f, clay, vec3(0.25f), vec3(0), 24}));
  }
}

void show_terrain(WorldLoader& loader, const Terrain& terrain, const Settings& settings,
                  const Path& data_folder) {
  World& world = loader.world();
  world.name = terrain.heightmap->stem();
  world.ambient = {0.36f, 0.42f, 0.54f};
  world.sky = Sky{{0.2f, 0.42f, 0.8f}, {0.74f, 0.83f, 0.93f}};
  const NodeId id = world.nodes.add(Tree::root, "terrain");
  world.nodes.set(id, terrain);
  world.nodes.set(id,
                  add_material(world, {.name = "ground",
                                       .ambient = vec3(1),
                                       .diffuse = vec3(1),
                                       .texture = full_path(data_folder / "textures/ground.png")}));
  add_sun(world, "sun", {-0.85f, 0.5f, 0.35f}, {1, 0.9f, 0.72f}, true);
  for (const Setting& it : settings) {
    if (it.path.starts_with("nodes.terrain.terrain") && it.path.find(".tints") == std::string::npos)
      loader.set(it);
  }
  loader.load_assets();
  if (!world.nodes.find<Terrain>(id)) return;

  auto& ground = world.nodes.edit<Terrain>(id);
  ground.tints = natural_tints(ground.surface->bounds());
  world.fog = Fog{std::min(length(ground.surface->bounds().size()) * 0.8f, 1e9f)};
}

}  // namespace lightwalk
