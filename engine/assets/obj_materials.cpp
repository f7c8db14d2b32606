// Finds a model's materials and textures, and decides what their exporter meant.
#include "engine/assets/obj_materials.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "engine/assets/images.hpp"
#include "engine/assets/mtl_textures.hpp"
#include "engine/assets/named_files.hpp"
#include "engine/assets/statements.hpp"
#include "engine/core/letter_case.hpp"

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

/// Exporters that write both disagree only about `Tr`. Some mean opaque by `Tr 1`, and some write
/// `d 0` to leave it all to `map_d`.
float opacity_of(const MtlEntry& entry) {
  if (entry.dissolve) return entry.dissolve == 0 && entry.mask ? 1 : *entry.dissolve;
  return entry.transparency == 1 ? 1 : 1 - entry.transparency.value_or(0);
}

/// Reads each library and texture once.
class MaterialLoader {
 public:
  MaterialLoader(Path folder, Warnings& warnings)
      : folder_(std::move(folder)), warnings_(warnings) {}

  std::vector<Path> files;  ///< The libraries and masks that were found.

  void add_libraries(const ObjName& statement) {
    for (const std::string_view name : library_names(statement.name)) {
      if (!library_names_.emplace(name).second) continue;
      const std::optional<Path> path = find_named_file(folder_, name);
      if (path) {
        library_.merge(read_mtl_file(*path, warnings_));
        files.push_back(*path);
      } else {
        warn(statement.where, "material file", name, "put it beside the model");
        lacks_a_library_ = true;
      }
    }
  }

  ObjMaterial load(const ObjName& use) {
    ObjMaterial loaded;
    if (const MtlEntry* entry = find_entry(use.name)) {
      const Picture color = picture_of(entry->texture);
      Material& material = loaded.material = material_from(*entry, color.image != nullptr);
      material.name = use.name.empty() ? "default" : use.name;
      material.texture = color.path;
      material.opacity = opacity_of(*entry);
      if (material.opacity == 0) {
        warnings_.push_back(located(entry->where, "this material is invisible; raise its 'd'"));
      }
      const Picture mask = picture_of(entry->mask);
      if (mask.path) files.push_back(*mask.path);
      add_texture(*entry, color.image, mask.image, loaded);
    } else if (!use.name.empty() && use.name != "(null)" && !lacks_a_library_) {
      warn(use.where, "material", use.name, "define it in a file that 'mtllib' names");
      lacks_a_library_ = library_names_.empty();
    }
    return loaded;
  }

 private:
  using Pixels = std::shared_ptr<const Image>;
  struct Picture {
    std::optional<Path> path;
    Pixels image;
  };

  const MtlEntry* find_entry(const std::string& name) {
    if (const auto found = library_.find(name); found != library_.end()) return &found->second;
    if (by_lower_case_.empty()) {
      for (const auto& [known, entry] : library_) by_lower_case_.emplace(lower_case(known), &entry);
    }
    const auto found = by_lower_case_.find(lower_case(name));
    return found == by_lower_case_.end() ? nullptr : found->second;
  }

  void add_texture(const MtlEntry& entry, const Pixels& color, const Pixels& mask,
                   ObjMaterial& loaded) {
    const std::optional<MtlTexture>& map = entry.texture ? entry.texture : entry.mask;
    if (!map) return;
    loaded.uv_scale = map->scale;
    loaded.uv_offset = map->offset;
    if (!color && !mask) return;
    const TextureRecipe recipe{color, mask, entry.texture.value_or(MtlTexture{}),
                               entry.mask.value_or(MtlTexture{})};
    const auto [found, is_new] = textures_.try_emplace(recipe.key());
    if (is_new) found->second = combined_texture(recipe);
    loaded.material.image = found->second.image;
    loaded.material.blends_texture = found->second.blends;
    loaded.material.clamps_texture = map->clamps;
  }

  Picture picture_of(const std::optional<MtlTexture>& wanted) {
    if (!wanted) return {};
    const MtlTexture& map = *wanted;
    std::optional<Path> path = find_named_file(Path(map.where.file).parent_path(), map.name);
    if (!path) path = find_named_file(folder_, map.name);
    const auto added = pictures_.try_emplace(path.value_or(map.name));
    Picture& texture = added.first->second;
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
  std::map<std::string, const MtlEntry*> by_lower_case_;
  std::map<Path, Picture> pictures_;
  std::map<TextureRecipe::Key, CombinedTexture> textures_;
};

}  // namespace

std::vector<ObjMaterial> load_materials(const ObjFile& obj, const Path& folder, Warnings& warnings,
                                        std::vector<Path>& libraries) {
  MaterialLoader loader(folder, warnings);
  for (const ObjName& statement : obj.libraries) loader.add_libraries(statement);
  libraries = loader.files;
  std::vector<ObjMaterial> materials;
  materials.reserve(obj.materials.size());
  for (const ObjName& use : obj.materials) materials.push_back(loader.load(use));
  return materials;
}

}  // namespace lightwalk
