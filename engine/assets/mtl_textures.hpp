// Makes the one texture that is drawn from a material's colour picture and its opacity mask.
#pragma once

#include <array>
#include <memory>
#include <tuple>

#include "engine/assets/mtl_file.hpp"
#include "engine/core/image.hpp"

namespace lightwalk {

/// The pictures of `map_Kd` and `map_d`, of which one may be null, and those statements.
struct TextureRecipe {
  std::shared_ptr<const Image> color, mask;
  MtlTexture color_map, mask_map;

  /// Equal for recipes that give the same texture.
  using Key = std::tuple<const Image*, const Image*, bool, char, std::array<float, 4>>;
  Key key() const {
    return {color.get(),
            mask.get(),
            color_map.clamps || mask_map.clamps,
            mask_map.channel,
            {color_map.levels.x, color_map.levels.y, mask_map.levels.x, mask_map.levels.y}};
  }
};

struct CombinedTexture {
  std::shared_ptr<const Image> image;
  bool blends = false;  ///< Its alpha is that of a veil, and not of a cut-out with soft edges.
};

/// The mask becomes the alpha, and is stretched over the colours if their sizes differ.
CombinedTexture combined_texture(const TextureRecipe& recipe);

}  // namespace lightwalk
