// The `check` command.
#include <algorithm>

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

/// Tries `--set` on the world around a bare file, and returns the terrain as that leaves it.
Terrain after_settings(const WorldSource& source) {
  Terrain plain{.encoding = source.encoding, .columns = source.columns};
  if (source.settings.empty()) return plain;
  Warnings repeated;
  const World world = open_world(source, world_format(), repeated);
  const auto* terrain = world.nodes.find<Terrain>(find_path(world.nodes, "terrain"));
  return terrain ? *terrain : plain;
}

void describe_heightmap(const Path& file, const WorldSource& source) {
  const Terrain terrain = after_settings(source);
  const Heightmap map =
      load_heightmap(file, terrain.encoding, terrain.height_range, terrain.columns);
  print_warnings(map.warnings);
  if (!source.cell) print_warnings(map.cell_warnings);
  const auto [lowest, highest] = std::ranges::minmax(map.heights);
  fmt::print("columns: {}\nrows: {}\nmin: {}\nmax: {}\n", map.columns, map.rows, shortest(lowest),
             shortest(highest));
  if (map.cell) fmt::print("cell: {}\naspect: {}\n", shortest(*map.cell), shortest(map.aspect));
  if (map.filled > 0) fmt::print("filled: {}\n", map.filled);
}

}  // namespace

void check(const Options& options) {
  const Path file = locate_world(options.world.name, shipped_data_folder());
  switch (kind_of(file)) {
    case FileKind::world:
      return describe_world(open_world(options));
    case FileKind::model:
      after_settings(options.world);
      return describe_model(file);
    case FileKind::heightmap:
      return describe_heightmap(file, options.world);
  }
}

}  // namespace lightwalk
