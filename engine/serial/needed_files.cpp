// Gathers paths from the parts that name files, and hashes files a block at a time.
#include "engine/serial/needed_files.hpp"

#include <xxhash.h>

#include <fstream>
#include <memory>

#include "engine/scene/scatter.hpp"

namespace lightwalk {

std::set<Path> needed_files(const World& world) {
  std::set<Path> named;
  std::set<const ModelData*> seen;
  const auto add_material = [&](const Material& material) {
    if (material.texture) named.insert(*material.texture);
  };
  const auto add_model = [&](const Model& model) {
    if (model.data && !seen.insert(model.data.get()).second) return;
    named.insert(model.file);
    if (!model.data) return;
    named.insert(model.data->libraries.begin(), model.data->libraries.end());
    for (const ModelData::Piece& piece : model.data->pieces) add_material(piece.material);
  };
  for (const Material& material : world.materials) add_material(material);
  world.nodes.column<Model>().for_each([&](NodeId, const Model& model) { add_model(model); });
  world.nodes.column<Scatter>().for_each([&](NodeId, const Scatter& scatter) {
    add_model(scatter.model);
    if (scatter.far_model) add_model(*scatter.far_model);
  });
  world.nodes.column<Terrain>().for_each([&](NodeId, const Terrain& terrain) {
    if (terrain.heightmap) named.insert(*terrain.heightmap);
  });
  return named;
}

std::optional<std::string> hash_of_file(const Path& file) {
  const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(),
                                                                       XXH3_freeState);
  XXH3_64bits_reset(state.get());
  std::ifstream stream(file, std::ios::binary);
  std::vector<char> block(size_t{1} << 16);
  while (stream.read(block.data(), std::ssize(block)).gcount() > 0) {
    XXH3_64bits_update(state.get(), block.data(), stream.gcount());
  }
  if (!stream.eof()) return std::nullopt;
  return fmt::format("{:016x}", XXH3_64bits_digest(state.get()));
}

}  // namespace lightwalk
