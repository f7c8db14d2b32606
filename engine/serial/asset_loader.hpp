// Loads the files that a world names.
#pragma once

#include "engine/scene/shapes.hpp"
#include "engine/scene/terrain.hpp"
#include "engine/serial/value_reader.hpp"

namespace lightwalk {

/// Gives materials their images, models their data and terrains their surfaces. It reads each
/// texture and model once, however often it is named.
class AssetLoader {
 public:
  AssetLoader(const FileMentions& mentions, Warnings& warnings)
      : mentions_(mentions), warnings_(warnings) {}

  /// Throws for a file that is missing or bad, pointing at the line that names it.
  void load_into(World& world);

 private:
  Location mention_of(const Path& file) const;
  std::shared_ptr<const Image> image(const Path& file);
  std::shared_ptr<const ModelData> model(const Path& file);
  HeightGrid heights_of(const Terrain& terrain, float cell) const;

  const FileMentions& mentions_;
  Warnings& warnings_;
  std::map<Path, std::shared_ptr<const Image>> images_;
  std::map<Path, std::shared_ptr<const ModelData>> models_;
};

}  // namespace lightwalk
