// Finds a model's materials and textures, and decides what their exporter meant.
#include "engine/assets/obj_materials.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "engine/assets/images.hpp"
#include "engine/assets/mtl_file.hpp"
#include "engine/assets/named_files.hpp"
#include "engine/assets/statements.hpp"

namespace lightwalk {
namespace {

/// The file names in an `mtllib`: it may list several, and each may hold spaces.
std::vector<std::string_view> library_names(std::string_view rest) {
  std::vector<std::string_view> names;
  for (std::string_view name; !rest.empty();) {
    const std::string_view word = take_word(rest);
    name = std::string_view(name.empty() ? word.begin() : name.begin(), word.end());
    const std::string lower = lower_case(name);
    if (rest.empty() || lower.ends_with(".mtl") || lower.ends_with(".mtl\"")) {
      names.push_back(std::exchange(name, {}));
    }
  }
  return names;
}

Material material_from(const MtlEntry& entry, bool has_image) {
  Material material;
  // With a texture, exporters leave out Kd or write black, and mean the texture's own colours.
  const bool leaves_it_to_texture = entry.texture && entry.diffuse.value_or(vec3(0)) == vec3(0);
  if (!leaves_it_to_texture) material.diffuse = entry.diffuse.value_or(material.diffuse);
  if (leaves_it_to_texture && has_image) material.diffuse = vec3(1);
  // Most have no ambient colour, and write black or white whatever the material.
  const vec3 ambient = entry.ambient.value_or(vec3(0));
  material.ambient = ambient == vec3(0) || ambient == vec3(1) ? material.diffuse : ambient;
  // `Ns 0` means fully rough, but in the equation it would spread the highlight over everything.
  if (entry.illumination_model >= 2 && entry.shininess > 0) material.specular = entry.specular;
  material.shininess = entry.shininess;
  material.emissive = entry.emissive;
  return material;
}

/// Reads each library and texture once.
class MaterialLoader {
 public:
  MaterialLoader(Path folder, Warnings& warnings)
      : folder_(std::move(folder)), warnings_(warnings) {}

  void add_libraries(const ObjName& statement) {
    for (const std::string_view name : library_names(statement.name)) {
      if (!library_names_.emplace(name).second) continue;
      const std::optional<Path> path = find_named_file(folder_, name);
      if (path) {
        library_.merge(read_mtl_file(*path, warnings_));
      } else {
        warn(statement.where, "material file", name, "put it beside the model");
        lacks_a_library_ = true;
      }
    }
  }

  ObjMaterial load(const ObjName& use) {
    ObjMaterial loaded;
    if (const MtlEntry* entry = find_entry(use.name)) {
      const Texture texture = entry->texture ? load_texture(*entry->texture) : Texture{};
      loaded.material = material_from(*entry, texture.image != nullptr);
      loaded.material.name = use.name.empty() ? "default" : use.name;
      loaded.material.texture = texture.path;
      loaded.material.image = texture.image;
      if (entry->texture) loaded.uv_scale = entry->texture->scale;
      if (entry->texture) loaded.uv_offset = entry->texture->offset;
    } else if (!use.name.empty() && use.name != "(null)" && !lacks_a_library_) {
      warn(use.where, "material", use.name, "define it in a file that 'mtllib' names");
      lacks_a_library_ = library_names_.empty();
    }
    return loaded;
  }

 private:
  struct Texture {
    std::optional<Path> path;
    std::shared_ptr<const Image> image;
  };

  const MtlEntry* find_entry(const std::string& name) const {
    auto found = library_.find(name);
    if (found == library_.end()) {
      found = std::ranges::find(library_, lower_case(name),
                                [](const auto& entry) { return lower_case(entry.first); });
    }
    return found == library_.end() ? nullptr : &found->second;
  }

  Texture load_texture(const MtlTexture& map) {
    std::optional<Path> path = find_named_file(Path(map.where.file).parent_path(), map.name);
    if (!path) path = find_named_file(folder_, map.name);
    const auto added = textures_.try_emplace(path.value_or(map.name));
    Texture& texture = added.first->second;
    if (!added.second) return texture;
    if (!path) {
      warn(map.where, "texture", map.name, "put it beside the material file");
      return texture;
    }
    try {
      texture = {path, std::make_shared<const Image>(load_image(*path))};
    } catch (const Error& error) {
      warnings_.push_back(located(map.where, fmt::format("texture left out: {}", error.what())));
    }
    return texture;
  }

  void warn(const Location& where, std::string_view kind, std::string_view name,
            std::string_view advice) {
    warnings_.push_back(located(where, fmt::format("{} '{}' is missing; {}", kind, name, advice)));
  }

  Path folder_;
  Warnings& warnings_;
  std::set<std::string> library_names_;
  MtlLibrary library_;
  bool lacks_a_library_ = false;  ///< Once that is said, it explains every missing material.
  std::map<Path, Texture> textures_;
};

}  // namespace

std::vector<ObjMaterial> load_materials(const ObjFile& obj, const Path& folder,
                                        Warnings& warnings) {
  MaterialLoader loader(folder, warnings);
  for (const ObjName& statement : obj.libraries) loader.add_libraries(statement);
  std::vector<ObjMaterial> materials;
  materials.reserve(obj.materials.size());
  for (const ObjName& use : obj.materials) materials.push_back(loader.load(use));
  return materials;
}

}  // namespace lightwalk
