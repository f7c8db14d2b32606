// Calls the asset readers for each file that a world names.
#include "engine/serial/asset_loader.hpp"

#include <algorithm>

#include "engine/assets/height_repair.hpp"
#include "engine/assets/heightmap.hpp"
#include "engine/assets/images.hpp"
#include "engine/assets/obj_model.hpp"
#include "engine/core/limits.hpp"
#include "engine/scene/placement.hpp"
#include "engine/scene/scatter.hpp"
#include "engine/scene/traversal.hpp"

namespace lightwalk {
namespace {

/// For a terrain that names no file.
HeightGrid heights_of(const Terrain& terrain) {
  if (terrain.generate) return generate_heights(*terrain.generate, *terrain.cell);
  HeightGrid grid{int(terrain.heights.at(0).size()), int(terrain.heights.size())};
  for (const std::vector<float>& row : terrain.heights) {
    grid.heights.insert(grid.heights.end(), row.begin(), row.end());
  }
  return grid;
}

}  // namespace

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

/// A failure points at the line that names the file.
template <class Read>
auto AssetLoader::reading_file(const Path& file, Read read) {
  tried_.insert(file);
  const auto mention = mentions_.files.find(file);
  return blaming(mention == mentions_.files.end() ? Location{} : mention->second, read);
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

void AssetLoader::try_the_rest(const World& world, Problems& problems) {
  const auto attempt = [&](const Path& file, const auto& load) {
    if (mentions_.files.contains(file) && !tried_.contains(file)) problems.attempt(load);
  };
  const auto attempt_model = [&](const Model& it) { attempt(it.file, [&] { model(it.file); }); };
  for (const Material& it : world.materials) {
    if (it.texture) attempt(*it.texture, [&] { image(*it.texture); });
  }
  world.nodes.column<Model>().for_each([&](NodeId, const Model& it) { attempt_model(it); });
  world.nodes.column<Scatter>().for_each([&](NodeId, const Scatter& it) {
    attempt_model(it.model);
    if (it.far_model) attempt_model(*it.far_model);
  });
  world.nodes.column<Terrain>().for_each([&](NodeId id, Terrain it) {
    if (it.heightmap && samples_read_ <= limits::world_samples)
      attempt(*it.heightmap, [&] { surface(id, it); });
  });
  // What is left is named by a switch or a rule, or by a part that could not be read.
  for (const auto& mention : mentions_.files) {
    const Path& file = mention.first;
    std::error_code unreachable;
    if (!exists(file, unreachable))
      attempt(file, [&] { reading_file(file, [&] { read_file(file); }); });
  }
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
    if (!terrain.heightmap) {
      terrain.cell = terrain.cell.value_or(1);
      terrain.smooth_steps = false;
    }
    terrain.surface = with_edits(surface(id, terrain), terrain.edits);
  }
}

std::shared_ptr<const Heightfield> AssetLoader::surface(NodeId id, Terrain& terrain) {
  for (const Tree& other : loaded_) {
    const auto* twin = other.find<Terrain>(id);
    if (twin && twin->surface && same_source(*twin, terrain)) return twin->surface;
  }
  if (!terrain.heightmap) return std::make_shared<Heightfield>(heights_of(terrain), *terrain.cell);

  // Tiles of one world often repeat a file.
  std::vector<ReadTerrain>& known = heightmaps_[*terrain.heightmap];
  auto found =
      std::ranges::find_if(known, [&](auto& it) { return same_source(it.asked, terrain); });
  if (found == known.end()) {
    found =
        known.insert(known.end(), reading_file(*terrain.heightmap, [&] { return read(terrain); }));
  }
  terrain.cell = found->surface->cell();
  terrain.aspect = found->aspect;
  return found->surface;
}

AssetLoader::ReadTerrain AssetLoader::read(const Terrain& terrain) {
  Heightmap map =
      load_heightmap(*terrain.heightmap, terrain.encoding, terrain.height_range, terrain.columns);
  warnings_.insert(warnings_.end(), map.warnings.begin(), map.warnings.end());
  std::optional<float> aspect = terrain.aspect;
  if (!terrain.cell) {
    warnings_.insert(warnings_.end(), map.cell_warnings.begin(), map.cell_warnings.end());
    if (!aspect && map.aspect != 1) aspect = map.aspect;
  }
  if (map.step > 0 && terrain.smooth_steps == true) smooth_steps(map, map.step);
  if (map.step > 0 && !terrain.smooth_steps && has_terraces(map, map.step)) {
    remove_terraces(map, map.step, map.black_and_white);
  }
  if (aspect) square_cells(map, *aspect);
  if ((samples_read_ += map.heights.size()) > limits::world_samples) {
    throw Error(fmt::format("the world's heightmaps are over the limit of {} samples; use fewer",
                            limits::world_samples));
  }
  const float cell = terrain.cell.value_or(map.cell.value_or(1));
  return {terrain, aspect, std::make_shared<Heightfield>(std::move(map), cell)};
}

std::shared_ptr<const Image> AssetLoader::image(const Path& file) {
  auto& loaded = images_[file];
  if (!loaded) {
    loaded = std::make_shared<Image>(reading_file(file, [&] { return load_image(file); }));
  }
  return loaded;
}

std::shared_ptr<const ModelData> AssetLoader::model(const Path& file) {
  auto& loaded = models_[file];
  if (!loaded) {
    loaded = std::make_shared<ModelData>(
        reading_file(file, [&] { return load_model(file, warnings_); }));
  }
  return loaded;
}

std::shared_ptr<const ModelData> AssetLoader::centered_model(const Path& file) {
  auto& moved = centered_models_[file];
  if (!moved) {
    moved = std::make_shared<ModelData>(
        reading_file(file, [&] { return load_centered_model(file, warnings_); }));
  }
  return moved;
}

}  // namespace lightwalk
