// The `check` command.
#include "engine/assets/heightmap.hpp"
#include "engine/assets/obj_model.hpp"
#include "engine/scene/light.hpp"
#include "engine/scene/traversal.hpp"
#include "engine/serial/value_writer.hpp"
#include "game/app/commands.hpp"
#include "game/app/folders.hpp"
#include "game/app/launch.hpp"

namespace lightwalk {
namespace {

void describe_world(const World& world) {
  fmt::print("nodes: {}\nlights: {}\n", world.nodes.size(), nodes_with<Light>(world.nodes).size());
}

void describe_model(const Path& file) {
  Warnings warnings;
  const ModelData model = load_model(file, warnings);
  print_warnings(warnings);
  size_t triangles = 0;
  double area = 0;
  std::string materials;
  for (const auto& [mesh, material] : model.pieces) {
    triangles += mesh.triangle_count();
    area += area_of(mesh);
    if (material.name.empty()) continue;
    materials +=
        fmt::format("\n  {}: {{diffuse: {}, texture: {}}}", lightwalk::quoted(material.name),
                    shortest(material.diffuse),
                    material.texture ? lightwalk::quoted(material.texture->string()) : "null");
  }
  fmt::print("triangles: {}\narea: {}\nbounds: {{min: {}, max: {}}}\nmaterials:{}\n", triangles,
             shortest(float(area)), shortest(model.bounds.min), shortest(model.bounds.max),
             materials.empty() ? " {}" : materials);
}

void describe_heightmap(const Path& file, std::optional<HeightEncoding> encoding) {
  const Heightfield surface(load_heightmap(file, encoding, std::nullopt), 1);
  fmt::print("columns: {}\nrows: {}\nmin: {}\nmax: {}\n", surface.columns(), surface.rows(),
             shortest(surface.bounds().min.y), shortest(surface.bounds().max.y));
}

}  // namespace

void check(const Options& options) {
  const Path file = locate_world(options.world.name, shipped_data_folder());
  switch (kind_of(file)) {
    case FileKind::world:
      return describe_world(open_world(options));
    case FileKind::model:
      return describe_model(file);
    case FileKind::heightmap:
      return describe_heightmap(file, options.world.encoding);
  }
}

}  // namespace lightwalk
