// The content of MTL material libraries, as written.
#pragma once

#include <map>
#include <optional>

#include "engine/core/error.hpp"
#include "engine/core/files.hpp"
#include "engine/core/math.hpp"

namespace lightwalk {

/// A `map_Kd` or `map_d` statement. A corner's texture coordinates become offset + scale·uv.
struct MtlTexture {
  std::string name;
  Location where;
  vec2 scale{1};
  vec2 offset{0};
  bool clamps = false;
  vec2 levels{0, 1};  ///< A value from 0 to 1 becomes x + y·value.
  char channel = 0;   ///< Which one a `map_d` takes, if it says: r, g, b, m (alpha) or l (grey).
};

/// The statements of one material that bear on the lighting equation. Colours are within 0–1.
struct MtlEntry {
  std::optional<vec3> ambient;
  std::optional<vec3> diffuse;
  vec3 specular{0};
  vec3 emissive{0};
  float shininess = 0;
  float illumination_model = 2;       ///< 0 and 1 have no highlights.
  std::optional<float> dissolve;      ///< `d`: 1 is opaque.
  std::optional<float> transparency;  ///< `Tr`: 0 is opaque.
  std::optional<MtlTexture> texture;
  std::optional<MtlTexture> mask;  ///< `map_d`
  Location where;
};

/// Materials by name.
using MtlLibrary = std::map<std::string, MtlEntry>;

/// Reads an MTL file. Of two materials with one name, the first counts.
MtlLibrary read_mtl_file(const Path& path, Warnings& warnings);

}  // namespace lightwalk
