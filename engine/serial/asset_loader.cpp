// Calls the asset readers for each file that a world names.
#include "engine/serial/asset_loader.hpp"

#include "engine/assets/heightmap.hpp"
#include "engine/assets/images.hpp"
#include "engine/assets/obj_model.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {

void AssetLoader::start_from(const World& world) {
  for (const Material& material : world.materials) {
    if (material.texture) images_[*material.texture] = material.image;
  }
  loaded_ = world.nodes;
}

void AssetLoader::load_into(World& world) {
  for (Material& material : world.materials) {
    material.image = material.texture ? image(*material.texture) : nullptr;
  }
  if (world.nodes.column<Model>().stamp() != loaded_.column<Model>().stamp())
    load_models(world.nodes);
  if (world.nodes.column<Terrain>().stamp() != loaded_.column<Terrain>().stamp())
    load_terrains(world.nodes);
  loaded_ = world.nodes;
}

void AssetLoader::load_models(Tree& tree) {
  loaded_.column<Model>().for_each(
      [&](NodeId, const Model& shape) { models_.try_emplace(shape.file, shape.data); });
  for (const NodeId id : nodes_with<Model>(tree)) {
    const auto data = model(tree.find<Model>(id)->file);
    if (data != tree.find<Model>(id)->data) tree.edit<Model>(id).data = data;
  }
}

void AssetLoader::load_terrains(Tree& tree) {
  for (const NodeId id : nodes_with<Terrain>(tree)) {
    const auto* before = loaded_.find<Terrain>(id);
    auto& terrain = tree.edit<Terrain>(id);
    const float cell = terrain.cell.value_or(1);
    terrain.cell = cell;
    terrain.surface = before && before->surface && same_source(*before, terrain)
                          ? before->surface
                          : std::make_shared<Heightfield>(heights_of(terrain, cell), cell);
  }
}

Location AssetLoader::mention_of(const Path& file) const {
  const auto found = mentions_.files.find(file);
  return found == mentions_.files.end() ? Location{} : found->second;
}

std::shared_ptr<const Image> AssetLoader::image(const Path& file) {
  auto& loaded = images_[file];
  if (!loaded) {
    loaded = std::make_shared<Image>(blaming(mention_of(file), [&] { return load_image(file); }));
  }
  return loaded;
}

std::shared_ptr<const ModelData> AssetLoader::model(const Path& file) {
  auto& loaded = models_[file];
  if (!loaded) {
    loaded = std::make_shared<ModelData>(
        blaming(mention_of(file), [&] { return load_model(file, warnings_); }));
  }
  return loaded;
}

HeightGrid AssetLoader::heights_of(const Terrain& terrain, float cell) const {
  if (terrain.generate) return generate_heights(*terrain.generate, cell);
  if (terrain.heightmap) {
    return blaming(mention_of(*terrain.heightmap), [&] {
      return load_heightmap(*terrain.heightmap, terrain.encoding, terrain.height_range);
    });
  }
  HeightGrid grid{int(terrain.heights.at(0).size()), int(terrain.heights.size())};
  for (const std::vector<float>& row : terrain.heights) {
    grid.heights.insert(grid.heights.end(), row.begin(), row.end());
  }
  return grid;
}

}  // namespace lightwalk
