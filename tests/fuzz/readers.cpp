// Puts bytes in a file, reads it, and uses the result.
#include "tests/fuzz/readers.hpp"

#include <algorithm>
#include <fstream>

#include "engine/assets/heightmap.hpp"
#include "engine/assets/obj_model.hpp"
#include "engine/scene/scatter.hpp"
#include "engine/serial/load.hpp"
#include "engine/serial/script_file.hpp"
#include "game/rules/preferences.hpp"
#include "tests/support/playing.hpp"

namespace lightwalk {
namespace {

/// Holds a copy of beside/: the files that the seeds name.
const Path& input_folder() {
  static const Scratch scratch;
  if (is_empty(scratch.folder())) copy(LIGHTWALK_SOURCE "/tests/fuzz/beside", scratch.folder());
  return scratch.folder();
}

/// `write_file` would wait for the disk.
Path input_file(const std::string& name, std::string_view bytes) {
  Path path = input_folder() / name;
  std::ofstream(path, std::ios::binary) << bytes;
  return path;
}

void demand(bool holds, const std::string& promise) {
  if (!holds) throw std::logic_error("it is not so that " + promise);
}

/// Nothing if the reader refuses with an Error, which is the one way in which it may fail.
template <class Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Error&) {
    return std::nullopt;
  }
}

void demand_round_trip(const World& world) {
  std::string save;
  try {
    save = save_text(world, input_folder(), test_format());
  } catch (const Error& error) {
    demand(false, std::string("this saves: ") + error.what());
  }
  const World loaded = load_world(input_file("save.yaml", save), test_format());
  demand(save_text(loaded, input_folder(), test_format()) == save, "this loads whole:\n" + save);
}

/// Large landscapes and forests are within the limits, but would use up the run.
bool is_quick_to_make(const Tree& tree) {
  bool is_quick = true;
  float widest = 0;
  tree.column<Terrain>().for_each([&](NodeId, const Terrain& it) {
    is_quick = is_quick && (!it.generate || it.generate->size <= 65);
    widest = std::max(widest, 65 * it.cell.value_or(1));
  });
  tree.column<Scatter>().for_each(
      [&](NodeId, const Scatter& it) { is_quick = is_quick && widest < 500 * it.spacing; });
  return is_quick;
}

bool fuzz_world(std::string_view bytes) {
  const std::optional<World> world = unless_refused([&] {
    Warnings warnings;
    WorldLoader loader(test_format(), warnings);
    loader.read(bytes, input_folder() / "input.yaml");
    if (!is_quick_to_make(loader.world().nodes)) throw Error("too slow");
    return std::move(loader).finish();
  });
  if (world) demand_round_trip(after_keys(*world, "w e"));
  return world.has_value();
}

bool fuzz_script(std::string_view bytes) {
  static const World stage = load_world(input_folder() / "stage.yaml", test_format());
  const Path file = input_file("input.yaml", bytes);
  Playthrough game(stage, test_format());
  const auto transcript =
      unless_refused([&] { return game.run(load_script(file, data_folder), 6, file); });
  if (transcript) demand_round_trip(game.world());
  return transcript && transcript->failures.empty();
}

bool fuzz_settings(std::string_view bytes) {
  const Path file = input_file("input.yaml", bytes);
  const std::optional<Preferences> read = unless_refused([&] { return load_preferences(file); });
  if (!read) return false;
  save_preferences(*read, file);
  const Preferences again = load_preferences(file);
  demand(same_value(Preferences::fields(), &*read, &again), "saved settings load whole");
  return true;
}

template <class Vector>
bool is_finite(Vector numbers) {
  return !any(isnan(numbers)) && !any(isinf(numbers));
}

bool fuzz_model(const Path& file) {
  Warnings warnings;
  const std::optional<ModelData> model = unless_refused([&] { return load_model(file, warnings); });
  if (!model) return false;
  demand(!model->pieces.empty(), "a model has geometry");
  for (const auto& [mesh, material] : model->pieces) {
    for (const uint32_t index : mesh.indices) {
      const Vertex& corner = mesh.vertices.at(index);
      demand(is_finite(corner.position) && is_finite(corner.uv), "corners are finite");
      demand(std::abs(length(corner.normal) - 1) < 1e-3f, "normals have unit length");
    }
    demand(is_finite(material.ambient + material.diffuse + material.specular + material.emissive) &&
               material.shininess >= 0 && material.opacity >= 0 && material.opacity <= 1,
           "materials are in range");
  }
  return true;
}

bool fuzz_obj(std::string_view bytes) {
  return fuzz_model(input_file("input.obj", bytes));
}

bool fuzz_mtl(std::string_view bytes) {
  input_file("input.mtl", bytes);
  return fuzz_model(input_folder() / "painted.obj");
}

/// What a user may say about a heightmap.
struct HeightOptions {
  const char* name;
  std::optional<HeightEncoding> encoding;
  std::optional<vec2> range;
  std::optional<int> columns;
};

bool fuzz_heights(std::string_view bytes, const HeightOptions& as) {
  const Path file = input_file(as.name, bytes);
  const std::optional<Heightmap> map =
      unless_refused([&] { return load_heightmap(file, as.encoding, as.range, as.columns); });
  if (!map) return false;
  demand(map->columns >= 2 && map->rows >= 2 &&
             map->heights.size() == size_t(map->columns) * map->rows,
         "the grid is whole");
  demand(std::ranges::all_of(map->heights,
                             [](float height) { return std::abs(height) <= limits::magnitude; }),
         "heights are within what a world holds");
  for (const float size : {map->cell.value_or(1), map->aspect})
    demand(size > 0 && size <= limits::magnitude, "the cell's size is within what a save holds");
  return true;
}

FuzzedReader heights_as(const std::vector<HeightOptions>& ways) {
  return [ways](std::string_view bytes) {
    return std::ranges::count_if(ways, [&](const auto& as) { return fuzz_heights(bytes, as); }) > 0;
  };
}

}  // namespace

const std::map<std::string, FuzzedReader>& fuzzed_readers() {
  const vec2 range(-5, 90);
  static const std::map<std::string, FuzzedReader> readers{
      {"world", fuzz_world},
      {"script", fuzz_script},
      {"settings", fuzz_settings},
      {"obj", fuzz_obj},
      {"mtl", fuzz_mtl},
      {"png", heights_as({{"input.png"},
                          {"input.png", HeightEncoding::grey, range},
                          {"input.png", HeightEncoding::terrain_rgb}})},
      {"tiff",
       heights_as(
           {{"input.tif"}, {"input.tif", {}, range}, {"input.tif", HeightEncoding::terrarium}})},
      {"asc", heights_as({{"input.asc"}})},
      {"hgt", heights_as({{"N46E007.hgt"}, {"input.hgt", {}, {}, 3}})},
      {"raw", heights_as({{"input.raw"}, {"input.r16", {}, range, 3}, {"input.r32", {}, range}})}};
  return readers;
}

}  // namespace lightwalk
