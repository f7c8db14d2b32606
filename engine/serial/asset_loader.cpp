// Calls the asset readers for each file that a world names.
#include "engine/serial/asset_loader.hpp"

#include <algorithm>

#include "engine/assets/heightmap.hpp"
#include "engine/assets/images.hpp"
#include "engine/assets/obj_model.hpp"
#include "engine/scene/placement.hpp"
#include "engine/scene/scatter.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {

void AssetLoader::reuse(const World& world) {
  for (const Material& material : world.materials) {
    if (material.texture) images_[*material.texture] = material.image;
  }
  loaded_.push_back(world.nodes);
}

template <class Part>
bool AssetLoader::is_loaded(const Tree& tree) const {
  return std::ranges::any_of(loaded_, [&](const Tree& other) {
    return other.column<Part>().stamp() == tree.column<Part>().stamp();
  });
}

void AssetLoader::load_into(World& world) {
  for (Material& material : world.materials) {
    material.image = material.texture ? image(*material.texture) : nullptr;
  }
  if (!is_loaded<Model>(world.nodes) || !is_loaded<Centered>(world.nodes)) load_models(world.nodes);
  if (!is_loaded<Scatter>(world.nodes)) load_scatters(world.nodes);
  if (!is_loaded<Terrain>(world.nodes)) load_terrains(world.nodes);
  loaded_.push_back(world.nodes);
}

void AssetLoader::load_models(Tree& tree) {
  for (const Tree& other : loaded_) {
    other.column<Model>().for_each([&](NodeId id, const Model& it) {
      (other.find<Centered>(id) ? centered_models_ : models_).try_emplace(it.file, it.data);
    });
  }
  for (const NodeId id : nodes_with<Model>(tree)) {
    const Path& file = tree.find<Model>(id)->file;
    const auto data = tree.find<Centered>(id) ? centered_model(file) : model(file);
    if (data != tree.find<Model>(id)->data) tree.edit<Model>(id).data = data;
  }
}

void AssetLoader::load_scatters(Tree& tree) {
  for (const Tree& other : loaded_) {
    other.column<Scatter>().for_each([&](NodeId, const Scatter& it) {
      models_.try_emplace(it.model.file, it.model.data);
      if (it.far_model) models_.try_emplace(it.far_model->file, it.far_model->data);
    });
  }
  for (const NodeId id : nodes_with<Scatter>(tree)) {
    auto& scatter = tree.edit<Scatter>(id);
    scatter.model.data = model(scatter.model.file);
    if (scatter.far_model) scatter.far_model->data = model(scatter.far_model->file);
  }
}

void AssetLoader::load_terrains(Tree& tree) {
  for (const NodeId id : nodes_with<Terrain>(tree)) {
    auto& terrain = tree.edit<Terrain>(id);
    terrain.cell = terrain.cell.value_or(1);
    terrain.surface = with_edits(surface(id, terrain), terrain.edits);
  }
}

std::shared_ptr<const Heightfield> AssetLoader::surface(NodeId id, const Terrain& terrain) const {
  for (const Tree& other : loaded_) {
    const auto* twin = other.find<Terrain>(id);
    if (twin && twin->surface && same_source(*twin, terrain)) return twin->surface;
  }
  return std::make_shared<Heightfield>(heights_of(terrain, *terrain.cell), *terrain.cell);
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

std::shared_ptr<const ModelData> AssetLoader::centered_model(const Path& file) {
  auto& moved = centered_models_[file];
  if (!moved) moved = std::make_shared<ModelData>(centered(*model(file)));
  return moved;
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
