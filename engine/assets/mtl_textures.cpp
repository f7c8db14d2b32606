// Applies texture options, and tells cut-outs from veils.
#include "engine/assets/mtl_textures.hpp"

#include <algorithm>

namespace lightwalk {
namespace {

bool has_alpha(const Image& image) {
  for (size_t i = 3; i < image.rgba.size(); i += 4) {
    if (image.rgba[i] < 255) return true;
  }
  return false;
}

uint8_t adjusted(float value, vec2 levels) {
  return uint8_t(std::lround(std::clamp(255 * levels.x + levels.y * value, 0.0f, 255.0f)));
}

/// The pixel of a picture that lies under a pixel of another of the same extent.
const uint8_t* pixel_under(const Image& image, const Image& other, int x, int y) {
  return image.pixel(x * image.width / other.width, y * image.height / other.height);
}

void copy_colors(const Image& color, vec2 levels, Image& target) {
  uint8_t* out = target.rgba.data();
  for (int y = 0; y < target.height; ++y) {
    for (int x = 0; x < target.width; ++x) {
      const uint8_t* in = pixel_under(color, target, x, y);
      for (int i = 0; i < 4; ++i) *out++ = i < 3 ? adjusted(in[i], levels) : in[i];
    }
  }
}

/// Unless it names a channel, a mask is its alpha if it has one, and else its grey. Exporters name
/// the colour picture as the mask too, and then mean its alpha even if that is full.
void copy_mask(const TextureRecipe& recipe, Image& target) {
  const Image& mask = *recipe.mask;
  size_t channel = std::string_view("rgbml").find(recipe.mask_map.channel);
  if (channel > 4) channel = recipe.mask == recipe.color || has_alpha(mask) ? 3 : 4;
  uint8_t* out = &target.rgba[3];
  for (int y = 0; y < target.height; ++y) {
    for (int x = 0; x < target.width; ++x) {
      const uint8_t* in = pixel_under(mask, target, x, y);
      const float value = channel < 4 ? float(in[channel]) : float(in[0] + in[1] + in[2]) / 3;
      out[4 * (size_t(y) * target.width + x)] = adjusted(value, recipe.mask_map.levels);
    }
  }
}

/// Filtering mixes in the colour of clear pixels, which is often black and would darken the edges.
void color_clear_pixels(Image& image) {
  glm::dvec4 sum(0);
  for (size_t i = 0; i < image.rgba.size(); i += 4) {
    const uint8_t* pixel = &image.rgba[i];
    sum += glm::dvec4(pixel[0], pixel[1], pixel[2], 1) * double(pixel[3]);
  }
  const glm::u8vec3 mean = glm::dvec3(sum) / std::max(sum.a, 1.0);
  for (size_t i = 0; i < image.rgba.size(); i += 4) {
    if (image.rgba[i + 3] == 0) std::copy_n(&mean.r, 3, &image.rgba[i]);
  }
}

/// In a cut-out, most of what is not clear is solid.
bool is_veil(const Image& image) {
  size_t solid = 0, between = 0;
  for (size_t i = 3; i < image.rgba.size(); i += 4) {
    solid += image.rgba[i] >= 240;
    between += image.rgba[i] >= 16 && image.rgba[i] < 240;
  }
  return 3 * between > solid;
}

}  // namespace

CombinedTexture combined_texture(const TextureRecipe& recipe) {
  const auto& [color, mask, color_map, mask_map] = recipe;
  // Clamping belongs to a texture, so a picture that is used both ways must be two.
  const bool is_plain = !mask && color_map.levels == vec2(0, 1) && !color_map.clamps;
  if (is_plain && !has_alpha(*color)) return {color};
  Image image{std::max(color ? color->width : 1, mask ? mask->width : 1),
              std::max(color ? color->height : 1, mask ? mask->height : 1)};
  image.rgba.assign(size_t{4} * image.width * image.height, 255);
  if (color) copy_colors(*color, color_map.levels, image);
  if (mask) copy_mask(recipe, image);
  color_clear_pixels(image);
  const bool blends = is_veil(image);
  return {std::make_shared<const Image>(std::move(image)), blends};
}

}  // namespace lightwalk
