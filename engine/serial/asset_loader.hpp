// Loads the files that a world names.
#pragma once

#include <set>

#include "engine/core/error_report.hpp"
#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/serial/value_reader.hpp"

namespace lightwalk {

/// Gives materials their images, models their data and terrains their surfaces. It reads each
/// texture, model and heightmap once, however often it is named.
class AssetLoader {
 public:
  AssetLoader(const Mentions& mentions, Warnings& warnings)
      : mentions_(mentions), warnings_(warnings) {}

  /// Takes over what a finished world has loaded, so that it is not read again.
  void reuse(const World& world);

  /// Throws for a file that is missing or bad, pointing at the line that names it.
  void load_into(World& world);

  /// After a failure, notes what is wrong with each of the files that have not been tried yet.
  void try_the_rest(const World& world, Problems& problems);

 private:
  /// A terrain with a heightmap, and what came of reading that.
  struct ReadTerrain {
    Terrain asked;
    std::optional<float> aspect;
    std::shared_ptr<const Heightfield> surface;
  };

  template <class Part>
  bool is_loaded(const Tree& tree) const;
  void load_models(Tree& tree);
  void load_scatters(Tree& tree);
  void load_terrains(Tree& tree);
  template <class Read>
  auto reading_file(const Path& file, Read read);
  std::shared_ptr<const Image> image(const Path& file);
  std::shared_ptr<const ModelData> model(const Path& file);
  std::shared_ptr<const ModelData> centered_model(const Path& file);
  std::shared_ptr<const Heightfield> surface(NodeId id, Terrain& terrain);
  ReadTerrain read(const Terrain& terrain);

  const Mentions& mentions_;
  Warnings& warnings_;
  std::map<Path, std::shared_ptr<const Image>> images_;
  std::map<Path, std::shared_ptr<const ModelData>> models_, centered_models_;
  std::map<Path, std::vector<ReadTerrain>> heightmaps_;
  std::set<Path> tried_;
  size_t samples_read_ = 0;
  std::vector<Tree> loaded_;  ///< Trees in which everything had been loaded.
};

}  // namespace lightwalk
