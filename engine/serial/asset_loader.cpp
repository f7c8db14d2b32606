// Calls the asset readers for each file that a world names.
#include "engine/serial/asset_loader.hpp"

#include "engine/assets/heightmap.hpp"
#include "engine/assets/images.hpp"
#include "engine/assets/obj_model.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {

void AssetLoader::load_into(World& world) {
  for (Material& material : world.materials) {
    material.image = material.texture ? image(*material.texture) : nullptr;
  }
  for (const NodeId id : nodes_with<Model>(world.nodes)) {
    auto& shape = world.nodes.edit<Model>(id);
    shape.data = model(shape.file);
  }
  for (const NodeId id : nodes_with<Terrain>(world.nodes)) {
    auto& terrain = world.nodes.edit<Terrain>(id);
    if (terrain.surface) continue;
    const float cell = terrain.cell.value_or(1);
    terrain.cell = cell;
    terrain.surface = std::make_shared<Heightfield>(heights_of(terrain, cell), cell);
  }
}

Location AssetLoader::mention_of(const Path& file) const {
  const auto found = mentions_.find(file);
  return found == mentions_.end() ? Location{} : found->second;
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
