// The materials of a model, from the libraries and textures that it names.
#pragma once

#include "engine/assets/obj_file.hpp"
#include "engine/scene/material.hpp"

namespace lightwalk {

/// A material, and how the corners that use it map onto its texture: offset + scale·uv.
struct ObjMaterial {
  Material material;
  vec2 uv_scale{1};
  vec2 uv_offset{0};
};

/// One for each of `obj.materials`, with its texture loaded. Whatever is missing gives one warning
/// and default values. `folder` holds the OBJ file. `libraries` receives the files that were read.
std::vector<ObjMaterial> load_materials(const ObjFile& obj, const Path& folder, Warnings& warnings,
                                        std::vector<Path>& libraries);

}  // namespace lightwalk
